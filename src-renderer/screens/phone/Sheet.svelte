<script lang="ts">
  // What the player is asked, under the thumb. It is not modal, so the tabs stay there to look things up in.
  import type { Snippet } from 'svelte';

  const { label, children }: { label: string; children: Snippet } = $props();
</script>

<section class="stack" aria-label={label} aria-live="polite">{@render children()}</section>

<style>
  section {
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    max-height: 75%;
    padding: 0.8rem;
    overflow-y: auto;
    border-top: 3px solid var(--accent);
    border-radius: 1rem 1rem 0 0;
    background: var(--panel);
    box-shadow: 0 -0.5rem 1.5rem var(--shadow);
    animation: rise 0.3s ease-out;
  }
  /* It comes unbidden, so a tap that was already on its way answers nothing. */
  @keyframes rise {
    from {
      opacity: 0;
      transform: translateY(1rem);
      pointer-events: none;
    }
    to {
      pointer-events: none;
    }
  }
</style>
