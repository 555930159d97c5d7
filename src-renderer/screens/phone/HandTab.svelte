<script lang="ts">
  import { aimOf, isOnlyAnAnswer } from '../../../src-core/games/skedaddle/effects/special-cards';
  import type { Battle } from '../../../src-core/games/skedaddle/state/battle-state';
  import { entryText } from '../../../src-core/games/skedaddle/state/entry-text';
  import { type Hand, seatsHolding } from '../../../src-core/games/skedaddle/state/hands';
  import { specialCardOf } from '../../../src-core/games/skedaddle/turn/special-deck';
  import type { PhoneClient } from '../../../src-core/phones/phone-client';
  import MarkTag from '../../ui/MarkTag.svelte';
  import { chosenUnits } from '../../ui/units.svelte';
  import SpecialTargets from './SpecialTargets.svelte';

  interface Props {
    phone: PhoneClient;
    battle: Battle;
    hand: Hand;
    onplayed: () => void;
    /** The card is aimed on the map. */
    onaim: (cardId: string) => void;
  }

  const { phone, battle, hand, onplayed, onaim }: Props = $props();

  let openCardId = $state<string | null>(null);

  function askAgain(): void {
    void phone.run({
      type: 'ask-again',
      sideId: hand.side.id,
      ...(hand.holder !== hand.side && { playerId: hand.id }),
    });
  }
</script>

<h2 class="eyebrow">
  {seatsHolding(battle, hand).length > 1 ? `The secret hand of ${hand.name}` : 'Your secret hand'}
</h2>
{#if hand.holder.passesInTurn === battle.turn}
  <div class="row">
    <p class="grow">You passed on cards in answer for this turn.</p>
    <button onclick={askAgain}>Ask again</button>
  </div>
{/if}
{#each hand.cards as cardId (cardId)}
  {const card = $derived(specialCardOf(battle.rules, cardId))}
  <article class="parchment" style:--side="var(--side-{hand.side.colour})" aria-label={card.name}>
    <header class="row">
      <h3 class="display grow">{card.name}</h3>
      <MarkTag mark={card.mark} />
    </header>
    <p>
      {entryText(card, chosenUnits())}
      {#if card.lawmenOnly}<b>Lawmen only.</b>{/if}
    </p>
    {#if isOnlyAnAnswer(card)}
      <em class="soft">It is offered here when its moment comes.</em>
    {:else if openCardId === cardId}
      <SpecialTargets
        {phone}
        {battle}
        {cardId}
        sideId={hand.side.id}
        {onplayed}
        oncancel={() => (openCardId = null)}
      />
    {:else if !battle.result}
      <button
        class="primary"
        aria-label="Play {card.name}"
        onclick={() => (battle.mapped && aimOf(card) === 'spot' ? onaim(cardId) : (openCardId = cardId))}
      >
        Play
      </button>
    {/if}
  </article>
{:else}
  <p class="empty soft">
    You hold no special cards. A joker draws one, and so does a character who trades an activation for one.
  </p>
{/each}

<style>
  h3 {
    font-size: 1.3rem;
    line-height: 1.15;
  }
  .empty {
    padding: 3rem 1rem;
    border: 2px dashed var(--line);
    border-radius: 0.8rem;
    text-align: center;
  }
</style>
