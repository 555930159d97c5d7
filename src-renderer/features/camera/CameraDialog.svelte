<script lang="ts" module>
  import type { PlacedCorners } from './corner-draft';

  /** Handles that were left half-way, for the next time that the dialog opens. */
  let unfinished: PlacedCorners | null = null;
</script>

<script lang="ts">
  import Camera from '@lucide/svelte/icons/camera';
  import { onMount, untrack } from 'svelte';
  import { cameraAdvice } from '../../../src-core/camera/camera-advice';
  import { drawnScenery, layingEdit } from '../../../src-core/games/skedaddle/by-hand/backdrop-edits';
  import { isStanding } from '../../../src-core/games/skedaddle/state/pieces';
  import { counted } from '../../../src-core/words';
  import { backdropReady } from '../../services/backdrop-pictures';
  import { makeBackdrop } from '../../services/picture-jobs';
  import Dialog from '../../ui/Dialog.svelte';
  import { chosenUnits } from '../../ui/units.svelte';
  import type { BackdropDraft } from '../backdrop/backdrop-draft.svelte';
  import CalibrationPanel from '../backdrop/CalibrationPanel.svelte';
  import PictureStage from '../backdrop/PictureStage.svelte';
  import type { BattleSession } from '../battle/battle-controls.svelte';
  import type { CameraRig } from './camera-rig.svelte';
  import CameraChoice from './CameraChoice.svelte';
  import { draftFrom } from './corner-draft';

  interface Props {
    session: BattleSession;
    rig: CameraRig;
    onclose: () => void;
    onplace: () => void;
  }

  const { session, rig, onclose, onplace }: Props = $props();

  const { table, figures, turn } = $derived(session.state);
  const lifetime = new AbortController();
  let draft = $state.raw<BackdropDraft>();
  let picture = $state<'untaken' | 'taking' | 'taken'>('untaken');
  let failure = $state('');
  let clearsTerrain = $state(untrack(() => turn === 0));

  const calibrated = $derived(draft?.calibrated);
  const calibration = $derived(calibrated && !('objection' in calibrated) ? calibrated : null);
  const drawnTerrain = $derived(drawnScenery(table));
  const advice = $derived(
    draft?.areCornersPlaced && calibration ? cameraAdvice(calibration, draft.picture, chosenUnits()) : [],
  );

  function placed({ corners, bend, picture: { width, height } }: BackdropDraft): PlacedCorners {
    return { corners, bend, frame: { width, height } };
  }

  function putDraftAway(): void {
    if (!draft) return;
    unfinished = placed(draft);
    draft.picture.detail.close();
    draft = undefined;
  }

  async function takeFrame(): Promise<void> {
    if (!rig.capture) return;
    const last = draft ? placed(draft) : (unfinished ?? rig.settings.calibration);
    const fresh = await draftFrom(rig.capture.still(), draft?.size ?? table, last);
    putDraftAway();
    [draft, picture] = [fresh, 'untaken'];
  }

  async function takePicture(): Promise<void> {
    if (!draft || !calibration) return;
    [picture, failure] = ['taking', ''];
    try {
      const backdrop = await makeBackdrop(draft.picture, calibration, lifetime.signal);
      await backdropReady({ backdrop });
      lifetime.signal.throwIfAborted();
      session.run({ type: 'edit-table', ...layingEdit(table, backdrop, clearsTerrain ? drawnTerrain : []) });
      picture = session.refusal ? 'untaken' : 'taken';
    } catch (error) {
      [picture, failure] = ['untaken', (error as Error).message];
    }
  }

  function finish(then: () => void): void {
    if (!draft || !calibration) return;
    const { widthInches, heightInches } = calibration;
    if (widthInches !== table.widthInches || heightInches !== table.heightInches)
      session.run({ type: 'edit-table', label: 'Resize the table', widthInches, heightInches });
    rig.calibrate({ ...calibration, frame: placed(draft).frame });
    putDraftAway();
    unfinished = null;
    then();
  }

  onMount(() => {
    if (rig.isLost && rig.settings.calibration) void takeFrame();
    return () => {
      lifetime.abort();
      putDraftAway();
    };
  });
</script>

<div class="camera">
  <Dialog title={draft ? 'Camera: the table’s corners' : 'Camera'} widthRem={120} {onclose}>
    <div class="work" aria-busy={picture === 'taking'}>
      {#if draft}
        {#key draft}
          <PictureStage {draft} />
          <CalibrationPanel
            {draft}
            isFromCamera
            terrain={table.terrain}
            figureSpots={figures.filter(isStanding).map(({ position }) => position)}
          >
            {#each advice as { fault, text } (fault)}<p class="advice" role="status">⚠ {text}</p>{/each}
            <button
              disabled={!calibration}
              title="Keep this frame for replays, reports and playing without the camera"
              onclick={takePicture}
            >
              <Camera />
              {picture === 'taken' ? 'Taken. Take it again' : 'Take it as the table’s picture'}
            </button>
            {#if drawnTerrain.length > 0}
              <label class="check">
                <input type="checkbox" bind:checked={clearsTerrain} />
                And clear the drawn terrain ({counted(drawnTerrain.length, 'piece')})
              </label>
            {/if}
            {#if failure}<p role="alert">⚠ {failure}</p>{/if}
          </CalibrationPanel>
        {/key}
      {:else}
        <CameraChoice {rig} />
      {/if}
    </div>
    {#snippet footer()}
      <p class="grow truncate soft">
        {#if draft}Arrow keys nudge a handle. <kbd>Shift</kbd> makes a drag slower.{/if}
      </p>
      {#if draft}
        {const isReady = $derived(calibration !== null && picture !== 'taking')}
        <button onclick={putDraftAway}>Back</button>
        <button disabled={!rig.capture} onclick={takeFrame}>Fresh frame</button>
        <button disabled={!isReady} onclick={() => finish(onclose)}>Done</button>
        <button class="primary" disabled={!isReady} onclick={() => finish(onplace)}>
          Next: the miniatures
        </button>
      {:else}
        <button onclick={onclose}>Cancel</button>
        <button class="primary" disabled={!rig.capture} onclick={takeFrame}>Next: the corners</button>
      {/if}
    {/snippet}
  </Dialog>
</div>

<style>
  .camera {
    display: contents;
  }
  .camera :global(.body) {
    grid-template-rows: minmax(0, 1fr);
    height: min(100vh, 70rem);
  }
  .work {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 23rem;
    gap: 1rem;
  }
  .advice {
    color: var(--bad);
    font-size: 0.92rem;
  }
  .work[aria-busy='true'] {
    pointer-events: none;
    opacity: 0.6;
  }
</style>
