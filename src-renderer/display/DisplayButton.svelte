<script lang="ts">
  import Tv from '@lucide/svelte/icons/tv-minimal';

  let isChoosing = $state(false);
</script>

<button class="quiet" title="Show the battle on a TV or projector" onclick={() => (isChoosing = true)}>
  <Tv />Display
</button>
{#if isChoosing}
  {#await import('./DisplayDialog.svelte') then { default: DisplayDialog }}
    <DisplayDialog onclose={() => (isChoosing = false)} />
  {/await}
{/if}
