<script lang="ts">
  import { type Side, SIDES } from '../../../../src-core/games/saloon/western-in-my-pocket/compass';
  import type { PlacedTile } from '../../../../src-core/games/saloon/western-in-my-pocket/state';
  import { tileArt } from './tile-art';

  const { tile, name }: { tile: Pick<PlacedTile, 'id' | 'region' | 'roads' | 'gate'>; name: string } =
    $props();

  const facing = (side: Side): string => `rotate(${SIDES.indexOf(side) * 90} 50 50)`;
  const labelWidth = $derived(Math.min(name.length * 6 + 10, 94));
</script>

<g class={tile.region}>
  <rect class="ground" x="0.7" y="0.7" width="98.6" height="98.6" rx="4" />
  <path class="tufts" d="M10 90l2-5 2 5 2-4M82 93l2-5 2 5 2-4M9 12l2-5 2 5M86 11l2-5 2 5" />
  {#each tile.roads as side (side)}
    <g transform={facing(side)}>
      <path class="road" d="M39 0h22v50a11 11 0 0 1-22 0z" />
      <path class="ruts" d="M45 1v40M55 1v40" />
    </g>
  {/each}
  {#each tileArt(tile.id) as [paint, path] (path)}<path class="art {paint}" d={path} />{/each}
  {#if tile.gate}<path class="art red" d="M50 1l9 9h-5v6h-8v-6h-5z" transform={facing(tile.gate)} />{/if}
  <rect class="plate" x={50 - labelWidth / 2} y="65" width={labelWidth} height="16" rx="3" />
  <text x="50" y="77.3">{name}</text>
</g>

<style>
  .town {
    --earth: color-mix(in srgb, var(--accent) 35%, var(--ink-soft));
  }
  .country {
    --earth: color-mix(in srgb, var(--accent) 42%, var(--side-green));
  }
  .ground {
    fill: var(--earth);
    stroke: var(--ink);
  }
  .road {
    fill: color-mix(in srgb, var(--parchment-shade) 82%, var(--accent));
  }
  .ruts,
  .tufts {
    fill: none;
    stroke: var(--ink-soft);
    opacity: 0.5;
  }
  .ruts {
    stroke-dasharray: 7 4;
  }
  .art {
    stroke: var(--ink);
    stroke-linejoin: round;
    stroke-width: 1.2;
  }
  .wood {
    fill: color-mix(in srgb, var(--ink-red) 40%, var(--ink-soft));
  }
  .rock {
    fill: color-mix(in srgb, var(--parchment) 40%, var(--ink-soft));
  }
  .dark,
  .plate {
    fill: var(--ink);
  }
  .pale,
  text {
    fill: var(--parchment);
  }
  .red {
    fill: var(--side-red);
  }
  .green {
    fill: var(--side-green);
  }
  .blue {
    fill: var(--side-blue);
  }
  .gold {
    fill: var(--accent);
  }
  text {
    font-size: 12.5px;
    font-weight: 650;
    text-anchor: middle;
  }
</style>
