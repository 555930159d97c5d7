<script lang="ts">
  import {
    beside,
    type Cell,
    type Side,
    SIDES,
  } from '../../../../src-core/games/saloon/western-in-my-pocket/compass';
  import { type Exit, here, openRoads } from '../../../../src-core/games/saloon/western-in-my-pocket/roads';
  import { lookUp, type Region } from '../../../../src-core/games/saloon/western-in-my-pocket/rules';
  import type { PlacedTile, Pocket } from '../../../../src-core/games/saloon/western-in-my-pocket/state';
  import { countryOrigin, trailBetween, viewportOn } from './map-layout';
  import { STAR } from './tile-art';
  import TileFace from './TileFace.svelte';

  interface Props {
    pocket: Pocket;
    exits: Exit[];
    /** The drawn tile, as it is turned now. */
    preview: PlacedTile | null;
    showsWholeMap: boolean;
    ongo: (side: Side) => void;
    onturn: () => void;
  }

  const { pocket, exits, preview, showsWholeMap, ongo, onturn }: Props = $props();

  const TILE = 100;

  let widthPixels = $state(0);
  let heightPixels = $state(0);

  const current = $derived(here(pocket));
  const tiles = $derived(preview ? [...pocket.map, preview] : pocket.map);
  const frontier = $derived.by(() => {
    const cells: Record<Region, Cell[]> = { town: [], country: [] };
    for (const tile of pocket.map) {
      if (pocket.stacks[tile.region].length === 0) continue;
      cells[tile.region].push(...openRoads(tiles, tile).map((side) => beside(tile, side)));
    }
    for (const { kind, side } of exits)
      if (kind === 'alley') cells[current.region].push(beside(current, side));
    return cells;
  });
  const origin = $derived(countryOrigin(tiles, frontier));
  const viewport = $derived(
    viewportOn(
      [...tiles.map(spotOf), ...exits.map(destination)],
      showsWholeMap ? null : spotOf(current),
      widthPixels,
      heightPixels,
    ),
  );
  const scale = $derived(viewport.tilePixels / TILE);
  const trail = $derived.by(() => {
    const [smithy, corral] = pocket.map.filter(({ gate }) => gate);
    if (!smithy?.gate || !corral) return '';
    const unexplored = frontier.country.map((cell) => spotOf({ ...cell, region: 'country' }));
    const taken = [...tiles.map(spotOf), ...frontier.town, ...unexplored];
    return trailBetween(smithy, smithy.gate, spotOf(corral), taken)
      .map(({ x, y }) => `${(x + 0.5) * TILE},${(y + 0.5) * TILE}`)
      .join(' ');
  });

  function spotOf({ x, y, region }: Cell & { region: Region }): Cell {
    return region === 'town' ? { x, y } : { x: x + origin.x, y: y + origin.y };
  }

  function destination(exit: Exit): Cell {
    return exit.kind === 'known' ? spotOf(exit.to) : beside(spotOf(current), exit.side);
  }

  const at = ({ x, y }: Cell): string => `translate(${x * TILE}px, ${y * TILE}px)`;
  const nameOf = ({ id }: PlacedTile): string => lookUp(pocket.rules.tiles, id).name;
</script>

<!-- The map's clicks are shortcuts: the prompt has a button and a key for each. -->
<div class="map" bind:clientWidth={widthPixels} bind:clientHeight={heightPixels}>
  {#if scale > 0}
    <svg role="group" aria-label="Map">
      <g
        class="glides"
        style:transform="translate({widthPixels / 2}px, {heightPixels / 2}px) scale({scale}) {at({
          x: -viewport.x - 0.5,
          y: -viewport.y - 0.5,
        })}"
      >
        {#each tiles as tile (tile.id)}
          <g
            class="glides"
            style:transform={at(spotOf(tile))}
            role="img"
            aria-label="{nameOf(tile)}, roads {tile.roads.join(', ')}"
          >
            <title>{nameOf(tile)}. {lookUp(pocket.rules.tiles, tile.id).text}</title>
            <TileFace {tile} name={nameOf(tile)} />
          </g>
        {/each}
        <polyline class="trail bed" points={trail} />
        <polyline class="trail" points={trail} />
        {#each exits as exit (exit.side)}
          <g
            class="exit {exit.kind}"
            style:transform={at(destination(exit))}
            aria-hidden="true"
            onclick={() => ongo(exit.side)}
          >
            <title>
              {exit.kind === 'known'
                ? `${nameOf(exit.to)}. ${lookUp(pocket.rules.tiles, exit.to.id).text}`
                : 'Unexplored'}
            </title>
            <rect x="5" y="5" width="90" height="90" rx="4" />
            {#if exit.kind !== 'known'}
              <path d="M38 54l12-12 12 12" transform="rotate({SIDES.indexOf(exit.side) * 90} 50 48)" />
              <text x="50" y="77">{exit.kind === 'alley' ? 'Alley' : 'Explore'}</text>
            {/if}
          </g>
        {/each}
        <g
          class="glides sheriff"
          style:transform={at(spotOf(current))}
          role="img"
          aria-label="You are at {nameOf(current)}"
        >
          <rect x="1" y="1" width="98" height="98" rx="4" />
          <circle cx="17" cy="50" r="13" />
          <path d={STAR} transform="translate(17 50)" />
        </g>
        {#if preview}
          <rect
            class="preview"
            style:transform={at(spotOf(preview))}
            width="100"
            height="100"
            rx="4"
            aria-hidden="true"
            onclick={onturn}
          />
        {/if}
      </g>
    </svg>
  {/if}
</div>

<style>
  .map {
    position: relative;
    min-height: 0;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    user-select: none;
  }
  .glides {
    transition: transform 0.25s ease-out;
  }
  .trail {
    fill: none;
    stroke: var(--text-soft);
    stroke-dasharray: 10 7;
    stroke-width: 5;
    pointer-events: none;
  }
  .bed {
    stroke: var(--ground-deep);
    stroke-dasharray: none;
    stroke-linejoin: round;
    stroke-width: 9;
  }
  .exit,
  .preview {
    cursor: pointer;
    fill: transparent;
    stroke: var(--accent-text);
  }
  .exit rect {
    stroke-dasharray: 5 4;
    opacity: 0.55;
  }
  .known rect {
    opacity: 0;
  }
  .exit:hover rect {
    fill: color-mix(in srgb, var(--accent) 20%, transparent);
    opacity: 1;
  }
  .exit path {
    stroke-linecap: round;
    stroke-width: 4;
  }
  .exit text {
    fill: var(--text-soft);
    stroke: none;
    font-size: 12px;
    text-anchor: middle;
  }
  .preview {
    stroke-dasharray: 8 5;
    stroke-width: 4;
  }
  .sheriff {
    pointer-events: none;
  }
  .sheriff rect {
    fill: none;
    stroke: var(--accent-text);
    stroke-width: 2.5;
  }
  .sheriff circle {
    fill: var(--side-blue);
    stroke: var(--parchment);
    stroke-width: 2;
  }
  .sheriff path {
    fill: var(--accent);
  }
</style>
