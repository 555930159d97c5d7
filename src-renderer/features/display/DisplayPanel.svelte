<script lang="ts">
  import type { HistoryEntry } from '../../../src-core/engine/history';
  import { counted } from '../../../src-core/words';
  import type { Battle, Figure } from '../../../src-core/games/skedaddle/state/battle-state';
  import { skedaddle } from '../../../src-core/games/skedaddle/game';
  import { isLost, posseOf } from '../../../src-core/games/skedaddle/state/pieces';
  import { scoresOf } from '../../../src-core/games/skedaddle/scenario/score';
  import { alliancesOf } from '../../../src-core/games/skedaddle/state/alliances';
  import { handsOfSide } from '../../../src-core/games/skedaddle/state/hands';
  import AllyMark from '../battle/players/AllyMark.svelte';
  import NowActing from '../battle/NowActing.svelte';
  import Outcome from '../battle/Outcome.svelte';

  interface Props {
    battle: Battle;
    actor: Figure | undefined;
    lastRoll: HistoryEntry | null;
    askedIds?: readonly string[];
  }

  const { battle, actor, lastRoll, askedIds }: Props = $props();

  const { title, progress } = $derived(skedaddle.summarize(battle));
  const scores = $derived(scoresOf(battle));

  const ZOOMS = [1, 0.9, 0.8, 0.7, 0.6, 0.5];

  /** Nobody can scroll the display, so the last roll shrinks into what the card and the posses leave it. */
  function shrinkToFit(room: HTMLElement): () => void {
    void lastRoll;
    const fit = (): void => {
      for (const zoom of ZOOMS) {
        room.style.setProperty('--zoom', String(zoom));
        if (room.scrollHeight <= room.clientHeight) return;
      }
    };
    const observer = new ResizeObserver(fit);
    observer.observe(room);
    return () => observer.disconnect();
  }
</script>

<aside class={{ crowded: battle.sides.length > 2 || battle.players, packed: battle.sides.length > 4 }}>
  <header>
    <h1 class="display truncate">{title}</h1>
    <p class="soft truncate">{progress}</p>
  </header>
  <NowActing {battle} {actor} {askedIds} />
  <section class="roll" aria-label="Last roll" {@attach shrinkToFit}>
    <h2 class="eyebrow">Last roll</h2>
    {#if lastRoll}<Outcome step={lastRoll} />{:else}<p class="soft">No dice have been rolled yet.</p>{/if}
  </section>
  <ul aria-label="Posses">
    {#each alliancesOf(battle.sides).flat() as side (side.id)}
      {const { id, name, colour } = $derived(side)}
      {const held = $derived(handsOfSide(battle, side).flatMap(({ cards }) => cards).length)}
      {const score = $derived(scores.find((one) => one.side.id === id))}
      {const posse = $derived(posseOf(battle, id))}
      <li class="row" style:--side="var(--side-{colour})" style:--side-text="var(--side-{colour}-text)">
        <strong class="truncate">{name}</strong>
        <span class="grow allies"><AllyMark {battle} sideId={id} /></span>
        <span>
          {posse.filter((figure) => !isLost(figure)).length} of {posse.length}
          {#if held > 0}<span class="soft">
              · {counted(held, 'special')}
            </span>{/if}
        </span>
        {#if score}<strong>{counted(score.total, 'pt')}</strong>{/if}
      </li>
    {/each}
  </ul>
</aside>

<style>
  aside {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 0.7rem;
    width: 19rem;
    padding: 0.7rem 0.9rem 0.9rem;
    border-right: 1px solid var(--line);
    background: var(--ground);
  }
  h1 {
    color: var(--accent-text);
    font-size: 1.3rem;
  }
  .roll {
    flex: 1;
    min-height: 0;
    overflow: hidden;
  }
  .crowded {
    gap: 0.45rem;
  }
  aside.crowded :global(section .card) {
    min-height: 0;
  }
  .allies {
    display: flex;
    min-width: min-content;
  }
  li > :not(.truncate) {
    white-space: nowrap;
  }
  .packed ul {
    gap: 0.1rem;
    font-size: 0.9rem;
    line-height: 1.15;
  }
  .crowded li {
    padding-block: 0.05rem;
  }
  .roll :global(.outcome) {
    zoom: var(--zoom);
  }
  /* There is no tooltip here for what is cut short. */
  .roll :global(.outcome .rolls) {
    flex-wrap: wrap;
    row-gap: 0.2rem;
    margin: 0.25rem 0;
    font-size: 1.55rem;
  }
  .roll :global(.outcome .story) {
    display: block;
    font-size: 1.2rem;
  }
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
  }
  li {
    padding: 0.2rem 0.6rem;
    border-left: 0.4rem solid var(--side);
    border-radius: 0.3rem;
    background: var(--panel);
  }
  strong {
    color: var(--side-text);
  }
</style>
