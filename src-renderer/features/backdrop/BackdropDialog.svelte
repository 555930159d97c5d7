<script lang="ts">
  import Camera from '@lucide/svelte/icons/camera';
  import { onMount, untrack } from 'svelte';
  import { counted } from '../../../src-core/words';
  import { BYTES_PER_MEGABYTE, limits } from '../../../src-core/reading/limits';
  import {
    drawnScenery,
    layingEdit,
    removingEdit,
  } from '../../../src-core/games/skedaddle/by-hand/backdrop-edits';
  import { isStanding } from '../../../src-core/games/skedaddle/state/pieces';
  import type { BattleSession } from '../battle/battle-controls.svelte';
  import { app } from '../../services/app-state.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { fileDrop } from '../../ui/file-drop';
  import FileButton from '../../ui/FileButton.svelte';
  import { BackdropDraft } from './backdrop-draft.svelte';
  import { backdropReady } from '../../services/backdrop-pictures';
  import CalibrationPanel from './CalibrationPanel.svelte';
  import { pastedFile } from './pasted-file';
  import { makeBackdrop, openPicture } from '../../services/picture-jobs';
  import PictureStage from './PictureStage.svelte';

  const { session, file, onclose }: { session: BattleSession; file?: File; onclose: () => void } = $props();

  const { table, figures, turn, mapped } = $derived(session.state);
  const figureSpots = $derived(figures.filter(isStanding).map(({ position }) => position));

  let draft = $state.raw<BackdropDraft>();
  let doing = $state('');
  let failure = $state('');
  // Once play has begun, the terrain is kept unless the players say otherwise.
  let clearsTerrain = $state(untrack(() => turn === 0));
  let job: AbortController | undefined;

  const calibrated = $derived(draft?.calibrated);
  const calibration = $derived(calibrated && !('objection' in calibrated) ? calibrated : null);
  const drawnTerrain = $derived(drawnScenery(table));
  const cleared = $derived(clearsTerrain ? drawnTerrain : []);
  const strayCount = $derived(
    figureSpots.filter(
      ({ x, y }) => calibration && (x > calibration.widthInches || y > calibration.heightInches),
    ).length,
  );

  /** A new job ends the one before. A failure leaves the picture and its handles as they were. */
  async function work(description: string, task: (signal: AbortSignal) => Promise<void>): Promise<void> {
    job?.abort();
    job = new AbortController();
    const { signal } = job;
    [doing, failure] = [description, ''];
    await task(signal).catch((error: Error) => {
      if (!signal.aborted) failure = error.message;
    });
    if (!signal.aborted) doing = '';
  }

  function take(chosen: File): void {
    void work(`Opening ${chosen.name}…`, async (signal) => {
      const picture = await openPicture(chosen, signal);
      draft?.picture.detail.close();
      draft = new BackdropDraft(picture, draft?.kind ?? 'photo', draft?.unturnedSize ?? table);
    });
  }

  function lay(): void {
    void work('Straightening…', async (signal) => {
      if (!draft || !calibration) return;
      const backdrop = await makeBackdrop(draft.picture, calibration, signal);
      await backdropReady({ backdrop });
      signal.throwIfAborted();
      session.run({ type: 'edit-table', ...layingEdit(table, backdrop, cleared) });
      if (!mapped) app.confirm('The picture is laid. This battle has no map: turn it on in Options.');
      onclose();
    });
  }

  function remove(): void {
    session.run({ type: 'edit-table', ...removingEdit(table) });
    onclose();
  }

  function paste(event: ClipboardEvent): void {
    const pasted = pastedFile(event);
    if (pasted) take(pasted);
  }

  onMount(() => {
    if (file) take(file);
    return () => {
      job?.abort();
      draft?.picture.detail.close();
    };
  });
</script>

<svelte:window onpaste={paste} />

<div class="drop" {@attach fileDrop(take)}>
  <Dialog title="Photo or map" widthRem={draft ? 120 : 40} {onclose}>
    {#if draft}
      {#key draft}
        <div class="work" aria-busy={doing !== ''}>
          <PictureStage {draft} />
          <CalibrationPanel
            {draft}
            terrain={table.terrain.filter((piece) => !cleared.includes(piece))}
            {figureSpots}
          >
            {#if drawnTerrain.length > 0}
              <label class="check">
                <input type="checkbox" bind:checked={clearsTerrain} />
                Clear the drawn terrain ({counted(drawnTerrain.length, 'piece')})
              </label>
            {:else if table.backdrop}
              <p class="soft">Figures and terrain stay where they are.</p>
            {/if}
            {#if strayCount > 0}
              <p>⚠ {counted(strayCount, 'figure')} past the new edge will be moved onto the table.</p>
            {/if}
          </CalibrationPanel>
        </div>
      {/key}
    {:else}
      <div class="empty stack">
        <Camera />
        <p><strong>Drop or paste a photo of your table, or a flat map.</strong></p>
        <p>Hold the phone high, with all four corners in view. It need not be straight above.</p>
        <FileButton accept="image/*" onfile={take}>Choose a picture…</FileButton>
        <p class="soft">
          JPEG, PNG or WebP, up to {limits.pictureBytes / BYTES_PER_MEGABYTE} MB and {limits.pictureMegapixels}
          megapixels
        </p>
      </div>
    {/if}
    {#if failure}<p class="failure" role="alert">{failure}</p>{/if}
    {#snippet footer()}
      <p class={['grow truncate', { soft: !doing }]} role="status">
        {#if doing}
          {doing}
        {:else if draft}
          Arrow keys nudge a handle. <kbd>Shift</kbd> makes a nudge longer, and a drag slower.
        {/if}
      </p>
      {#if table.backdrop}<button onclick={remove}>Remove the picture</button>{/if}
      {#if draft}<FileButton accept="image/*" onfile={take}>Another picture…</FileButton>{/if}
      <button onclick={onclose}>Cancel</button>
      {#if draft}
        <button class="primary" disabled={!calibration || doing !== ''} onclick={lay}>
          Lay it on the table
        </button>
      {/if}
    {/snippet}
  </Dialog>
</div>

<style>
  .drop {
    display: contents;
  }
  /* The failure's row takes its height from the picture, so that nothing scrolls. */
  .drop :global(.body:has(.work)) {
    grid-template-rows: minmax(0, 1fr);
    height: min(100vh, 70rem);
  }
  .work {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 23rem;
    gap: 1rem;
  }
  .work[aria-busy='true'] {
    pointer-events: none;
    opacity: 0.6;
  }
  .empty {
    justify-items: center;
    padding: 1.6rem 1rem;
    border: 2px dashed var(--line);
    border-radius: var(--radius);
    text-align: center;
  }
  .drop:global([data-file-over]) .empty {
    border-color: var(--accent-text);
  }
  .empty > :global(.lucide-icon) {
    color: var(--accent-text);
    font-size: 2.4rem;
  }
  .failure {
    padding: 0.6rem 0.8rem;
    border-radius: var(--radius);
    background: var(--bad-wash);
    overflow-wrap: anywhere;
  }
</style>
