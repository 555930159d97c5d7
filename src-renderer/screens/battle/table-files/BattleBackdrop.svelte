<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { BattleSession } from '../../../features/battle/battle-controls.svelte';
  import { backdropRequest } from './backdrop-request.svelte';
  import { pastedFile } from '../../../features/backdrop/pasted-file';
  import { receiveFile } from '../../../ui/receive-file.svelte';

  /** Opens the dialog for a `BackdropButton`, or for a picture dropped or pasted anywhere on the screen. */
  const { session, handed }: { session: BattleSession; handed?: File } = $props();

  function take(file: File | undefined): void {
    if (file && !document.querySelector('dialog[open]')) backdropRequest.open = { file };
  }

  function close(): void {
    backdropRequest.open = null;
  }

  receiveFile(() => handed, take);
  onDestroy(close);
</script>

<svelte:window onpaste={(event) => take(pastedFile(event))} />

{#if backdropRequest.open}
  {#await import('../../../features/backdrop/BackdropDialog.svelte') then { default: BackdropDialog }}
    <BackdropDialog {session} file={backdropRequest.open?.file} onclose={close} />
  {/await}
{/if}
