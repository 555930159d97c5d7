<script lang="ts">
  import { faceOf } from '../../../src-core/games/skedaddle/turn/activation-cards';
  import { liveSnakes, looseHorses, nameOf, posseOf } from '../../../src-core/games/skedaddle/state/pieces';
  import { conditionsOf } from '../../../src-core/games/skedaddle/flow/reminders';
  import { moveInchesOf } from '../../../src-core/games/skedaddle/actions/movement';
  import { findPlayer } from '../../../src-core/games/skedaddle/state/players';
  import { showLimit } from '../../ui/units.svelte';
  import TraitNames from '../characters/TraitNames.svelte';
  import ConditionName from './ConditionName.svelte';
  import { beginSnakeStrike } from './begin-action';
  import { pickPiece } from './picking';
  import { figureClasses, type PosseListProps } from './posse-list';
  import StatDice from './StatDice.svelte';
  import WeaponList from './WeaponList.svelte';

  const { battle, actor, controls, litIds = [] }: PosseListProps = $props();
</script>

<section class="board" aria-label="Posses, with no map">
  {#each battle.sides as side (side.id)}
    <ul aria-label={side.name} style:--side="var(--side-{side.colour})">
      {#each posseOf(battle, side.id) as figure (figure.id)}
        <li class={['card', figureClasses(figure, actor, litIds)]}>
          <div class="row">
            <button
              class="display"
              disabled={!controls}
              onclick={() => controls && pickPiece(controls, figure.id)}
            >
              <span class={{ red: figure.card?.colour === 'red' }}>
                {figure.card ? faceOf(figure.card) : '★'}
              </span>
              <span class="truncate">{figure.name}</span>
            </button>
            <span class="owner truncate">{findPlayer(battle, figure.playerId)?.name}</span>
            <span class="move">Move {showLimit(moveInchesOf(battle, figure))}</span>
          </div>
          <StatDice stats={figure.stats} compact />
          <WeaponList rules={battle.rules} {figure} withRanges />
          <p class="row wrap facts">
            <strong class="grow"><TraitNames rules={battle.rules} traits={figure.traits} /></strong>
            {#each conditionsOf(battle, figure) as name (name)}
              <span class="tag truncate"><ConditionName {battle} {figure} {name} /></span>
            {/each}
          </p>
        </li>
      {/each}
    </ul>
  {/each}
  {#if controls}<div class="row wrap animals">
      {#each liveSnakes(battle) as { id } (id)}
        <button onclick={() => beginSnakeStrike(controls, id)}>{nameOf(battle, id)} strikes…</button>
      {/each}
      {#each looseHorses(battle) as { id } (id)}
        <button class="quiet" onclick={() => controls.open({ kind: 'piece', pieceId: id })}>
          {nameOf(battle, id)}
        </button>
      {/each}
    </div>{/if}
</section>

<style>
  .board {
    display: flex;
    flex-direction: column;
    gap: 0.55rem;
    height: 100%;
    padding: 0.55rem;
    overflow-y: auto;
    background: var(--ground-deep);
  }
  .board > ul {
    display: grid;
    flex: 1 0 auto;
    grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr));
    gap: 0.45rem;
  }
  .card {
    position: relative;
    padding: 0.25rem 0.45rem;
    border-left: 0.45rem solid var(--side);
    border-radius: var(--radius);
    background: var(--parchment-shade);
    color: var(--ink);
    font-size: 0.92rem;
    line-height: 1.18;
  }
  .card button {
    min-width: 0;
    padding: 0;
    border: 0;
    background: none;
    font-size: 1.02rem;
    font-weight: 400;
    opacity: 1;
  }
  /* The whole card is the button's target. */
  .card button::after {
    content: '';
    position: absolute;
    inset: 0;
  }
  .red {
    color: var(--ink-red);
  }
  .facts {
    gap: 0.2rem;
  }
  .facts .grow {
    flex-basis: auto;
  }
  .owner {
    flex: 1;
    font-style: italic;
  }
  .owner:empty {
    display: none;
  }
  .move {
    margin-left: auto;
    white-space: nowrap;
  }
  .lit {
    outline: 2px dashed var(--accent-text);
  }
  .acting {
    outline: 4px solid var(--accent-text);
    background: var(--parchment);
  }
  .lost {
    filter: grayscale(1) brightness(0.7);
  }
</style>
