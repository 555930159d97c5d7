<script lang="ts">
  import type { BackdropDraft } from './backdrop-draft.svelte';

  const { draft }: { draft: BackdropDraft } = $props();
</script>

<p class="soft" data-testid="lens-note">
  {#if draft.draggedBend !== null}
    The lens’s curve is as you dragged it.
  {:else if draft.foundBend}
    ✓ The lens’s curve is found and corrected.
  {:else}
    Edges curved? Drag a ◇ onto one.
  {/if}
</p>
