<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { readDrag } from '../../../src-core/games/skedaddle/actions/dragging';
  import { askedSeatIds } from '../../../src-core/games/skedaddle/flow/player-call';
  import { hasComputer } from '../../../src-core/games/skedaddle/state/computer-seats';
  import type { ComputerPlay } from '../../features/battle/computer/computer-play.svelte';
  import { app } from '../../services/app-state.svelte';
  import ComputerButtons from './panels/ComputerButtons.svelte';
  import DroppedMap from './table-files/DroppedMap.svelte';
  import BattleBackdrop from './table-files/BattleBackdrop.svelte';
  import BattleCamera from '../../features/camera/BattleCamera.svelte';
  import ScoreStrip from '../../features/scenarios/ScoreStrip.svelte';
  import GameLog from '../../features/play/GameLog.svelte';
  import type { TableEditor } from '../../features/battle-table/table-view';
  import TableView from '../../features/battle-table/TableView.svelte';
  import { phoneSeats } from '../../services/phone-seats.svelte';
  import type { TableFile } from '../../services/route';
  import { bindKeys } from '../../ui/keys';
  import { actorIn } from '../../features/battle/actor.svelte';
  import { BattleControls, type BattleSession } from '../../features/battle/battle-controls.svelte';
  import { bindBattleKeys } from './battle-keys';
  import CurrentDialog from './CurrentDialog.svelte';
  import ActionButtons from './panels/ActionButtons.svelte';
  import BattleMenu from './panels/BattleMenu.svelte';
  import NextCard from './panels/NextCard.svelte';
  import NoMapBoard from '../../features/battle/NoMapBoard.svelte';
  import NowActing from '../../features/battle/NowActing.svelte';
  import Posses from '../../features/battle/Posses.svelte';
  import { addWaypoint, dropPiece, pickPiece, pickSpot, readAim } from '../../features/battle/picking';
  import PromptBar from './prompts/PromptBar.svelte';
  import { tableMarks } from '../../features/battle/table-marks';
  import { chosenUnits } from '../../ui/units.svelte';

  const { session, opened }: { session: BattleSession; opened?: TableFile } = $props();

  const controls = new BattleControls(untrack(() => session));
  let editor = $state.raw<TableEditor>();
  let camera: BattleCamera;
  let rollCall = $state.raw<TableEditor>();
  let computer = $state.raw<ComputerPlay>();
  let isClosed = false;
  const { battle, actor } = $derived(controls);
  const midStep = $derived(session.stateInMidStep);
  const marks = $derived(
    midStep
      ? tableMarks(midStep, { actor: actorIn(midStep), selectedId: null, intent: null })
      : { ...tableMarks(battle, controls), ...(computer?.isUp && !controls.intent && computer.shown?.marks) },
  );
  const needsComputer = $derived(hasComputer(battle));

  /** Its code and its worker are loaded on first use. */
  function withComputer(use?: (loaded: ComputerPlay) => void): void {
    void app.reporting('The computer could not be started', async () => {
      const { ComputerPlay } = await import('../../features/battle/computer/computer-play.svelte');
      if (isClosed) return;
      computer ??= new ComputerPlay(controls);
      use?.(computer);
    });
  }

  controls.askHint = (): void => {
    const { hintable } = controls;
    if (!hintable) return;
    controls.cancel();
    withComputer(({ opponent }) => opponent.hint(hintable));
  };
  $effect(() => void (needsComputer && untrack(withComputer)));
  onDestroy(() => {
    isClosed = true;
    computer?.stop();
  });

  function showKeys(): void {
    controls.open({ kind: 'keys' });
  }

  $effect(() => (controls.editingTerrain || rollCall ? undefined : bindBattleKeys(controls)));
  $effect(() => {
    phoneSeats.holdsPhotos = controls.intent !== null;
  });
  $effect(() => bindKeys({ 'Shift+T': () => controls.switchTerrainMode(), '?': showKeys }));
</script>

<div class={['battle', { editing: controls.editingTerrain }]}>
  {#if controls.editingTerrain}
    {#await import('./terrain/TerrainMode.svelte') then { default: TerrainMode }}
      <TerrainMode
        {session}
        oneditor={(given) => (editor = given)}
        onkeys={showKeys}
        ondone={() => controls.switchTerrainMode()}
      />
    {/await}
  {:else}
    <div class="left">
      <NowActing {battle} {actor} askedIds={askedSeatIds(session.pendingQuestion?.question)} />
      <ActionButtons {controls} />
      <NextCard {controls} isComputerUp={computer?.isUp === true && !computer.advice?.isHint} />
    </div>
  {/if}
  <div class="ground">
    {#if battle.mapped || controls.editingTerrain}
      <TableView
        battle={midStep ?? battle}
        readOnly={midStep !== null}
        {marks}
        editor={editor ?? rollCall}
        readDrag={(drag) => readDrag(battle, drag, chosenUnits())}
        readAim={(at) => readAim(controls, at)}
        ondrop={(drag) => dropPiece(controls, drag)}
        onplacegroup={(ids, byInches) => session.run({ type: 'place-group', pieceIds: [...ids], byInches })}
        onpickpiece={(pieceId) => pickPiece(controls, pieceId)}
        oninspect={(pieceId) => controls.open({ kind: 'piece', pieceId })}
        onpickspot={(at) => pickSpot(controls, at)}
        onwaypoint={(at) => addWaypoint(controls, at)}
        ondoor={(change) => session.run({ type: 'set-door', ...change })}
        onpinruler={(from, to, corners) => session.run({ type: 'pin-ruler', from, to, corners })}
        onunpinruler={(rulerId) => session.run({ type: 'unpin-ruler', rulerId })}
        onground={(at) => camera.pointOut(at)}
        oncamera={() => camera.turnOn(true)}
      />
    {:else}
      <NoMapBoard {battle} {actor} {controls} litIds={marks.litIds} />
    {/if}
  </div>
  {#if !controls.editingTerrain}
    <div class="prompt"><PromptBar {controls} {computer} /></div>
    <div class="right">
      <ScoreStrip {battle} onopen={() => controls.open({ kind: 'score' })} />
      <div class="posses"><Posses {battle} {actor} {controls} litIds={marks.litIds} /></div>
      <div class="row">
        <h2 class="eyebrow grow">Log</h2>
        {#if battle.players || battle.sides.length > 2}
          <button
            class="quiet eyebrow players"
            title="Players and allies (Shift+P)"
            onclick={() => controls.open({ kind: 'players' })}
          >
            Players
          </button>
        {/if}
        <ComputerButtons {controls} {computer} />
      </div>
      <div class="log"><GameLog {session} /></div>
      <BattleMenu {controls} />
    </div>
  {/if}
  <BattleCamera {controls} oneditor={(given) => (rollCall = given)} bind:this={camera} />
</div>
<CurrentDialog {controls} />
<DroppedMap {session} handed={opened?.kind === 'map' ? opened.file : undefined} />
<BattleBackdrop {session} handed={opened?.kind === 'picture' ? opened.file : undefined} />

<style>
  .battle {
    display: grid;
    grid-template:
      'left ground camera' auto
      'left ground right' minmax(0, 1fr)
      'left prompt right' 8.4rem / 17rem minmax(0, 1fr) 18rem;
    height: 100%;
  }
  .editing {
    grid-template-rows: auto minmax(0, 1fr) 3.6rem;
  }
  .left,
  .right {
    display: flex;
    flex-direction: column;
    gap: 0.55rem;
    min-height: 0;
    padding: 0.7rem 0.8rem;
  }
  .left {
    grid-area: left;
    overflow-y: auto;
  }
  .right {
    grid-area: right;
    gap: 0.35rem;
    padding-bottom: 0.4rem;
  }
  .ground {
    grid-area: ground;
    position: relative;
    overflow: hidden;
  }
  .prompt {
    grid-area: prompt;
    min-width: 0;
    border-top: 2px solid var(--accent);
    background: var(--panel);
  }
  .posses {
    position: relative;
    flex: 0 1 auto;
    max-height: 78%;
    margin: 0 -0.4rem;
    overflow-y: auto;
  }
  .players {
    padding: 0 0.4rem;
    margin-right: -0.4rem;
    color: var(--accent-text);
    font-weight: 700;
  }
  .log {
    flex: 1;
    min-height: 2.8rem;
  }
</style>
