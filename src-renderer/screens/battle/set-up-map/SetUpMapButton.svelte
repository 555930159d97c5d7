<script lang="ts">
  import type { Battle } from '../../../../src-core/games/skedaddle/state/battle-state';

  const { battle }: { battle: Battle } = $props();

  let isOpen = $state(false);
</script>

<button onclick={() => (isOpen = true)}>Print set-up map…</button>
{#if isOpen}
  {#await import('./SetUpMapDialog.svelte') then { default: SetUpMapDialog }}
    <SetUpMapDialog {battle} onclose={() => (isOpen = false)} />
  {/await}
{/if}
