<script lang="ts">
  import { TERRAIN_KINDS, type TerrainPiece } from '../../../../src-core/table/terrain';
  import { asKind, kindName, titleOf } from '../../../../src-core/table/terrain-naming';
  import {
    LARGEST_PIECE_INCHES,
    resized,
    SMALLEST_PIECE_INCHES,
    TALLEST_PIECE_INCHES,
    wrappedDegrees,
  } from '../../../../src-core/table/terrain-shaping';
  import { MAX_NAME_LENGTH } from '../../../../src-core/reading/names';
  import LengthField from '../../../ui/LengthField.svelte';
  import NumberField from '../../../ui/NumberField.svelte';
  import SelectField from '../../../ui/SelectField.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import type { TerrainEditor } from './terrain-editor.svelte';

  const { editor, piece }: { editor: TerrainEditor; piece: TerrainPiece } = $props();

  const MOST_NUMBERS = 20;
  // A wall line is not a closed shape, so it neither becomes another kind nor is made from one.
  const KINDS = TERRAIN_KINDS.filter((kind) => kind !== 'wall-line').map(
    (kind) => [kind, kindName(kind)] as const,
  );
  const SIZES = [
    ['widthInches', 'Width'],
    ['depthInches', 'Depth'],
  ] as const;
  const AXES = [
    ['x', 'Across', 'widthInches'],
    ['y', 'Down', 'heightInches'],
  ] as const;

  const numbers = $derived(
    Array.from({ length: Math.max(MOST_NUMBERS, piece.number ?? 0) + 1 }, (_, number) =>
      number === 0 ? ([null, 'None'] as const) : ([number, String(number)] as const),
    ),
  );

  const set = (verb: string, change: Partial<TerrainPiece>): void =>
    editor.change(verb, (before) => ({ ...before, ...change }));

  /** A building that already has the number takes this one's in exchange. */
  function renumber(number: number | null): void {
    const holders = editor.table.terrain.filter(
      (other) => other !== piece && number !== null && other.number === number,
    );
    const pieces = [{ ...piece, number }, ...holders.map((holder) => ({ ...holder, number: piece.number }))];
    editor.commit({ label: `Renumber ${titleOf(piece)}`, pieces });
  }
</script>

<div class={['naming', { numbered: piece.kind === 'building' }]}>
  <TextField
    label="Name"
    value={piece.name}
    maxLength={MAX_NAME_LENGTH}
    oncommit={(name) => set('Rename', { name })}
  />
  {#if piece.kind === 'building'}
    <SelectField label="Number" options={numbers} value={piece.number} onpick={renumber} />
  {/if}
  {#if piece.kind !== 'wall-line'}
    <SelectField
      label="Kind"
      options={KINDS}
      value={piece.kind}
      onpick={(kind) => editor.change('Change the kind of', (before) => asKind(before, kind))}
    />
  {/if}
</div>
<fieldset disabled={piece.locked}>
  {#each SIZES as [key, label] (key)}
    <LengthField
      {label}
      value={piece[key]}
      min={SMALLEST_PIECE_INCHES}
      max={LARGEST_PIECE_INCHES}
      oncommit={(inches) => editor.change('Resize', (before) => resized(before, { [key]: inches }))}
    />
  {/each}
  <LengthField
    label="Height"
    value={piece.heightInches}
    min={0}
    max={TALLEST_PIECE_INCHES}
    oncommit={(heightInches) => set('Change the height of', { heightInches })}
  />
  {#each AXES as [axis, label, length] (axis)}
    <LengthField
      {label}
      value={piece.centre[axis]}
      min={0}
      max={editor.table[length]}
      oncommit={(inches) => set('Move', { centre: { ...piece.centre, [axis]: inches } })}
    />
  {/each}
  <NumberField
    label="Angle (°)"
    value={Math.round(piece.rotationDegrees * 100) / 100}
    min={-720}
    max={720}
    oncommit={(degrees) => set('Turn', { rotationDegrees: wrappedDegrees(degrees) })}
  />
</fieldset>

<style>
  .naming,
  fieldset {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.25rem 0.3rem;
    margin: 0;
    padding: 0;
    border: 0;
  }
  .naming {
    grid-template-columns: minmax(0, 1fr) 7.2rem;
  }
  .numbered {
    grid-template-columns: minmax(0, 1fr) 3.7rem 5.3rem;
  }
  fieldset:disabled {
    opacity: 0.55;
  }
</style>
