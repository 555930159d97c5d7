<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, children }: { title: string; children: Snippet } = $props();
</script>

<div class="panel stack">
  <p class="display">{title}</p>
  <p class="soft">{@render children()}</p>
</div>

<style>
  div {
    padding: 3.5rem 2rem;
    text-align: center;
  }
  .display {
    font-size: 1.5rem;
  }
</style>
