<script lang="ts">
  import { onMount, type Snippet, untrack } from 'svelte';
  import RefusalNotice from '../../../features/play/RefusalNotice.svelte';
  import { wordsToRedo } from '../../../features/play/undo-words';
  import UndoRedo from '../../../features/play/UndoRedo.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import type { DialogProps } from './dialog-props';
  import { keyOf } from '../../../ui/key-reader';

  interface Props extends DialogProps {
    title: string;
    widthRem: number;
    children: Snippet;
  }

  const { session, onclose, title, widthRem, children }: Props = $props();

  onMount(() => session.dismissRefusal());

  const pendingAtOpening = untrack(() => session.pending);

  // Real dice and questions are asked for on the screen behind.
  $effect(() => {
    if (session.pending && session.pending !== pendingAtOpening) onclose();
  });

  function redo(): void {
    if (wordsToRedo(session) !== null) session.redo();
  }

  function close(): void {
    session.dismissRefusal();
    onclose();
  }

  /** The screen's keys rest under a dialog, so the footer's are answered here. */
  function onkeydown(event: KeyboardEvent): void {
    const key = keyOf(event);
    const isTyping = event.target instanceof HTMLInputElement && event.target.type !== 'checkbox';
    const isChord = event.ctrlKey || event.metaKey;
    if (key === 'Escape' && session.refusal) session.dismiss();
    else if (isTyping) return;
    else if (isChord && (key === 'y' || (key === 'z' && event.shiftKey))) redo();
    else if (isChord && key === 'z') session.undo();
    else if (!isChord && key === 'a' && session.refusal?.waivable) session.allowAnyway();
    else return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
</script>

<svelte:window onkeydowncapture={onkeydown} />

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
