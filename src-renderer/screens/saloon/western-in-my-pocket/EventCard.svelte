<script lang="ts">
  import { hourName } from '../../../../src-core/games/saloon/western-in-my-pocket/clock';
  import { lookUp } from '../../../../src-core/games/saloon/western-in-my-pocket/rules';
  import type { Pocket } from '../../../../src-core/games/saloon/western-in-my-pocket/state';
  import { entryText } from './entry-text';
  import { STAR } from './tile-art';

  const { rules, shown }: Pick<Pocket, 'rules' | 'shown'> = $props();
</script>

{#if shown}
  {const card = $derived(lookUp(rules.events, shown.cardId))}
  {#key shown.cardId}
    <section class="card" aria-label="Event card">
      <header class="row">
        <h2 class="display grow">{shown.region}</h2>
        Card {shown.cardId}
      </header>
      {#each card[shown.region] as entry, hour (hour)}
        <p aria-current={shown.readFor === 'event' && hour === shown.hour}>
          <b>{hourName(rules, hour)}</b>{entryText(rules, entry)}
        </p>
      {/each}
      <p class="item" aria-current={shown.readFor === 'item'}>
        <b>Item</b>{lookUp(rules.items, card.item).name}
      </p>
    </section>
  {/key}
{:else}
  <div class="card back" role="img" aria-label="The event deck, face down">
    <svg viewBox="-20 -20 40 40"><circle r="14" /><path d={STAR} /></svg>
  </div>
{/if}

<style>
  .card {
    display: flex;
    flex: none;
    flex-direction: column;
    height: 13.4rem;
    padding: 0.4rem;
    border-radius: 0.7rem;
    background: var(--parchment);
    box-shadow: var(--card-edge);
    color: var(--ink-soft);
    font-size: 0.92rem;
    line-height: 1.1;
    animation: flip 0.2s ease-out;
  }
  @keyframes flip {
    from {
      scale: 0.1 1;
    }
  }
  header {
    padding: 0.2rem 0.4rem 0.35rem;
  }
  h2 {
    color: var(--ink-red);
    font-size: 1.15rem;
    text-transform: capitalize;
  }
  p {
    display: grid;
    flex: 1;
    grid-template-columns: 3.6rem 1fr;
    align-items: center;
    padding: 0 0.4rem;
    border-top: 1px solid var(--parchment-shade);
  }
  .item {
    flex: 0.7;
  }
  [aria-current='true'] {
    border-radius: 0.35rem;
    background: var(--ink);
    color: var(--parchment);
    font-weight: 650;
  }
  svg {
    height: 100%;
    border-radius: 0.4rem;
    background: repeating-linear-gradient(45deg, var(--ink-red) 0 0.5rem, var(--side-red) 0 1rem);
    fill: var(--accent);
  }
  circle {
    fill: var(--ink);
  }
</style>
