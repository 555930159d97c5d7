<script lang="ts">
  import { heatOf } from '../../../src-core/games/skedaddle/computer/forecast-figures';
  import type { FallGrid } from '../../../src-core/games/skedaddle/computer/tally';
  import type { Layout } from '../../../src-core/games/skedaddle/rules/ready-town';
  import TablePreview from '../layouts/TablePreview.svelte';

  const { layout, falls }: { layout: Layout; falls: FallGrid } = $props();

  /** From a faint orange to a deep purple, which no terrain is painted in. */
  function colourOf(heat: number): string {
    return `hsl(${30 - 85 * heat} 100% ${52 - 27 * heat}% / ${0.9 * Math.sqrt(heat)})`;
  }

  /** A pixel for each cell, which the browser smooths. */
  const picture = $derived.by(() => {
    const { columns, rows } = falls;
    const element = Object.assign(document.createElement('canvas'), { width: columns, height: rows });
    const canvas = element.getContext('2d', { willReadFrequently: true });
    if (!canvas) return '';
    for (const [cell, heat] of heatOf(falls).entries()) {
      canvas.fillStyle = colourOf(heat);
      canvas.fillRect(cell % columns, Math.floor(cell / columns), 1, 1);
    }
    return element.toDataURL();
  });
</script>

<div style:--preview-height="{Math.min(28, (32 * layout.heightInches) / layout.widthInches)}rem">
  <TablePreview {layout}>
    <image href={picture} width={falls.columns * falls.cellInches} height={falls.rows * falls.cellInches} />
  </TablePreview>
</div>
<p class="row soft">
  Few
  <span
    class="grow"
    style:background="linear-gradient(90deg, {[0, 0.25, 0.5, 0.75, 1].map(colourOf).join()}),
    var(--parchment-shade)"
  ></span>
  Most
</p>

<style>
  p {
    font-size: 0.85rem;
  }
  span {
    height: 0.5rem;
    border-radius: 0.25rem;
  }
</style>
