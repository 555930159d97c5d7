<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { BattleSession } from '../battle/battle-controls.svelte';
  import { receiveFiles } from '../../services/file-inbox.svelte';
  import { backdropRequest } from './backdrop-request.svelte';
  import { pastedFile } from './pasted-file';

  /** Opens the dialog for a `BackdropButton`, or for a picture dropped or pasted anywhere on the screen. */
  const { session }: { session: BattleSession } = $props();

  function take(file: File | undefined): void {
    if (file && !document.querySelector('dialog[open]')) backdropRequest.open = { file };
  }

  function close(): void {
    backdropRequest.open = null;
  }

  receiveFiles('picture', take);
  onDestroy(close);
</script>

<svelte:window onpaste={(event) => take(pastedFile(event))} />

{#if backdropRequest.open}
  {#await import('./BackdropDialog.svelte') then { default: BackdropDialog }}
    <BackdropDialog {session} file={backdropRequest.open?.file} onclose={close} />
  {/await}
{/if}
