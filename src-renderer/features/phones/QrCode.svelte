<script lang="ts">
  import { encode } from 'uqr';

  const { text, label }: { text: string; label: string } = $props();

  const { size, data } = $derived(encode(text, { ecc: 'M', border: 4 }));
  const squares = $derived(
    data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<!-- Black on white in either theme, which is what every camera reads. -->
<svg role="img" aria-label={label} viewBox="0 0 {size} {size}" shape-rendering="crispEdges">
  <rect width={size} height={size} fill="white" />
  <path d={squares} fill="black" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: var(--radius);
  }
</style>
