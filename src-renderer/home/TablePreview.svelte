<script lang="ts">
  import { counted } from '../../src-core/engine/words';
  import type { Layout } from '../../src-core/skedaddle/ready-town';
  import { outlineOf } from '../../src-core/skedaddle/terrain';

  const { layout }: { layout: Layout } = $props();
  const { widthInches: width, heightInches: height, terrain } = $derived(layout);
  const buildings = $derived(counted(terrain.filter(({ kind }) => kind === 'building').length, 'building'));
</script>

<svg
  viewBox="0 0 {width} {height}"
  role="img"
  aria-label="A table of {width} by {height} inches, with {buildings}"
>
  <!-- The inner svg clips roads at the table's edge. -->
  <svg {width} {height}>
    <rect {width} {height} fill="#d6bd8f" />
    {#each terrain as piece (piece.id)}
      <polygon
        class={piece.kind}
        points={outlineOf(piece)
          .map(({ x, y }) => `${x},${y}`)
          .join(' ')}
      />
    {/each}
    {#each layout.horses as { x, y }, index (index)}<ellipse
        cx={x}
        cy={y}
        rx="1"
        ry="0.5"
        fill="#3d2817"
      />{/each}
    {#each layout.snakes as { x, y }, index (index)}<path
        class="snake"
        d="M{x - 1} {y}q0.5 -1.2 1 0t1 0"
      />{/each}
  </svg>
</svg>

<style>
  [role='img'] {
    width: 100%;
    height: 11.5rem;
  }
  polygon {
    fill: #80603e;
  }
  .road {
    fill: #c7a873;
  }
  .cactus {
    fill: #6c8a52;
  }
  .building {
    fill: #a47b50;
    stroke: #452b18;
    stroke-width: 0.3;
  }
  .snake {
    fill: none;
    stroke: #3b5514;
    stroke-width: 0.4;
  }
</style>
