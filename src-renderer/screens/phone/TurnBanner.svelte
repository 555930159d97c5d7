<script lang="ts">
  import CardChip from '../../ui/CardChip.svelte';
  import type { Turn } from './whose-turn';

  const { turn }: { turn: Turn } = $props();
</script>

<div class={['row', { yours: turn.isYours }]} role="status" aria-label="Whose turn">
  {#if turn.card}<CardChip {...turn.card} />{/if}
  <!-- Other headings hold names, whose letters could each fetch another part of the display font. -->
  <strong class={['truncate', { display: turn.isYours }]}>{turn.heading}</strong>
  <span class="grow truncate">{turn.detail}</span>
</div>

<style>
  div {
    height: 2.75rem;
    padding: 0 0.8rem;
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }
  strong {
    max-width: 72%;
    font-size: 1.1rem;
  }
  span {
    text-align: right;
  }
  .yours {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--ink);
  }
</style>
