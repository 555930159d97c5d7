<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    title: string;
    text?: string;
    /** With none, it cannot be removed. */
    onremove?: () => void;
    children: Snippet;
  }

  const { label, title, text = '', onremove, children }: Props = $props();
</script>

<section aria-label={label}>
  <header class="row">
    <p class="grow"><strong>{title}.</strong> {text}</p>
    <button class="quiet" aria-label="Remove {label.toLowerCase()}" disabled={!onremove} onclick={onremove}>
      <Trash />
    </button>
  </header>
  {@render children()}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
    padding: 0.4rem 0.7rem 0.7rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
    overflow-wrap: anywhere;
  }
</style>
