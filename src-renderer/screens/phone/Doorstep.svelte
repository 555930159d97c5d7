<script lang="ts">
  // Every screen before a seat is taken.
  import type { Snippet } from 'svelte';
  import SunsetTown from '../../ui/SunsetTown.svelte';

  const { heading, children }: { heading: string; children: Snippet } = $props();
</script>

<main>
  <header>
    <SunsetTown />
    <h1 class="display">Sidewinder</h1>
  </header>
  <section class="stack" aria-live="polite">
    <h2 class="display">{heading}</h2>
    {@render children()}
  </section>
</main>

<style>
  main {
    max-width: 34rem;
    margin: 0 auto;
  }
  header {
    position: relative;
    height: min(15rem, 36vh);
    padding-top: 1.5rem;
    text-align: center;
    isolation: isolate;
  }
  h1 {
    color: var(--accent-text);
    font-size: 2.5rem;
  }
  section {
    grid-template-columns: minmax(0, 1fr);
    padding: 1.1rem 1rem 2rem;
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: 1.4rem;
  }
</style>
