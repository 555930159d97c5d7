<script lang="ts">
  import Tv from '@lucide/svelte/icons/tv-minimal';

  let isChoosing = $state(false);
</script>

<button
  class="quiet"
  aria-label="Display"
  title="Show the battle on a TV or projector"
  onclick={() => (isChoosing = true)}
>
  <Tv /><span>Display</span>
</button>
{#if isChoosing}
  {#await import('./DisplayDialog.svelte') then { default: DisplayDialog }}
    <DisplayDialog onclose={() => (isChoosing = false)} />
  {/await}
{/if}

<style>
  @media (width < 1400px) {
    span {
      display: none;
    }
  }
</style>
