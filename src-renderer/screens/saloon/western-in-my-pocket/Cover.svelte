<script lang="ts">
  import { pocketRules } from '../../../../src-core/games/saloon/western-in-my-pocket/rules';
  import { laidTile } from '../../../../src-core/games/saloon/western-in-my-pocket/roads';
  import TileFace from './TileFace.svelte';

  const rules = pocketRules();
  const ROWS: [id: string, quarterTurns: number][][] = [
    [
      ['church', 1],
      ['saloon', 0],
      ['mining-supply', 1],
      ['red-mesa', 0],
      ['mine', 1],
    ],
    [
      ['boarding-house', 1],
      ['office', 0],
      ['blacksmith', 1],
      ['corral', 3],
      ['barn', 0],
    ],
    [
      ['store', 0],
      ['water-tower', 0],
      ['doctor', 1],
      ['cactus-flats', 2],
      ['farmstead', 2],
    ],
  ];
</script>

<svg viewBox="95 35 310 220" preserveAspectRatio="xMidYMid slice">
  <g transform="rotate(-6 250 150)">
    {#each ROWS as row, y (y)}
      {#each row as [id, quarterTurns], x (id)}
        {const name = rules.tiles[id]?.name}
        {#if name}
          <g transform="translate({x * 100} {y * 100})">
            <TileFace tile={laidTile(rules, id, { x, y }, quarterTurns)} {name} />
          </g>
        {/if}
      {/each}
    {/each}
  </g>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
