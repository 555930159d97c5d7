<script lang="ts">
  const { rows }: { rows: string[][] } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (The keyboard must be able to scroll it.) -->
<section aria-label="Preview" tabindex="0">
  <table>
    <tbody>
      {#each rows as cells, row (row)}
        <tr>
          {#each cells as text, column (column)}<td class="truncate">{text}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  section {
    overflow: auto;
    border-radius: var(--radius);
    background: var(--parchment);
    color: var(--ink);
  }
  table {
    border-collapse: collapse;
  }
  td {
    max-width: 16rem;
    padding: 0.25rem 0.5rem;
    border: 1px solid var(--parchment-shade);
  }
  tr:first-child {
    font-weight: 700;
  }
</style>
