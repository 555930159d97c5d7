<script lang="ts">
  import { cardsAnHour, hourName } from '../../../../src-core/games/saloon/western-in-my-pocket/clock';
  import { HOURS, lookUp, pocketRules } from '../../../../src-core/games/saloon/western-in-my-pocket/rules';
  import type { Mark } from '../../../../src-core/reading/rules-data';
  import MarkTag from '../../../ui/MarkTag.svelte';
  import RulingList from '../RulingList.svelte';
  import { entryText } from './entry-text';

  const rules = pocketRules();
  const { settings } = rules;
  const enemies = Object.values(rules.enemies).map(({ name, mark, attack, partingShot }) => ({
    name,
    mark,
    text: `Attack ${attack} each. Skedaddling costs ${partingShot} health.`,
  }));
</script>

{#snippet reference(title: string, rows: { name: string; mark: Mark; text: string }[])}
  <h3>{title}</h3>
  <table>
    <tbody>
      {#each rows as { name, mark, text } (name)}
        <tr>
          <th>{name}</th><td>
            {text}
            {#if mark === 'house'}<MarkTag {mark} />{/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
{/snippet}

<p>
  Fetch the dynamite from the Mining Supply, leave town by the Blacksmith, and blow up the Old Mine. You lose
  if your health runs out, or noon comes first. Health starts at {settings.startingHealth} and never passes {settings.mostHealth}.
  A sheriff who wins is kept, and adds a skill.
</p>
<h3>A turn</h3>
<ol>
  <li>
    Take a road (arrow keys). On new ground, turn the drawn tile (<kbd>R</kbd>) and place it (<kbd>P</kbd>).
  </li>
  <li>Face an event card, read for this hour and for town or country.</li>
  <li>If you like, use the tile, or recuperate: a card for {settings.restHealth} health (number keys).</li>
</ol>
<p>Cards are time: an hour is {cardsAnHour(rules)} of them. <kbd>H</kbd> asks the computer for a hint.</p>
<h3>Fights</h3>
<p>
  Your attack is {settings.baseAttack} plus one weapon, or two pistols, plus bonuses. You lose as much health as
  the enemies’ total attack exceeds it, {settings.mostDamage} at most. More than {settings.crowdAbove} people against
  you is −{settings.crowdPenalty}, shooting from the horse −{settings.horsebackPenalty}, and running dry −{settings.dryPenalty}.
  Or skedaddle to a neighbouring tile, where you draw no event.
</p>
<h3>Carrying and riding</h3>
<p>
  You carry {settings.itemSlots} items, and {settings.horseSlots} more with the horse. What you leave on a tile
  is lost. Dismounting to pick something up costs a card. A burst of speed (<kbd>B</kbd>) crosses two country
  tiles for one event.
</p>
<RulingList rulings={rules.rulings} />
{@render reference('Traits', Object.values(rules.traits))}
{@render reference('Skills', Object.values(rules.skills))}
{@render reference(
  'Special tiles',
  Object.values(rules.tiles).filter(({ text }) => text),
)}
{@render reference('Enemies', enemies)}
{@render reference('Items', Object.values(rules.items))}
<h3>Event cards <MarkTag mark="house" /></h3>
<table>
  <thead>
    <tr>
      <th>Item</th><th>Where</th>{#each { length: HOURS }, hour (hour)}<th>{hourName(rules, hour)}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each Object.entries(rules.events) as [id, card] (id)}
      {#each ['town', 'country'] as const as region (region)}
        <tr>
          {#if region === 'town'}<th rowspan="2">{lookUp(rules.items, card.item).name}</th>{/if}
          <td>{region}</td>
          {#each card[region] as entry, hour (hour)}<td>{entryText(rules, entry)}</td>{/each}
        </tr>
      {/each}
    {/each}
  </tbody>
</table>
