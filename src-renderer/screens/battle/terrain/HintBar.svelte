<script lang="ts">
  import { showLimit } from '../../../ui/units.svelte';
  import { SNAP_INCHES, type TerrainEditor } from './terrain-editor.svelte';
  import { pieceToPlace } from './tools/place-tool';
  import { isLaidEndToEnd } from './tools/dragging-out';
  import { finishTracing, tracedSoFar } from './tools/trace-tool';

  const { editor }: { editor: TerrainEditor } = $props();
  const { mode, corners, table } = $derived(editor);

  function selectingHint(): string {
    if (editor.part?.kind === 'opening') {
      return 'Drag it along the walls. A double click opens or shuts it, and Delete removes it.';
    }
    if (editor.selected.length === 0) {
      if (table.backdrop && table.terrain.every(({ kind }) => kind === 'objective')) {
        return 'The picture blocks nothing until it is traced. Press B, and drag a rectangle over each building.';
      }
      return 'Choose a piece from the palette, or trace one. Click a piece to select it, or drag a box round several.';
    }
    if (editor.unlocked.length === 0) return 'Locked: it cannot be moved, reshaped or deleted. K unlocks it.';
    if (editor.editingCorners) {
      return 'Drag a corner to move it, or a small dot to add one. Click a corner and press Delete to remove it.';
    }
    return 'Drag to move, the squares to resize, the gold dot to turn. Arrows nudge and R turns. Shift-click selects more.';
  }

  function tracingHint(kind: string): string {
    if (corners.length > 0) {
      const shortcut = kind === 'building' ? ' Three corners make a rectangle.' : '';
      return `Click the next corner, and press Enter after the last.${shortcut} Backspace takes one back.`;
    }
    if (editor.selected.some((piece) => piece.kind === 'building' && piece.openings.length === 0)) {
      return 'This building has no way in yet: D adds doors, and W windows. Or trace the next one.';
    }
    if (kind === 'wall-line') return 'Drag a straight wall, or click from corner to corner.';
    return `Drag a rectangle over the ${kind === 'area' ? 'ground' : kind}, or click its corners in turn.`;
  }

  const hint = $derived.by(() => {
    if (mode.tool === 'select') return selectingHint();
    if (mode.tool === 'trace') return tracingHint(mode.kind);
    if (mode.tool === 'opening')
      return `Click a wall to add a ${mode.kind}, or drag along it for a wider one.`;
    const drag = isLaidEndToEnd(mode.kind) ? 'from end to end' : 'to size it';
    return `Click to place it, or drag ${drag}. R turns it. Esc goes back to selecting.`;
  });
  const middle = $derived({ x: table.widthInches / 2, y: table.heightInches / 2 });
</script>

<div class="bar row">
  <p class="grow" aria-live="polite">{hint}</p>
  {#if mode.tool === 'place'}
    <button onclick={() => editor.add([pieceToPlace(editor, mode.kind, middle)])}>Place in the middle</button>
  {:else if corners.length > 0}
    <button class="primary" disabled={!tracedSoFar(editor)} onclick={() => finishTracing(editor)}>
      Finish
    </button>
  {/if}
  <div>
    <label class="check">
      <input type="checkbox" bind:checked={editor.snapping} /> Snap to {showLimit(SNAP_INCHES)}
    </label>
    <label class="check"><input type="checkbox" bind:checked={editor.showingFigures} /> Show figures</label>
  </div>
</div>

<style>
  .bar {
    grid-area: prompt;
    gap: 0.9rem;
    min-width: 0;
    padding: 0 0.9rem;
    border-top: 2px solid var(--accent);
    background: var(--panel);
    font-size: 0.92rem;
  }
</style>
