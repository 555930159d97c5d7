<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import RefusalNotice from '../../session/RefusalNotice.svelte';
  import UndoRedo from '../../shell/UndoRedo.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import type { DialogProps } from './dialog-props';

  interface Props extends DialogProps {
    title: string;
    widthRem: number;
    children: Snippet;
  }

  const { session, onclose, title, widthRem, children }: Props = $props();

  onMount(() => session.dismiss());

  // Real dice are asked for on the screen behind.
  $effect(() => {
    if (session.pendingRoll) onclose();
  });

  function close(): void {
    if (session.refusal) session.dismiss();
    onclose();
  }
</script>

<Dialog {title} {widthRem} onclose={close}>
  {@render children()}
  {#snippet footer()}
    {#if session.refusal}
      <RefusalNotice {session} />
    {:else}
      <div class="row grow"><UndoRedo {session} /></div>
      <button onclick={close}>Done <kbd aria-hidden="true">Esc</kbd></button>
    {/if}
  {/snippet}
</Dialog>
