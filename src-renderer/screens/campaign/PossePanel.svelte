<script lang="ts">
  import type { Snippet } from 'svelte';

  const { name, note = '', children }: { name: string; note?: string; children: Snippet } = $props();
</script>

<section class="panel stack" aria-label={name}>
  <header class="row">
    <h2 class="display grow truncate">{name}</h2>
    <strong>{note}</strong>
  </header>
  {@render children()}
</section>

<style>
  section {
    gap: 0.5rem;
    padding: 0.7rem 0.9rem;
  }
  h2 {
    font-size: 1.15rem;
  }
  strong {
    color: var(--accent-text);
  }
</style>
