<script lang="ts">
  // A played card cannot be unseen, so even one with no target takes this second tap.
  import { aimOf, type SpecialPlay } from '../../../src-core/games/skedaddle/effects/special-cards';
  import { specialTargets } from '../../../src-core/games/skedaddle/special-targets';
  import type { Battle } from '../../../src-core/games/skedaddle/state/battle-state';
  import { specialCardOf } from '../../../src-core/games/skedaddle/turn/special-deck';
  import type { PhoneClient } from '../../../src-core/phones/phone-client';
  import { showPhrase } from '../../ui/units.svelte';

  interface Props {
    phone: PhoneClient;
    battle: Battle;
    cardId: string;
    sideId: string;
    onplayed: () => void;
    oncancel: () => void;
  }

  const { phone, battle, cardId, sideId, onplayed, oncancel }: Props = $props();

  const aim = $derived(aimOf(specialCardOf(battle.rules, cardId)));

  async function play(aimed: Partial<SpecialPlay> = {}): Promise<void> {
    // The card, and this with it, has left the page by the time that the laptop answers.
    const then = onplayed;
    if (await phone.run({ type: 'play-special', sideId, cardId, ...aimed })) then();
  }
</script>

<div
  class="stack"
  role="group"
  aria-label="Targets"
  {@attach (group) => void group.scrollIntoView({ block: 'nearest' })}
>
  {#if aim === 'nothing' || aim === 'spot'}
    <button class="primary" onclick={() => play()}>Play it now</button>
  {:else}
    <b>Play it on…</b>
    {#each specialTargets(battle, sideId, cardId) as { label, play: aimed, objection }, index (index)}
      <button class={objection ? 'dim' : 'primary'} onclick={() => play(aimed)}>
        {label}
        {#if objection}<small>{showPhrase(objection)}</small>{/if}
      </button>
    {:else}
      <p>There is nobody to play it on.</p>
    {/each}
  {/if}
  <button class="keep" onclick={oncancel}>Keep it</button>
</div>

<style>
  div {
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35rem;
    scroll-margin: 1.5rem;
  }
  button {
    flex-direction: column;
    gap: 0;
  }
  button.keep {
    background: var(--parchment-shade);
  }
</style>
