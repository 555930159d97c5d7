<script lang="ts">
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import type { Timeline } from '../../../src-core/engine/history';
  import { recordOf, turnTitle } from '../../../src-core/print/report/record';
  import type { Battle } from '../../../src-core/games/skedaddle/state/battle-state';
  import { actingFigure } from '../../../src-core/games/skedaddle/turn/current-activation';
  import NoMapBoard from '../../features/battle/NoMapBoard.svelte';
  import NowActing from '../../features/battle/NowActing.svelte';
  import Posses from '../../features/battle/Posses.svelte';
  import ScoreStrip from '../../features/scenarios/ScoreStrip.svelte';
  import GameLog from '../../features/play/GameLog.svelte';
  import LogEvent from '../../features/play/LogEvent.svelte';
  import { READ_ONLY } from '../../features/battle-table/table-view';
  import { NO_MARKS } from '../../features/battle-table/marks';
  import TableView from '../../features/battle-table/TableView.svelte';
  import { Playback } from './playback.svelte';
  import ReportDialog from './ReportDialog.svelte';
  import Transport from './Transport.svelte';

  const { timeline }: { timeline: Timeline<Battle> } = $props();

  let isReporting = $state(false);

  const playback = $derived(new Playback(recordOf(timeline)));
  const { battle, position, length, trails } = $derived(playback);
  const entry = $derived(timeline.entries[position - 1]);
  const actor = $derived(actingFigure(battle));
  const marks = $derived({ ...NO_MARKS, activeId: actor?.id ?? null, trails });

  function openReport(): void {
    playback.isPlaying = false;
    isReporting = true;
  }
</script>

<div class="replay">
  <div class="left">
    <NowActing {battle} {actor} />
    <h2 class="eyebrow">{turnTitle(battle.turn)} · step {position} of {length}</h2>
    <section class="step" aria-label="This step" aria-live={playback.isPlaying ? 'off' : 'polite'}>
      {#each entry?.events ?? [] as event (event)}
        <LogEvent {event} />
      {:else}
        <p class="soft">
          {length === 0
            ? 'Nothing has happened in this battle yet. Play it on the table, then come back.'
            : 'Press Play, or step through with the arrow keys. Nothing here changes the saved battle.'}
        </p>
      {/each}
    </section>
    <div class="row">
      <button class="grow" aria-keyshortcuts="S" onclick={() => playback.changeSpeed()}>
        Speed {playback.speed}× <kbd>S</kbd>
      </button>
      {#if battle.mapped}
        <button
          class="grow"
          title="Draw this card’s moves and shots, or the whole turn’s"
          aria-keyshortcuts="T"
          onclick={() => (playback.showsWholeTurn = !playback.showsWholeTurn)}
        >
          Trails: {playback.showsWholeTurn ? 'turn' : 'card'} <kbd>T</kbd>
        </button>
      {/if}
    </div>
  </div>
  <div class="ground">
    {#if battle.mapped}<TableView {battle} {marks} {...READ_ONLY} />{:else}<NoMapBoard
        {battle}
        {actor}
      />{/if}
  </div>
  <div class="transport"><Transport {playback} /></div>
  <div class="right">
    <h1 class="display truncate" title={timeline.state.title}>
      <span class="tag">Replay</span>
      {timeline.state.title}
    </h1>
    <ScoreStrip {battle} />
    <div class="posses"><Posses {battle} {actor} /></div>
    <h2 class="eyebrow">Log</h2>
    <GameLog session={{ timeline: { ...timeline, cursor: position } }} />
    <button onclick={openReport}><ScrollText /> Battle report…</button>
  </div>
</div>
{#if isReporting}<ReportDialog record={playback.record} onclose={() => (isReporting = false)} />{/if}

<style>
  .replay {
    display: grid;
    grid-template:
      'left ground right' minmax(0, 1fr)
      'left transport right' auto / 17rem minmax(0, 1fr) 18rem;
    height: 100%;
  }
  .left,
  .right {
    display: flex;
    flex-direction: column;
    grid-area: left;
    gap: 0.5rem;
    min-height: 0;
    padding: 0.7rem 0.8rem;
  }
  .right {
    grid-area: right;
  }
  h1 {
    flex: none;
    color: var(--accent-text);
    font-size: 1.1rem;
  }
  h1 .tag {
    font-family: var(--font-text);
    vertical-align: middle;
  }
  .step {
    display: grid;
    flex: 1;
    align-content: start;
    gap: 0.25rem;
    min-height: 0;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }
  .left button {
    padding-inline: 0;
    white-space: nowrap;
  }
  .ground {
    grid-area: ground;
    position: relative;
    overflow: hidden;
  }
  .transport {
    display: grid;
    grid-area: transport;
    gap: 0.4rem;
    padding: 0.6rem 0.9rem;
    border-top: 2px solid var(--accent);
    background: var(--panel);
  }
  .posses {
    position: relative;
    flex: none;
    max-height: 58%;
    margin-left: -0.4rem;
    overflow-y: auto;
  }
</style>
