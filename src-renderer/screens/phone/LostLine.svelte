<script lang="ts">
  import WifiOff from '@lucide/svelte/icons/wifi-off';

  const { isLost, keepsSeat = false }: { isLost: boolean; keepsSeat?: boolean } = $props();

  /** A blip passes unremarked, and a long silence gets advice. */
  const STAGES_MILLISECONDS = [800, 12_000];

  let stage = $state(0);

  $effect(() => {
    stage = 0;
    if (!isLost) return;
    const timers = STAGES_MILLISECONDS.map((wait, index) => setTimeout(() => (stage = index + 1), wait));
    return () => timers.forEach(clearTimeout);
  });
</script>

<div role="status" aria-label="Connection">
  {#if stage > 0}
    <p class="row">
      <WifiOff />
      <span class="grow">
        <b>Finding the laptop again…</b>
        {#if keepsSeat}Your seat is kept.{/if}
        {#if stage > 1}Check that it is awake, and on the same wifi.{/if}
      </span>
    </p>
  {/if}
</div>

<style>
  p {
    padding: 0.45rem 0.8rem;
    background: var(--raised-hover);
    font-size: 0.95rem;
  }
</style>
