<script lang="ts">
  import type { Snippet } from 'svelte';

  const { accept, onfile, children }: { accept: string; onfile: (file: File) => void; children: Snippet } =
    $props();

  let picker: HTMLInputElement;

  function take(): void {
    const file = picker.files?.[0];
    // Cleared, so that the same file can be picked again after correcting it.
    picker.value = '';
    if (file) onfile(file);
  }
</script>

<button type="button" onclick={() => picker.click()}>{@render children()}</button>
<input type="file" hidden {accept} bind:this={picker} onchange={take} />
