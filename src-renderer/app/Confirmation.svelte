<script lang="ts">
  const { text, onexpire }: { text: string; onexpire: () => void } = $props();

  const SHOWN_MS = 4000;

  // A popover, so that it shows above an open dialog.
  function showBriefly(element: HTMLElement): () => void {
    element.showPopover();
    const timer = setTimeout(onexpire, SHOWN_MS);
    return () => clearTimeout(timer);
  }
</script>

<p popover="manual" role="status" {@attach showBriefly}>✓ {text}</p>

<style>
  p {
    inset: auto 0 1rem;
    max-width: 50rem;
    margin: 0 auto;
    padding: 0.5rem 1rem;
    border: 0;
    border-radius: var(--radius);
    background: var(--parchment);
    box-shadow:
      var(--card-edge),
      0 0.4rem 1.2rem var(--shadow);
    color: var(--ink);
    font-weight: 600;
    overflow-wrap: anywhere;
    pointer-events: none;
  }
</style>
