<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import {
    bearingDegrees,
    distanceBetween,
    pointAlong,
    stepToward,
  } from '../../../../src-core/geometry/point';
  import { contains, type Segment } from '../../../../src-core/geometry/polygon';
  import {
    edgesOfPiece,
    type Opening,
    outlineOf,
    type TerrainPiece,
  } from '../../../../src-core/table/terrain';
  import { addOpening, NARROWEST_OPENING_INCHES, wallOf } from '../../../../src-core/table/terrain-openings';
  import { wrappedDegrees } from '../../../../src-core/table/terrain-shaping';
  import LengthField from '../../../ui/LengthField.svelte';
  import SelectField from '../../../ui/SelectField.svelte';
  import type { TerrainEditor } from './terrain-editor.svelte';

  const { editor, piece }: { editor: TerrainEditor; piece: TerrainPiece } = $props();

  const NAMES = { door: 'Door', window: 'Window' };
  const COMPASS = ['E', 'SE', 'S', 'SW', 'W', 'NW', 'N', 'NE'];

  /** Which way a building's wall faces, with north at the top of the table. */
  function facing(wall: Segment): string {
    const across = bearingDegrees(...wall) + 90;
    const isInward = contains(outlineOf(piece), stepToward(pointAlong(...wall, 0.5), across, 0.01));
    return COMPASS[Math.round(wrappedDegrees(across + (isInward ? 180 : 0)) / 45) % COMPASS.length] ?? '';
  }

  const walls = $derived(
    edgesOfPiece(piece).map(
      (wall, edge) =>
        [edge, piece.kind === 'building' ? `${edge + 1} ${facing(wall)}` : `${edge + 1}`] as const,
    ),
  );

  function nameOf({ kind }: Opening, index: number): string {
    return `${NAMES[kind]} ${piece.openings.slice(0, index + 1).filter((other) => other.kind === kind).length}`;
  }

  function add(kind: Opening['kind']): void {
    const index = piece.openings.length;
    editor.change(`Add a ${kind} to`, (before) => addOpening(before, kind));
    editor.part = { kind: 'opening', index };
  }
</script>

<div class="row adding">
  {#each ['door', 'window'] as const as kind (kind)}
    <button class="grow" onclick={() => add(kind)}><Plus />Add {kind}</button>
  {/each}
</div>
{#if piece.openings.length > 0}
  <div class="openings">
    <div class="opening soft" aria-hidden="true">
      {#each ['', 'Wall', 'Along', 'Width', 'Open'] as heading (heading)}<span>{heading}</span>{/each}
    </div>
    {#each piece.openings as opening, index (index)}
      {const name = $derived(nameOf(opening, index))}
      {const wallInches = $derived(distanceBetween(...wallOf(piece, opening)))}
      {const change = (verb: string, to: Partial<Opening>): void => editor.editOpening(verb, index, to)}
      <div
        class={['opening', { picked: editor.part?.kind === 'opening' && editor.part.index === index }]}
        role="group"
        aria-label={name}
        onfocusin={() => (editor.part = { kind: 'opening', index })}
      >
        <span>{name}</span>
        <SelectField
          hideLabel
          label="Wall"
          options={walls}
          value={opening.edge}
          onpick={(edge) => change('Move', { edge })}
        />
        <LengthField
          hideLabel
          label="Along the wall"
          value={opening.share * wallInches}
          min={0}
          max={wallInches}
          oncommit={(inches) => change('Move', { share: inches / wallInches })}
        />
        <LengthField
          hideLabel
          label="Opening width"
          value={opening.widthInches}
          min={NARROWEST_OPENING_INCHES}
          max={wallInches}
          oncommit={(widthInches) => change('Resize', { widthInches })}
        />
        <input
          type="checkbox"
          aria-label="Open"
          checked={opening.open}
          onchange={() => editor.switchOpening(index)}
        />
        <button
          class="quiet"
          aria-label="Remove {name}"
          onclick={() => editor.removePart({ kind: 'opening', index })}
        >
          <X />
        </button>
      </div>
    {/each}
  </div>
{/if}

<style>
  .adding {
    gap: 0.25rem;
  }
  .adding button {
    gap: 0.2rem;
    padding: 0.2rem;
  }
  .opening {
    display: grid;
    grid-template-columns: 3.8rem 3.9rem repeat(2, minmax(0, 1fr)) 1.2rem 1.2rem;
    gap: 0.2rem;
    align-items: center;
    padding: 0.08rem 0;
    border-radius: 0.3rem;
    font-size: 0.82rem;
    white-space: nowrap;
  }
  .opening.soft {
    font-size: 0.76rem;
  }
  .picked {
    background: var(--accent-wash);
  }
  .opening :global(input::-webkit-inner-spin-button) {
    display: none;
  }
  .opening .quiet {
    padding: 0.25rem 0;
  }
</style>
