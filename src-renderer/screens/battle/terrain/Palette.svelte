<script lang="ts">
  import Panes from '@lucide/svelte/icons/grid-2x2';
  import DoorOpen from '@lucide/svelte/icons/door-open';
  import House from '@lucide/svelte/icons/house';
  import MousePointer from '@lucide/svelte/icons/mouse-pointer-2';
  import Pentagon from '@lucide/svelte/icons/pentagon';
  import Waypoints from '@lucide/svelte/icons/waypoints';
  import { TERRAIN_KINDS } from '../../../../src-core/table/terrain';
  import { kindName } from '../../../../src-core/table/terrain-naming';
  import { TOOLS } from './editor-keys';
  import type { Mode, TerrainEditor } from './terrain-editor.svelte';
  import { paintThumbnail } from './thumbnail';

  const { editor }: { editor: TerrainEditor } = $props();

  const ICONS = { V: MousePointer, B: House, S: Pentagon, L: Waypoints, D: DoorOpen, W: Panes };

  const isInHand = (mode: Mode): boolean => JSON.stringify(mode) === JSON.stringify(editor.mode);
</script>

<div class="tools" role="group" aria-label="Terrain tools">
  {#each TOOLS as { name, key, mode } (name)}
    {const Icon = $derived(ICONS[key])}
    <button
      title="{name} ({key})"
      aria-keyshortcuts={key}
      aria-pressed={isInHand(mode)}
      onclick={() => editor.take(mode)}
    >
      <Icon />{name}
    </button>
  {/each}
</div>
<div class="palette" role="group" aria-label="Palette">
  {#each TERRAIN_KINDS as kind (kind)}
    {const mode = $derived({ tool: 'place', kind } as const)}
    <button aria-pressed={isInHand(mode)} onclick={() => editor.take(mode)}>
      <canvas aria-hidden="true" {@attach (canvas) => paintThumbnail(canvas, kind)}></canvas>
      {kindName(kind)}
    </button>
  {/each}
</div>

<style>
  .tools,
  .palette {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.25rem;
  }
  .palette {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }
  button {
    flex-direction: column;
    gap: 0.1rem;
    padding: 0.3rem 0 0.2rem;
    font-size: 0.76rem;
    font-weight: 600;
    line-height: 1.15;
    white-space: nowrap;
  }
  .tools :global(.lucide-icon) {
    font-size: 1rem;
  }
  .palette button {
    padding: 0.15rem;
    font-size: 0.7rem;
    font-weight: 500;
    letter-spacing: -0.02em;
  }
  canvas {
    width: 100%;
    aspect-ratio: 3 / 2;
    border-radius: 0.3rem;
    background: var(--parchment-shade);
  }
</style>
