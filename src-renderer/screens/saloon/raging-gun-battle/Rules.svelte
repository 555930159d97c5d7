<script lang="ts">
  import { shippedRules } from '../../../../src-core/games/saloon/raging-gun-battle/rules';
  import RulingList from '../RulingList.svelte';
  import AbilityTable from './AbilityTable.svelte';
  import { cardText, TYPE_NAMES } from './words';

  const { settings, cards } = shippedRules();
  const kinds = Map.groupBy(Object.values(cards), (card) => `${TYPE_NAMES[card.type]}: ${cardText(card)}`);
</script>

<p>
  Be the last one standing. You start with {settings.hitPoints} hit points, {settings.abilityRolls} abilities and
  a gun with
  {settings.gunAmmo} ammo. On your turn, draw {settings.cardsPerTurn} cards, play as many as you like, and keep
  no more than
  {settings.handLimit}. One attack a turn is free; Extra cards, some guns and Fast give more. Each costs 1
  ammo. A new gun comes loaded, and replaces the old one.
</p>
<h3>An attack</h3>
<ol>
  <li>The target may play a card that keeps you off them for the whole turn.</li>
  <li>The target may play a Negate card, and the shot misses.</li>
  <li>You may add Advantage cards. Roll a D{settings.hitDie}: {settings.hitsOn} or more hits.</li>
  <li>Roll for damage: faces 1 to {settings.damageByFace.length} do {settings.damageByFace.join(', ')}.</li>
  <li>You may play cards that add damage, then the target may play cards that lessen it.</li>
</ol>
<h3>Secret hands</h3>
<p>
  With two or more people, a cover hides each hand until its owner lifts it. A target who holds any card at
  all is always asked, so the asking tells you nothing.
</p>
<h3>Keys</h3>
<p>
  <kbd>1</kbd> to <kbd>0</kbd> play a card, or <kbd>←</kbd> <kbd>→</kbd> and <kbd>Space</kbd>.
  <kbd>Enter</kbd>
  attacks or goes on. <kbd>T</kbd> changes target, <kbd>G</kbd> and <kbd>F</kbd> take a gun’s or Fast’s attack
  early, <kbd>A</kbd> uses an ability and <kbd>E</kbd> ends the turn. <kbd>S</kbd> shows your hand,
  <kbd>H</kbd> covers it, and <kbd>N</kbd> declines to answer without looking.
</p>
<h3>Abilities</h3>
<AbilityTable />
<h3>The {Object.keys(cards).length} cards</h3>
<table>
  <tbody>
    {#each kinds as [kind, alike] (kind)}
      <tr>
        <th scope="row">{kind}</th><td>{alike.length}</td><td>{alike.map(({ name }) => name).join(' · ')}</td>
      </tr>
    {/each}
  </tbody>
</table>
<RulingList rulings={settings.rulings} />
