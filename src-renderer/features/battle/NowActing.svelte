<script lang="ts">
  import { counted } from '../../../src-core/words';
  import {
    cardFace,
    cardOf,
    faceOf,
    liveCardsLeft,
  } from '../../../src-core/games/skedaddle/turn/activation-cards';
  import type { Battle, Figure } from '../../../src-core/games/skedaddle/state/battle-state';
  import { actingAs } from '../../../src-core/games/skedaddle/flow/next-up';
  import { sideOf } from '../../../src-core/games/skedaddle/state/pieces';
  import { resultText } from '../../../src-core/games/skedaddle/flow/result';
  import Portrait from '../characters/Portrait.svelte';
  import { callOf } from '../../../src-core/games/skedaddle/flow/player-call';
  import { findPlayer } from '../../../src-core/games/skedaddle/state/players';
  import PlayerCall from './players/PlayerCall.svelte';
  import FigureSheet from './FigureSheet.svelte';

  interface Props {
    battle: Battle;
    actor: Figure | undefined;
    /** The seats whose answer is wanted. */
    askedIds?: readonly string[];
  }

  const { battle, actor: figure, askedIds = [] }: Props = $props();

  /** Either would not fit the card at full size. */
  const LONG_NAME = /.{14}|\S{10}/;

  const card = $derived(battle.activation && cardOf(battle, battle.activation.cardId));
  const call = $derived(callOf(battle, figure, askedIds));
  const sideId = $derived(figure?.sideId ?? card?.sideId);
  const right = $derived(figure && actingAs(battle, figure));
  const copy = $derived(card?.figureId === figure?.id ? card?.copy : 0);
  const face = $derived(figure ? figure.card && faceOf(figure.card, copy) : card && cardFace(battle, card));
  const drawnSoFar = $derived(
    battle.deck.discard.filter((id) => cardOf(battle, id).figureId === figure?.id).length,
  );
  const beforeFirstCard = $derived(battle.realDeck ? 'Shuffle your deck' : 'The deck is shuffled');
  const cardsInAll = $derived(battle.cards.filter(({ figureId }) => figureId === figure?.id).length);
</script>

<section aria-label="Now acting">
  <header class="row eyebrow">
    <h2 class="eyebrow grow">Now acting</h2>
    <span>{counted(liveCardsLeft(battle).length, 'card')} left</span>
  </header>
  {#if call}<PlayerCall {call} />{/if}
  {#if sideId && !battle.result}
    {const side = $derived(sideOf(battle, sideId))}
    <div class="card" style:--side="var(--side-{side.colour})">
      <div class="corner">
        <span class={['face display', { red: figure?.card?.colour === 'red' }]}>
          {face ?? '★'}
        </span>
        {#if figure}
          <span class="owner">
            <strong class="truncate">{side.name}</strong>
            {#if right}<span class="right">{right}</span>{:else}<span>
                card {drawnSoFar} of {cardsInAll}
              </span>{/if}
          </span>
        {/if}
        {#if figure?.portrait}
          <span class="portrait"><Portrait picture={figure.portrait} name={figure.name} /></span>
        {/if}
      </div>
      {#if figure}
        <h3 class={['display', { long: LONG_NAME.test(figure.name) }]} aria-live="polite">
          {figure.name}
        </h3>
        {#if figure.type && !figure.name.startsWith(figure.type)}<p class="truncate">{figure.type}</p>{/if}
        <FigureSheet {battle} {figure} />
      {:else}
        <p class="star" aria-hidden="true">★</p>
        <p class="joker">
          {battle.activation?.specialDrawn ? 'A special card goes to' : 'No special card is left for'}
          {findPlayer(battle, battle.activation?.drawnForId)?.name ?? side.name}.
        </p>
      {/if}
    </div>
  {:else}
    <div class="card back">
      <span class="star" aria-hidden="true">★</span>
      <p class="display">
        {resultText(battle) ?? (battle.turn === 0 ? beforeFirstCard : 'No card is showing')}
      </p>
    </div>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.45rem;
  }
  .card {
    display: flex;
    flex-direction: column;
    gap: 0.25rem;
    min-height: 18rem;
    padding: 0.45rem 0.8rem 0.7rem;
    border-top: 0.55rem solid var(--side);
    border-radius: 0.8rem;
    background: var(--parchment);
    box-shadow: var(--card-edge);
    color: var(--ink);
  }
  section:has(:global(.call)) .card {
    min-height: 15rem;
  }
  .corner {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
  }
  .face {
    font-size: 3.3rem;
    line-height: 1.05;
    white-space: nowrap;
  }
  .red {
    color: var(--ink-red);
  }
  .owner {
    display: grid;
    flex: 1;
    min-width: 0;
    font-size: 0.88rem;
    text-align: right;
  }
  .right {
    display: -webkit-box;
    overflow: hidden;
    color: var(--ink-red);
    font-weight: 700;
    line-height: 1.1;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .portrait {
    flex: none;
    width: 3.45rem;
    height: 3.45rem;
    border-radius: 0.5rem;
    box-shadow: 0 0 0 2px var(--side);
  }
  .corner:has(.portrait) .face {
    font-size: 2.5rem;
  }
  h3 {
    display: -webkit-box;
    overflow: hidden;
    font-size: 1.95rem;
    line-height: 1.12;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  h3.long {
    font-size: 1.45rem;
  }
  .star {
    color: var(--side, var(--accent));
    font-size: 7rem;
    line-height: 1.1;
    text-align: center;
  }
  .joker {
    font-size: 1.15rem;
    font-weight: 650;
    text-align: center;
  }
  .back {
    justify-content: center;
    border: 0.45rem solid var(--parchment);
    background:
      radial-gradient(circle, #5a1c13 35%, transparent 75%),
      repeating-linear-gradient(45deg, #0003 0 2px, transparent 2px 12px),
      repeating-linear-gradient(-45deg, #0003 0 2px, transparent 2px 12px) #7d2a1d;
    color: var(--parchment);
    font-size: 1.3rem;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
