<script lang="ts">
  import Phone from '@lucide/svelte/icons/smartphone';
  import { counted } from '../../../../src-core/words';
  import {
    type Hand,
    handsOf,
    handsOfSide,
    seatsHolding,
  } from '../../../../src-core/games/skedaddle/state/hands';
  import { skillOfSeat } from '../../../../src-core/games/skedaddle/state/computer-seats';
  import { phoneSeats } from '../../../services/phone-seats.svelte';
  import { specialCardOf } from '../../../../src-core/games/skedaddle/turn/special-deck';
  import { effectsOf } from '../../../../src-core/games/skedaddle/state/effects-of';
  import { entryText } from '../../../../src-core/games/skedaddle/state/entry-text';
  import { isOnlyAnAnswer } from '../../../../src-core/games/skedaddle/effects/special-cards';
  import { chosenUnits } from '../../../ui/units.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import MarkTag from '../../../ui/MarkTag.svelte';
  import type { BattleControls } from '../../../features/battle/battle-controls.svelte';
  import { beginSpecial } from '../../../features/battle/begin-action';

  interface Props {
    controls: BattleControls;
    onclose: () => void;
  }

  const { controls, onclose }: Props = $props();

  const { battle, session } = $derived(controls);
  /** No hand is shown until somebody asks for it. */
  let chosenId = $state<string | null>(null);
  /** One that is on a phone, or the computer's, must be asked for twice. */
  let isInsisted = $state(false);
  const hands = $derived(handsOf(battle));
  const hand = $derived(hands.find(({ id }) => id === chosenId));

  function isOnPhone(held: Hand): boolean {
    return seatsHolding(battle, held).some((seatId) => phoneSeats.has(seatId));
  }

  function isComputers(held: Hand): boolean {
    return seatsHolding(battle, held).every((seatId) => skillOfSeat(battle, seatId));
  }

  function choose({ id }: Hand): void {
    chosenId = id;
    isInsisted = false;
  }

  function whose({ id, side }: Hand): { sideId: string; playerId?: string } {
    return id === side.id ? { sideId: id } : { sideId: side.id, playerId: id };
  }

  function play(sideId: string, cardId: string): void {
    if (effectsOf(specialCardOf(battle.rules, cardId)).length > 0) beginSpecial(controls, sideId, cardId);
    else controls.begin({ kind: 'mark', figureId: null, playing: { sideId, cardId } });
    onclose();
  }

  /** Team-mates' cards too, or what was missing from the list would name them. */
  function cardsOutside({ id, side }: Hand): string[] {
    const others = handsOfSide(battle, side).flatMap((other) => (other.id === id ? [] : other.cards));
    return [...side.specials.draw, ...side.specials.discard, ...others].sort();
  }

  function fetchCard(held: Hand, select: HTMLSelectElement): void {
    session.run({ type: 'move-special', ...whose(held), cardId: select.value, to: 'hand' });
    select.value = '';
  }
</script>

<Dialog title="Special cards" widthRem={52} {onclose}>
  <div class="row wrap">
    {#each hands as held (held.id)}
      <button
        aria-pressed={held.id === chosenId}
        style:border-bottom={hands.length > 2 ? `3px solid var(--side-${held.side.colour})` : undefined}
        onclick={() => choose(held)}
      >
        {#if isOnPhone(held)}<Phone /><span class="visually-hidden">On a phone:</span>{/if}
        {held.name}: {counted(held.cards.length, 'card')}
      </button>
    {/each}
  </div>
  {#if hand && (isOnPhone(hand) || isComputers(hand)) && !isInsisted}
    <div class="empty stack">
      <p class="soft">
        The hand of {hand.name} is {isComputers(hand) ? 'the computer’s secret' : 'on a phone'}.
      </p>
      <p><button onclick={() => (isInsisted = true)}>Show it here anyway</button></p>
    </div>
  {:else if hand}
    {const side = $derived(hand.side)}
    <ul aria-label="Hand" style:--side="var(--side-{side.colour})">
      {#each hand.cards as cardId (cardId)}
        {const card = $derived(specialCardOf(battle.rules, cardId))}
        <li>
          <h3 class="display">{card.name}</h3>
          <p>{entryText(card, chosenUnits())}</p>
          <p class="row marks">
            <MarkTag mark={card.mark} />{#if card.lawmenOnly}<strong>Lawmen only</strong>{/if}
          </p>
          <div class="row">
            {#if isOnlyAnAnswer(card)}
              <em class="answer grow">Offered at its moment</em>
            {:else}
              <button
                class="primary grow"
                aria-label="Play {card.name}"
                onclick={() => play(side.id, cardId)}
              >
                Play
              </button>
            {/if}
            <button
              class="discard"
              aria-label="Discard {card.name}"
              onclick={() => session.run({ type: 'move-special', ...whose(hand), cardId, to: 'discard' })}
            >
              Discard
            </button>
          </div>
        </li>
      {/each}
    </ul>
    {#if hand.cards.length === 0}
      <p class="empty soft">
        This hand is empty. A joker draws a card, and so does a character who trades an activation for one.
      </p>
    {/if}
    {#if hand.holder.passesInTurn === battle.turn}
      <div class="row">
        <span class="grow">{hand.name} passed on cards in answer for this turn.</span>
        <button onclick={() => session.run({ type: 'ask-again', ...whose(hand) })}>Ask again</button>
      </div>
    {/if}
    <div class="row">
      <span class="soft grow">To match the real deck:</span>
      <button onclick={() => session.run({ type: 'draw-special', ...whose(hand) })}>Draw one</button>
      <select aria-label="Take a named card" onchange={({ currentTarget }) => fetchCard(hand, currentTarget)}>
        <option value="">Take a named card…</option>
        {#each cardsOutside(hand) as cardId (cardId)}
          <option value={cardId}>{specialCardOf(battle.rules, cardId).name}</option>
        {/each}
      </select>
    </div>
  {:else}
    <p class="empty soft">
      Hands are secret. Turn the screen your way, then choose your {battle.handsPerPlayer ? 'name' : 'side'}.
    </p>
  {/if}
</Dialog>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(11.5rem, 1fr));
    gap: 0.6rem;
  }
  li {
    --text-soft: var(--ink-soft);
    --good: var(--side-green);
    --accent-text: var(--ink);
    display: flex;
    flex-direction: column;
    gap: 0.45rem;
    min-height: 14.5rem;
    padding: 0.7rem;
    border-top: 0.5rem solid var(--side);
    border-radius: 0.7rem;
    background: var(--parchment);
    box-shadow: var(--card-edge);
    color: var(--ink);
    overflow-wrap: anywhere;
  }
  h3 {
    font-size: 1.15rem;
    line-height: 1.15;
  }
  .marks {
    margin-top: auto;
    font-size: 0.85rem;
  }
  .answer {
    font-size: 0.85rem;
    line-height: 1.1;
  }
  .discard {
    background: var(--parchment-shade);
    overflow-wrap: normal;
  }
  .empty {
    padding: 3rem 1rem;
    text-align: center;
  }
</style>
