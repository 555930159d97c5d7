<script lang="ts">
  import { signed } from '../../../../src-core/words';
  import { houseRules, houseRulings } from '../../../../src-core/games/saloon/santa-barbara/house-rules';
  import { MOST_PER_GANG } from '../../../../src-core/games/saloon/santa-barbara/state';
  import { byId, type Skill } from '../../../../src-core/games/saloon/santa-barbara/rule-set';
  import { gearWords } from '../../../../src-core/games/saloon/santa-barbara/words';
  import MarkTag from '../../../ui/MarkTag.svelte';
  import RulingList from '../RulingList.svelte';

  const rules = houseRules();
  const {
    gangs,
    health,
    dieSides,
    skills,
    items,
    coversPerGang,
    aimHit,
    runHit,
    runEvasion,
    reloadRounds,
    killsToWin,
  } = rules.settings;

  function limitOf({ weapon, excludes }: Skill): string {
    if (weapon) return `${byId(rules.weapons, weapon).name} only`;
    return excludes ? `Not with ${byId(rules.skills, excludes).name}` : '';
  }
</script>

<p>
  The {gangs.value[0]} and the {gangs.value[1]} are fighting over what is left of a silver town. A character has
  {health.value} Health, a weapon with a box of its ammunition, {skills.value} different skills and {items.value}
  more items. Only ammunition can be taken twice.
</p>
<p>A gang takes up to {MOST_PER_GANG} players, and a match is usually played to {killsToWin.value} kills.</p>
<h3>A turn</h3>
<p>Everyone posts one action. They are then carried out one by one, starting with whoever joined last.</p>
<table>
  <tbody>
    <tr><th>Shoot</th><td>Spend a round to attack an enemy.</td></tr>
    <tr><th>Aim</th><td>{signed(aimHit.value)} Hit on your next Shoot at that enemy.</td></tr>
    <tr>
      <th>Cover</th><td>
        Take one of your gang’s {coversPerGang.value} covers, if it is free. You keep it until it falls or you run.
      </td>
    </tr>
    <tr>
      <th>Run’n’gun</th><td>
        Leave cover and attack at {signed(runHit.value)} Hit, gaining {signed(runEvasion.value)} Evasion.
      </td>
    </tr>
    <tr>
      <th>Item or Reload</th><td>Use an item, or load {reloadRounds.value} round from those you carry.</td>
    </tr>
  </tbody>
</table>
<h3>An attack</h3>
<p>
  The attacker rolls a D{dieSides.value} and adds Hit; the target rolls one and adds Evasion. Only a higher total
  wounds. After a miss, the target’s cover takes the damage. Below 0 Toughness it is gone, and a random new one
  appears. The dead go to the waitlist and come back with a new sheet.
</p>
<h3>Weapons, skills and items</h3>
<table>
  <tbody>
    {#each [...rules.weapons, ...rules.skills, ...rules.items] as gear (gear)}
      <tr>
        <th>
          {gear.name}{#if gear.mark !== 'published'}<MarkTag mark={gear.mark} />{/if}
        </th>
        <td>{gearWords(rules, gear)}</td>
        <td class="soft">{limitOf(gear)}</td>
      </tr>
    {/each}
  </tbody>
</table>
<h3>Covers</h3>
<table>
  <thead><tr><th>Cover</th><th>Toughness</th><th>Evasion</th></tr></thead>
  <tbody>
    {#each rules.covers as { id, name, toughness, evasion } (id)}
      <tr><th>{name}</th><td>{toughness}</td><td>{signed(evasion)}</td></tr>
    {/each}
  </tbody>
</table>
<RulingList rulings={houseRulings()} />
