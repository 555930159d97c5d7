<script lang="ts">
  import { MAX_DAMAGE_POINTS, type TerrainPiece } from '../../../../src-core/table/terrain';
  import { withDamage } from '../../../../src-core/table/terrain-damage';
  import NumberField from '../../../ui/NumberField.svelte';
  import type { TerrainEditor } from './terrain-editor.svelte';

  const { editor, piece }: { editor: TerrainEditor; piece: TerrainPiece } = $props();

  const { points, taken } = $derived(piece.damage ?? { points: 0, taken: 0 });

  function set(newPoints: number, newTaken: number): void {
    editor.change('Change the damage of', (before) =>
      withDamage(before, Math.round(newPoints), Math.round(newTaken)),
    );
  }
</script>

<div>
  <NumberField
    label="Damage points (0: none)"
    value={points}
    min={0}
    max={MAX_DAMAGE_POINTS}
    oncommit={(typed) => set(typed, taken)}
  />
  {#if points > 0}
    <NumberField
      label="Damage taken"
      value={taken}
      min={0}
      max={points}
      oncommit={(typed) => set(points, typed)}
    />
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    gap: 0.3rem;
  }
</style>
