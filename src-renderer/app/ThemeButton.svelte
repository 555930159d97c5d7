<script lang="ts">
  import SunMoon from '@lucide/svelte/icons/sun-moon';

  let isChoosing = $state(false);
</script>

<button class="quiet" aria-label="Theme" title="Dark or light theme" onclick={() => (isChoosing = true)}>
  <SunMoon />
</button>
{#if isChoosing}
  {#await import('./ThemeDialog.svelte') then { default: ThemeDialog }}
    <ThemeDialog onclose={() => (isChoosing = false)} />
  {/await}
{/if}
