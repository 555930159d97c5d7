<script lang="ts">
  import { pictureUrl } from '../../services/picture-source';

  const { picture, name }: { picture: string | null; name: string } = $props();

  const loading = $derived(picture === null ? null : pictureUrl(picture));
</script>

{#snippet silhouette()}
  <svg viewBox="0 0 64 64" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
    <path
      d="M23 11c3-2 6 1 9 1s6-3 9-1l3 12c5 0 8-1 11-4 0 6-6 9-13 10 0 7-2 11-5 13v3c10 2 18 6 20 19H7c2-13 10-17 20-19v-3c-3-2-5-6-5-13-7-1-13-4-13-10 3 3 6 4 11 4z"
    />
  </svg>
{/snippet}

{#await loading}
  {@render silhouette()}
{:then url}
  {#if url}<img src={url} alt="Portrait of {name}" draggable="false" />{:else}{@render silhouette()}{/if}
{/await}

<style>
  img,
  svg {
    display: block;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    background: var(--parchment-shade);
    object-fit: cover;
    fill: #a8936f;
  }
</style>
