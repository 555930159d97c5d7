<script lang="ts">
  import { seatView } from '../../../../src-core/games/saloon/raging-gun-battle/view';
  import {
    cardNamed,
    opponentsOf,
    playerAt,
  } from '../../../../src-core/games/saloon/raging-gun-battle/state';
  import Dialog from '../../../ui/Dialog.svelte';
  import CardFace from './CardFace.svelte';
  import type { Controls } from './controls.svelte';

  const { controls, seat }: { controls: Controls; seat: number } = $props();

  let hasLaptop = $state(false);

  const view = $derived(seatView(controls.table, seat));
  const { name } = $derived(playerAt(view, seat));
  const isShown = $derived(hasLaptop || controls.viewer === seat);
</script>

<Dialog title="{name} uses Tactics" widthRem={isShown ? 62 : 30} onclose={() => (controls.tactician = null)}>
  {#if isShown}
    {#each opponentsOf(view, seat) as other (other)}
      {const opponent = $derived(playerAt(view, other))}
      <h3 class="eyebrow">{opponent.name}</h3>
      <ul class="row wrap" aria-label="{opponent.name} holds">
        {#each opponent.hand as card (card)}
          <li class="held"><CardFace card={cardNamed(view, card)} /></li>
        {:else}
          <li class="soft">No cards</li>
        {/each}
      </ul>
    {/each}
  {:else}
    <p>Only {name} may look. Everyone else, look away.</p>
    <button class="primary" onclick={() => (hasLaptop = true)}>Show the opponents’ hands</button>
  {/if}
</Dialog>

<style>
  h3 {
    margin-bottom: -0.5rem;
  }
  .held {
    width: 6.9rem;
    height: 5.6rem;
  }
</style>
