<script lang="ts">
  import { hasLiveCards } from '../../../../src-core/games/skedaddle/turn/activation-cards';
  import { keyOf } from '../../../ui/key-reader';
  import SideHeading from '../../../ui/SideHeading.svelte';
  import BattleDialog from './BattleDialog.svelte';
  import { beginsWith, SUIT_KEYS, typeKey, type Typing } from './card-typing';
  import type { DialogProps } from './dialog-props';
  import { sortedCards } from './shown-cards';

  /** The last card of a rank needs no suit, but a suit may be on its way, and may be another. */
  const WAIT_FOR_SUIT_MILLISECONDS = 1500;

  const { session, onclose }: DialogProps = $props();
  const battle = $derived(session.state);
  const isReshuffled = $derived(!hasLiveCards(battle));
  const cards = $derived(
    sortedCards(battle).map((card) => ({ ...card, drawn: card.drawn && !isReshuffled })),
  );
  let typing = $state.raw<Typing>({ begun: null });
  const begun = $derived(typing.begun);
  const presumed = $derived(cards.find(({ id }) => id === typing.cardId));

  function draw(cardId: string): void {
    typing = { begun: null };
    session.run({ type: 'draw', cardId }, { ondone: onclose });
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || session.refusal) return;
    const key = keyOf(event);
    const sideIds = battle.sides.map(({ id }) => id);
    const isAccepted = presumed && (key === 'Enter' || key === ' ');
    const next = isAccepted ? { begun: null, cardId: presumed.id } : typeKey(cards, sideIds, begun, key);
    if (!next) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    typing = next;
    if (next.cardId && next.begun === null) draw(next.cardId);
  }

  $effect(() => {
    const { cardId } = typing;
    if (!cardId) return;
    const timer = setTimeout(() => draw(cardId), WAIT_FOR_SUIT_MILLISECONDS);
    return () => clearTimeout(timer);
  });
</script>

<svelte:window onkeydowncapture={onkeydown} />

<BattleDialog {session} {onclose} title="Which card was drawn?" widthRem={72}>
  <p class="soft" aria-live="polite">
    {#if begun === null}
      Click it, or type its rank and suit: <kbd>K</kbd> <kbd>H</kbd> is K♥, <kbd>T</kbd> is 10, <kbd>X</kbd>
      is a joker. <kbd>Tab</kbd> reaches any card.
    {:else if presumed}
      <strong>Taking {presumed.fullName}…</strong>
      <span class="key"><kbd>Enter</kbd> now</span>
      <span class="key"><kbd>Backspace</kbd> no</span>
    {:else if typing.lacking}
      This deck has no <strong>{typing.lacking}</strong>. Type another.
    {:else if !cards.some((card) => begun !== null && beginsWith(card, begun))}
      This deck has no <strong>{begun}</strong>. Type another rank.
    {:else if begun === 'Joker'}
      <strong>Whose joker?</strong>
      {#each battle.sides as side, index (side.id)}<span class="key">
          <kbd>{index + 1}</kbd>
          {side.name}
        </span>{/each}
    {:else}
      <strong>{begun} of which suit?</strong>
      {#each SUIT_KEYS as [key, suit] (key)}<span class="key">
          <kbd>{key.toUpperCase()}</kbd>
          {suit}
        </span>{/each}
    {/if}
  </p>
  {#each battle.sides as side (side.id)}
    <section class="field" aria-label={side.name}>
      <SideHeading {side} />
      <div class={['cards', { tall: battle.sides.length === 2 }]}>
        {#each cards.filter(({ sideId }) => sideId === side.id) as card (card.id)}
          <button
            aria-label="{card.fullName}{card.drawn ? ' (drawn)' : ''}"
            class={{
              red: card.red,
              drawn: card.drawn,
              lost: !card.live,
              matching: begun !== null && beginsWith(card, begun),
            }}
            style:border-top-color="var(--side-{side.colour})"
            onclick={() => draw(card.id)}
          >
            <span class={['display face', { word: card.isJoker }]}>{card.face ?? '★'}</span>
            <span class="owner">{card.owner}</span>
          </button>
        {/each}
      </div>
    </section>
  {/each}
</BattleDialog>

<style>
  strong,
  .key {
    margin-right: 0.8rem;
    color: var(--text);
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(4.9rem, 1fr));
    grid-auto-rows: 5rem;
    gap: 0.35rem;
  }
  .tall {
    grid-auto-rows: 6.6rem;
  }
  button {
    flex-direction: column;
    gap: 0.2rem;
    padding: 0.2rem 0;
    overflow: hidden;
    border: 0;
    border-top: 0.35rem solid;
    background: var(--parchment);
    box-shadow: var(--card-edge);
    color: var(--ink);
  }
  button:hover {
    background: var(--parchment-shade);
  }
  .face {
    font-size: 1.55rem;
    line-height: 2rem;
  }
  .word {
    font-size: 1.15rem;
  }
  .red:not(.drawn) .face {
    color: var(--ink-red);
  }
  .owner {
    height: 2.2em;
    overflow: hidden;
    font-size: 0.8rem;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  .drawn {
    background: none;
    box-shadow: inset 0 0 0 1px var(--line);
    color: var(--text-soft);
    scale: 0.9;
  }
  .drawn:hover {
    background: var(--raised-hover);
  }
  .lost .owner {
    text-decoration: line-through;
  }
  .matching {
    outline: 3px solid var(--accent-text);
    outline-offset: 1px;
  }
</style>
