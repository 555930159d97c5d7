<script lang="ts">
  import { signed } from '../../../src-core/engine/words';
  import { houseRules } from '../../../src-core/saloon/santa-barbara/house-rules';
  import { MOST_PER_GANG } from '../../../src-core/saloon/santa-barbara/match';
  import { byId, type Skill } from '../../../src-core/saloon/santa-barbara/rule-set';
  import { gearWords } from '../../../src-core/saloon/santa-barbara/words';
  import MarkTag from '../../ui/MarkTag.svelte';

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
<h3>Rulings <MarkTag mark="house" /></h3>
<ul>
  <li>
    The first gang to a chosen number of kills ({killsToWin.value} as usual) wins at once. If the referee ends the
    match, the gang with more kills wins.
  </li>
  <li>
    Every amount in a damage range is equally likely. Armour can bring it to 0, and does not protect cover.
  </li>
  <li>
    Someone killed earlier in the turn does not act. An action whose target is dead, or whose cover is taken,
    is lost.
  </li>
  <li>You hold one aim at a time. It helps a single Shoot attack, and never a Run’n’gun.</li>
  <li>The Evasion from running lasts until your next action.</li>
  <li>Each of Triggerhappy’s attacks costs a round. The second is not fired at a dead target.</li>
  <li>Salve never heals past starting Health, and is kept if you are unhurt.</li>
  <li>You may Wait. With no rounds left at all you may Withdraw to the waitlist, and nobody scores.</li>
  <li>
    A new sheet joins last: at once, or after the turn if actions are already posted. A gang takes {MOST_PER_GANG}
    players.
  </li>
  <li>The computer never sees the other gang’s posted actions.</li>
  <li>
    The ready builds are the game’s seven sample sheets under our own names. Where a sample disagrees with the
    lists, the lists win.
  </li>
</ul>
