<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { pointAlong } from '../../../../src-core/geometry/point';
  import { edgesOfPiece, outlineOf, type TerrainPiece } from '../../../../src-core/table/terrain';
  import {
    addCorner,
    fewestCorners,
    LARGEST_PIECE_INCHES,
    moveCorner,
  } from '../../../../src-core/table/terrain-shaping';
  import LengthField from '../../../ui/LengthField.svelte';
  import SelectField from '../../../ui/SelectField.svelte';
  import type { TerrainEditor } from './terrain-editor.svelte';

  const { editor, piece }: { editor: TerrainEditor; piece: TerrainPiece } = $props();

  const AXES = [
    ['x', 'Corner across'],
    ['y', 'Corner down'],
  ] as const;

  const corners = $derived(outlineOf(piece));
  const index = $derived(
    editor.part?.kind === 'corner' ? Math.min(editor.part.index, corners.length - 1) : 0,
  );
  const corner = $derived(corners[index] ?? piece.centre);

  const pick = (picked: number): void => void (editor.part = { kind: 'corner', index: picked });

  /** Halfway along the next edge, or the last one at the end of a wall line. */
  function add(): void {
    const edges = edgesOfPiece(piece);
    const edge = Math.min(index, edges.length - 1);
    const middle = pointAlong(...(edges[edge] ?? [corner, corner]), 0.5);
    editor.change('Add a corner to', (before) => addCorner(before, edge, middle));
    pick(edge + 1);
  }
</script>

<div class="corner" role="group" aria-label="Corner" onfocusin={() => pick(index)}>
  <SelectField
    hideLabel
    label="Which corner"
    options={corners.map((_, at) => [at, `Corner ${at + 1}`] as const)}
    value={index}
    onpick={pick}
  />
  {#each AXES as [axis, label] (axis)}
    <LengthField
      hideLabel
      {label}
      value={corner[axis]}
      min={-LARGEST_PIECE_INCHES}
      max={LARGEST_PIECE_INCHES}
      oncommit={(inches) =>
        editor.change('Reshape', (before) => moveCorner(before, index, { ...corner, [axis]: inches }))}
    />
  {/each}
  <button aria-label="Add a corner" title="Add a corner" onclick={add}><Plus /></button>
  <button
    aria-label="Remove the corner"
    title="Remove the corner"
    disabled={corners.length <= fewestCorners(piece)}
    onclick={() => editor.removePart({ kind: 'corner', index })}
  >
    <Minus />
  </button>
</div>

<style>
  .corner {
    display: grid;
    grid-template-columns: 5.6rem repeat(2, minmax(0, 1fr)) auto auto;
    gap: 0.2rem;
    font-size: 0.85rem;
  }
  .corner :global(input::-webkit-inner-spin-button) {
    display: none;
  }
  button {
    padding: 0.25rem;
  }
</style>
