<script lang="ts">
  import Doorstep from './Doorstep.svelte';

  /** A good connection is made well within this, and needs no advice. */
  const PATIENCE_MILLISECONDS = 5000;

  let isSlow = $state(false);

  $effect(() => {
    const timer = setTimeout(() => (isSlow = true), PATIENCE_MILLISECONDS);
    return () => clearTimeout(timer);
  });
</script>

<Doorstep heading="Calling the laptop…">
  {#if isSlow}
    <p>There is no answer yet, and this page keeps trying. Check that:</p>
    <ul class="stack">
      <li>this device is on the same wifi as the laptop;</li>
      <li>the laptop is awake, with the battle open and phones invited;</li>
      <li>its code has not changed since you scanned it.</li>
    </ul>
    <button onclick={() => location.reload()}>Load the page again</button>
  {/if}
</Doorstep>

<style>
  li {
    padding-left: 0.6rem;
    border-left: 3px solid var(--accent-text);
  }
</style>
