<script lang="ts">
  import { isTargetAsked, playerAt } from '../../../../src-core/games/saloon/raging-gun-battle/state';
  import { bindKeys } from '../../../ui/keys';
  import CardBack from './CardBack.svelte';
  import type { Controls } from './controls.svelte';

  const { controls, seat }: { controls: Controls; seat: number } = $props();

  const MOST_BACKS = 8;

  const { name, hand } = $derived(playerAt(controls.table, seat));
  const backs = $derived(Math.min(hand.length, MOST_BACKS));
  const mayPass = $derived(isTargetAsked(controls.table.stage));

  function pass(): void {
    if (mayPass) controls.session.run({ type: 'go-on' });
  }

  // Neither is Enter, so that one press too many by the last player cannot show or answer for the next.
  $effect(() => bindKeys({ s: () => controls.lift(), n: pass }));
</script>

<section class="panel row" aria-label="Cover screen">
  <div class="fan">
    {#each { length: backs }, index}
      <div style:rotate="{(index - (backs - 1) / 2) * 9}deg"><CardBack /></div>
    {/each}
  </div>
  <div class="stack">
    <h2 class="display truncate">Pass the laptop to {name}</h2>
    <p class="soft">Everyone else, look away.</p>
    <div class="row">
      <button class="primary" onclick={() => controls.lift()}>
        Show my hand <kbd aria-hidden="true">S</kbd>
      </button>
      {#if mayPass}
        <button onclick={pass}>
          No answer <kbd aria-hidden="true">N</kbd>
        </button>
      {/if}
    </div>
  </div>
</section>

<style>
  section {
    justify-content: center;
    gap: 1rem;
    height: 100%;
  }
  .fan {
    display: grid;
    flex: none;
    place-content: center;
    width: 17rem;
    font-size: 1.9rem;
  }
  .fan div {
    grid-area: 1 / 1;
    transform-origin: 50% 150%;
  }
  h2 {
    color: var(--accent-text);
    font-size: 1.7rem;
  }
</style>
