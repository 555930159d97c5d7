<script lang="ts">
  const { face, red, dim = false }: { face: string; red: boolean; dim?: boolean } = $props();
</script>

<span class={['chip truncate', { red, dim }]}>{face}</span>

<style>
  .chip {
    display: inline-block;
    flex: none;
    min-width: 2.3rem;
    max-width: 4.5rem;
    padding: 0.08rem 0.25rem;
    border-radius: 0.28rem;
    background: var(--parchment);
    box-shadow: var(--card-edge);
    color: var(--ink);
    font-size: 0.88rem;
    font-weight: 750;
    text-align: center;
    vertical-align: middle;
  }
  .red {
    color: var(--ink-red);
  }
  .dim {
    background: none;
    box-shadow: inset 0 0 0 1px var(--line);
    color: var(--text-soft);
    font-weight: 500;
  }
</style>
