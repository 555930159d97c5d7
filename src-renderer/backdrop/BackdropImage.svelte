<script lang="ts">
  import type { Table } from '../../src-core/skedaddle/battle-state';
  import { pictureUrl } from '../shell/pictures';

  /** Goes inside an SVG that is drawn in inches. */
  const { backdrop }: { backdrop: Table['backdrop'] } = $props();
  const picture = $derived(backdrop?.picture);
</script>

{#if backdrop && picture}
  {const { widthInches: width, heightInches: height } = $derived(backdrop)}
  {#await pictureUrl(picture) then href}
    {#if href}
      <image {href} {width} {height} preserveAspectRatio="none" />
    {:else}
      <text x={width / 2} y={width / 12} font-size={width / 16} text-anchor="middle" fill="var(--ink)">
        ⚠ Picture missing
      </text>
    {/if}
  {/await}
{/if}
