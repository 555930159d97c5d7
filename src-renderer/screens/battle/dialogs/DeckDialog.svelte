<script lang="ts">
  import { entryToUndo } from '../../../../src-core/engine/history';
  import { battleEventOf } from '../../../../src-core/games/skedaddle/events/battle-events';
  import { posseOf } from '../../../../src-core/games/skedaddle/state/pieces';
  import { listed } from '../../../../src-core/words';
  import CardChip from '../../../ui/CardChip.svelte';
  import Choice from '../../../ui/Choice.svelte';
  import SideHeading from '../../../ui/SideHeading.svelte';
  import BattleDialog from './BattleDialog.svelte';
  import type { DialogProps } from './dialog-props';
  import PlayingCardField from './PlayingCardField.svelte';
  import { type ShownCard, sortedCards } from './shown-cards';

  const { session, onclose }: DialogProps = $props();
  const battle = $derived(session.state);
  const cards = $derived(sortedCards(battle));
  const drawn = $derived(
    battle.deck.discard.toReversed().flatMap((id) => cards.find((card) => card.id === id) ?? []),
  );
  const toCome = $derived(cards.filter((card) => card.live && !card.drawn));
  let isMatching = $state(false);

  function isLastStep({ id }: ShownCard): boolean {
    const events = session.pending ? [] : (entryToUndo(session.timeline)?.events ?? []);
    return events.map(battleEventOf).some((event) => event?.kind === 'card-drawn' && event.card.id === id);
  }
</script>

{#snippet line(card: ShownCard, verb: string, type: 'put-back' | 'skip-card')}
  <li class="row">
    <CardChip face={card.face ?? '★'} red={card.red} dim={!card.live} />
    <span class="grow truncate">{card.owner}</span>
    <button aria-label="{verb} {card.fullName}" onclick={() => session.run({ type, cardId: card.id })}>
      {verb}
    </button>
  </li>
{/snippet}

<BattleDialog {session} {onclose} title="The deck" widthRem={66}>
  <div class="row controls">
    <Choice
      label="Cards"
      options={[
        [false, 'App deck'],
        [true, 'Real deck'],
      ]}
      value={battle.realDeck}
      onpick={(realDeck) => session.run({ type: 'set-options', options: { realDeck } })}
    />
    <button aria-pressed={isMatching} onclick={() => (isMatching = !isMatching)}>
      Reassign playing cards
    </button>
    <span class="grow"></span>
    <button onclick={() => session.run({ type: 'end-turn' }, { ondone: onclose })}>
      Start turn {battle.turn + 1} now
    </button>
  </div>
  {#if isMatching}
    {#each battle.sides as side (side.id)}
      <SideHeading {side} />
      <div class="assignments">
        {#each posseOf(battle, side.id) as figure (figure.id)}
          <PlayingCardField {session} {figure} label={figure.name} />
        {/each}
      </div>
    {/each}
  {:else}
    <div class="piles">
      <section class="field" aria-label="Drawn this turn">
        <h3 class="eyebrow">Drawn this turn, latest first</h3>
        <ul>
          {#each drawn as card (card.id)}
            {@render line(card, 'Put back', 'put-back')}
            {const setOff = $derived(
              battle.drawEffects?.find((did) => did.cardId === card.id && did.setOff)?.setOff,
            )}
            {#if setOff}
              <li class="set-off soft">
                It set off {listed(setOff)}, which only Undo takes back.
                {#if isLastStep(card)}<button onclick={() => session.undo()}>Undo the draw</button>{/if}
              </li>
            {/if}
          {:else}
            <li class="soft">None yet.</li>
          {/each}
        </ul>
      </section>
      <section class="field" aria-label="Yet to come">
        <h3 class="eyebrow">Yet to come: {toCome.length}, sorted by side and rank</h3>
        <ul class="to-come">
          {#each toCome as card (card.id)}
            {@render line(card, 'Skip', 'skip-card')}
          {:else}
            <li class="soft">None: the next card starts a new turn.</li>
          {/each}
        </ul>
      </section>
    </div>
  {/if}
</BattleDialog>

<style>
  .controls {
    align-items: end;
  }
  .piles {
    display: grid;
    grid-template-columns: 17rem minmax(0, 1fr);
    gap: 1.5rem;
  }
  ul {
    min-height: 19rem;
    max-height: 28rem;
    overflow: auto;
  }
  .to-come {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    column-gap: 1.2rem;
    align-content: start;
  }
  li {
    padding: 0.2rem 0.15rem;
  }
  li button {
    flex: none;
    padding: 0.15rem 0.55rem;
    font-size: 0.88rem;
  }
  .set-off {
    padding-top: 0;
    font-size: 0.88rem;
  }
  .assignments {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: 0.6rem;
  }
</style>
