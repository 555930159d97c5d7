<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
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
  import { alliancesOf } from '../../../src-core/games/skedaddle/state/alliances';
  import { handsOfSide } from '../../../src-core/games/skedaddle/state/hands';
  import { findPlayer, playersOf } from '../../../src-core/games/skedaddle/state/players';
  import AllyMark from './players/AllyMark.svelte';
  import CardChip from '../../ui/CardChip.svelte';
  import { showDistance } from '../../ui/units.svelte';
  import { pickPiece } from './picking';
  import { figureClasses, type PosseListProps } from './posse-list';

  /** With more figures than this the rows close up, so that two dozen fit a laptop's screen. */
  const MOST_ROOMY_ROWS = 16;

  const { battle, actor, controls, litIds = [] }: PosseListProps = $props();

  const isLong = $derived(battle.figures.length > MOST_ROOMY_ROWS);
  const cardsLeft = $derived(liveCardCounts(battle));

  const actorId = $derived(actor?.id);

  function bringIntoView(row: HTMLElement): void {
    // Only a long list scrolls, and asking costs a layout.
    if (isLong) row.scrollIntoView({ block: 'nearest' });
  }

  function distanceTo(id: string): string {
    const measurable = battle.mapped && actor && isStanding(actor) && actor.id !== id;
    return measurable ? showDistance(inchesBetween(battle, actor.id, id)) : '';
  }
</script>

{#each alliancesOf(battle.sides).flat() as side (side.id)}
  {const players = $derived(playersOf(battle, side.id))}
  <section aria-label={side.name} class={{ dense: isLong }}>
    <header class="row">
      <h2 class="eyebrow truncate" style:color="var(--side-{side.colour}-text)">{side.name}</h2>
      <AllyMark {battle} sideId={side.id} />
      {#if side.computer ?? players.some(({ computer }) => computer)}
        <span
          class="computer soft"
          role="img"
          aria-label="Played by the computer"
          title="Played by the computer"
        >
          <Bot />
        </span>
      {/if}
      {#if players.length === 1}<span class="owner grow truncate">{players[0]?.name}</span>{/if}
      {#if controls}<button class="quiet eyebrow hand" onclick={() => controls.open({ kind: 'hand' })}>
          {counted(handsOfSide(battle, side).flatMap(({ cards }) => cards).length, 'special card')}
        </button>{/if}
    </header>
    <ul>
      {#each posseOf(battle, side.id) as figure (figure.id)}
        {const conditions = $derived(conditionsOf(battle, figure))}
        {const toCome = $derived(cardsLeft.get(figure.id) ?? 0)}
        <li class={figureClasses(figure, actor, litIds)} {@attach figure.id === actorId && bringIntoView}>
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
            {#if players.length > 1}<span class="owner truncate">
                {findPlayer(battle, figure.playerId)?.name}
              </span>{/if}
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
    gap: 0.3rem;
    padding-left: 0.4rem;
  }
  .computer {
    display: flex;
    flex: none;
  }
  .animals {
    top: 0;
  }
  .name:has(+ .owner) {
    flex: 0 1 auto;
  }
  .owner {
    flex: 1 0 1.2rem;
    min-width: 0;
    color: var(--text-soft);
    font-size: 0.82rem;
    line-height: 1.15;
  }
  li .owner {
    text-align: right;
  }
  .hand {
    flex: none;
    margin-left: auto;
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
