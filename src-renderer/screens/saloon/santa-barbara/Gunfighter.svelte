<script lang="ts">
  const { weapon, facesLeft }: { weapon: string; facesLeft: boolean } = $props();
</script>

<!-- Stands on the origin, 56 tall, in the colour of `--gang`. -->
<g transform="scale({facesLeft ? -1 : 1} 1)">
  <ellipse rx="16" ry="3.5" opacity="0.22" />
  <path d="M-7-22h14l3 19 4 3H5L0-15-5 0h-7z" />
  <path class="skin" d="M-5-49H6v7l-4 4h-7z" />
  <path class="coat" d="M-7-40H6l14 3v5L8-32l2 13-10 3-13-3z" />
  <path class="scarf" d="M-6-41H6l-3 7z" />
  <path d="M-14-51q5 3 8 1l1-7q5 2 10 0l2 7q4 2 8-1-2 5-14 5t-15-5z" />
  {#if weapon === 'revolver'}
    <path d="M19-39h13v2.5h-8l-2 6h-4z" />
  {:else if weapon === 'rifle'}
    <path d="M2-38l12-1h28v2H24l-9 2-12 3z" />
  {:else}
    <path d="M2-38l12-2h21v4.5H15L3-32z" />
  {/if}
</g>

<style>
  g {
    fill: var(--ink);
  }
  .coat {
    fill: var(--gang);
  }
  .skin {
    fill: color-mix(in srgb, var(--accent) 45%, var(--ink-soft));
  }
  .scarf {
    fill: var(--parchment);
  }
</style>
