<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { counted } from '../../../src-core/words';
  import { faceOf, liveCardCounts } from '../../../src-core/games/skedaddle/turn/activation-cards';
  import { inchesBetween } from '../../../src-core/games/skedaddle/rules/measuring';
  import {
    isLost,
    isStanding,
    liveSnakes,
    looseHorses,
    nameOf,
    posseOf,
  } from '../../../src-core/games/skedaddle/state/pieces';
  import { conditionsOf } from '../../../src-core/games/skedaddle/flow/reminders';
  import CardChip from '../../ui/CardChip.svelte';
  import { showDistance } from '../../ui/units.svelte';
  import { pickPiece } from './picking';
  import { figureClasses, type PosseListProps } from './posse-list';

  /** With more figures than this the rows close up, so that two dozen fit a laptop's screen. */
  const MOST_ROOMY_ROWS = 16;

  const { battle, actor, controls, litIds = [] }: PosseListProps = $props();

  const cardsLeft = $derived(liveCardCounts(battle));

  function distanceTo(id: string): string {
    const measurable = battle.mapped && actor && isStanding(actor) && actor.id !== id;
    return measurable ? showDistance(inchesBetween(battle, actor.id, id)) : '';
  }
</script>

{#each battle.sides as side (side.id)}
  <section aria-label={side.name} class={{ dense: battle.figures.length > MOST_ROOMY_ROWS }}>
    <header class="row">
      <h2 class="eyebrow grow truncate" style:color="var(--side-{side.colour}-text)">{side.name}</h2>
      {#if controls}<button class="quiet eyebrow hand" onclick={() => controls.open({ kind: 'hand' })}>
          {counted(side.specials.hand.length, 'special card')}
        </button>{/if}
    </header>
    <ul>
      {#each posseOf(battle, side.id) as figure (figure.id)}
        {const conditions = $derived(conditionsOf(battle, figure))}
        {const toCome = $derived(cardsLeft.get(figure.id) ?? 0)}
        <li class={figureClasses(figure, actor, litIds)}>
          <button
            class="quiet pick"
            title={[figure.name, ...conditions].join(' · ')}
            disabled={!controls}
            onclick={() => controls && pickPiece(controls, figure.id)}
          >
            <CardChip
              face={figure.card ? faceOf(figure.card) : '★'}
              red={figure.card?.colour === 'red'}
              dim={isLost(figure)}
            />
            <span class="name grow truncate">{figure.name}</span>
            {#if conditions.length > 0}
              <span class="tag" aria-hidden="true">
                {conditions[0]}{conditions.length > 1 ? ', …' : ''}
              </span>
              <span class="visually-hidden">{conditions.join(', ')}</span>
            {/if}
            {#if isStanding(figure)}
              <span class={['distance', { 'visually-hidden': conditions.length > 0 }]}>
                {distanceTo(figure.id)}
              </span>
            {/if}
            <span class="cards" role="img" aria-label="{counted(toCome, 'card')} to come">
              {#each { length: toCome }}<i></i>{/each}
            </span>
          </button>
          {#if controls}<button
              class="quiet edit"
              aria-label="Edit {figure.name}"
              onclick={() => controls.open({ kind: 'piece', pieceId: figure.id })}
            >
              <Pencil />
            </button>{/if}
        </li>
      {/each}
    </ul>
  </section>
{/each}
<ul class="visually-hidden animals" aria-label="Animals">
  {#each [...liveSnakes(battle), ...looseHorses(battle)] as { id } (id)}
    <li>{nameOf(battle, id)} {distanceTo(id)}</li>
  {/each}
</ul>

<style>
  section {
    margin-bottom: 0.4rem;
  }
  header {
    padding-left: 0.4rem;
  }
  .animals {
    top: 0;
  }
  .hand {
    padding: 0.2rem 0.4rem;
    font-weight: 700;
  }
  section li {
    display: flex;
    border-radius: 0.4rem;
  }
  .acting {
    background: var(--accent-wash);
  }
  .acting .name {
    font-weight: 700;
  }
  .lit {
    box-shadow: inset 3px 0 var(--accent-text);
  }
  .pick {
    flex: 1;
    gap: 0.4rem;
    min-width: 0;
    padding: 0.1rem 0 0.1rem 0.4rem;
    color: var(--text);
    font-weight: 400;
    text-align: left;
    opacity: 1;
  }
  .lost .name {
    color: var(--text-soft);
    text-decoration: line-through;
  }
  .distance {
    color: var(--text-soft);
    font-size: 0.82rem;
    font-variant-numeric: tabular-nums;
  }
  .cards {
    display: flex;
    justify-content: flex-end;
    gap: 2px;
    min-width: 1.05rem;
  }
  i {
    width: 0.42rem;
    height: 0.75rem;
    border-radius: 1px;
    background: var(--accent-text);
  }
  .edit {
    padding: 0 0.35rem;
    font-size: 0.78rem;
  }
  .dense {
    margin-bottom: 0.15rem;
  }
  .dense .hand {
    padding-block: 0;
  }
  .dense li button {
    height: 1.2rem;
    min-height: 0;
    padding-block: 0;
    line-height: 1.15;
  }
  .dense :global(.chip) {
    padding-block: 0;
  }
  .dense .pick {
    font-size: 0.94rem;
  }
</style>
