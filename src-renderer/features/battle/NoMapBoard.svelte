<script lang="ts">
  import { faceOf } from '../../../src-core/games/skedaddle/turn/activation-cards';
  import { liveSnakes, looseHorses, nameOf, posseOf } from '../../../src-core/games/skedaddle/state/pieces';
  import { conditionsOf } from '../../../src-core/games/skedaddle/flow/reminders';
  import { STATS } from '../../../src-core/games/skedaddle/state/character';
  import { beginSnakeStrike } from './begin-action';
  import { pickPiece } from './picking';
  import { figureClasses, type PosseListProps } from './posse-list';
  import WeaponList from './WeaponList.svelte';

  const { battle, actor, controls, litIds = [] }: PosseListProps = $props();
</script>

<section class="board" aria-label="Posses, with no map">
  {#each battle.sides as side (side.id)}
    <ul aria-label={side.name} style:--side="var(--side-{side.colour})">
      {#each posseOf(battle, side.id) as figure (figure.id)}
        <li class={['card', figureClasses(figure, actor, litIds)]}>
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
          <p class="row wrap facts">
            <span class="grow" title="Marksmanship, Scrap, Agility, Guts">
              {STATS.map((stat) => `D${figure.stats[stat]}`).join(' · ')}
            </span>
            {#each conditionsOf(battle, figure) as condition (condition)}<span class="tag">
                {condition}
              </span>{/each}
          </p>
          <WeaponList rules={battle.rules} {figure} />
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
    gap: 0.8rem;
    height: 100%;
    padding: 0.8rem;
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
    padding: 0.35rem 0.6rem;
    border-left: 0.45rem solid var(--side);
    border-radius: var(--radius);
    background: var(--parchment-shade);
    color: var(--ink);
    font-size: 0.92rem;
  }
  .card button {
    max-width: 100%;
    padding: 0;
    border: 0;
    background: none;
    font-size: 1.1rem;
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
    white-space: nowrap;
  }
  .facts .grow {
    min-width: max-content;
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
