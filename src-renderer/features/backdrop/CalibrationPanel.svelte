<script lang="ts">
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import type { Snippet } from 'svelte';
  import type { Point } from '../../../src-core/geometry/point';
  import type { TerrainPiece } from '../../../src-core/table/terrain';
  import Choice from '../../ui/Choice.svelte';
  import { showLimit } from '../../ui/units.svelte';
  import type { BackdropDraft } from './backdrop-draft.svelte';
  import LensNote from './LensNote.svelte';
  import SizeFields from './SizeFields.svelte';
  import StraightenedPreview from './StraightenedPreview.svelte';
  import { repeatable } from '../../ui/stray-input';

  interface Props {
    draft: BackdropDraft;
    terrain: readonly TerrainPiece[];
    figureSpots: readonly Point[];
    /** A camera's frame is never a flat map. */
    isFromCamera?: boolean;
    children: Snippet;
  }

  const { draft, terrain, figureSpots, isFromCamera = false, children }: Props = $props();

  const KINDS = [
    ['photo', 'A photo at an angle'],
    ['map', 'A flat map'],
  ] as const;
  const GUIDANCE = {
    photo: 'Drag the four handles to the table’s corners, and type its size.',
    map: 'Put the two handles a known length apart, the farther the better, and type that length.',
  };

  const { calibrated, picture } = $derived(draft);
</script>

<div class="side">
  {#if !isFromCamera}<Choice
      label="This picture is"
      options={KINDS}
      value={draft.kind}
      onpick={(kind) => (draft.kind = kind)}
    />{/if}
  <p>{GUIDANCE[draft.kind]}</p>
  <SizeFields {draft} />
  {#if draft.sizeLooksSwapped}
    <p role="status">
      ⚠ The top edge looks the {draft.size.widthInches > draft.size.heightInches ? 'shorter' : 'longer'} one. Swap
      the lengths.
    </p>
  {/if}
  {#if draft.kind === 'photo'}<LensNote {draft} />{/if}
  <div class="frame">
    {#if 'objection' in calibrated}
      <p role="alert">⚠ {calibrated.objection}</p>
    {:else}
      <StraightenedPreview {picture} calibration={calibrated} {terrain} {figureSpots} />
    {/if}
  </div>
  <div class="row">
    <span class="grow soft">
      {#if !('objection' in calibrated)}
        {showLimit(calibrated.widthInches)} by {showLimit(calibrated.heightInches)}
      {/if}
    </span>
    <button title="Make the next edge the top" onclick={() => draft.turn()} {@attach repeatable()}>
      <RotateCw /> Turn
    </button>
    <button onclick={() => draft.resetHandles()}>Reset handles</button>
  </div>
  {@render children()}
</div>

<style>
  .side {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
    min-height: 0;
  }
  .frame {
    display: grid;
    flex: 1;
    place-items: center;
    min-height: 6rem;
    container-type: size;
    border-radius: var(--radius);
    background: var(--ground-deep);
  }
  [role='alert'] {
    padding: 1rem;
    color: var(--bad);
    text-align: center;
  }
</style>
