<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { TEXT_FIELD } from './keys';

  interface Props {
    title: string;
    widthRem?: number;
    onclose: () => void;
    children: Snippet;
    footer?: Snippet;
  }

  const { title, widthRem = 34, onclose, children, footer }: Props = $props();

  let dialog: HTMLDialogElement;

  /** The `close` event comes a frame late, and would shut a dialog that a quick next key had opened. */
  function dismiss(): void {
    dialog.close();
    // The focus has gone back to the button that opened it, where Enter or Space would open it again.
    if (document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
    onclose();
  }

  /** The body takes the focus, so that a key meant for the screen presses nothing. A leading text field is ready to type in. */
  function open(element: HTMLDialogElement): void {
    element.showModal();
    const first = element.querySelector<HTMLElement>('button, input, select, textarea');
    if (first?.matches(TEXT_FIELD) && !element.querySelector('[autofocus]')) first.focus();
  }
</script>

<dialog
  aria-label={title}
  style:width="{widthRem}rem"
  oncancel={({ target }) => target === dialog && dismiss()}
  bind:this={dialog}
  {@attach open}
>
  <h2 class="display truncate">{title}</h2>
  <div class="body stack" tabindex="-1">{@render children()}</div>
  {#if footer}<footer class="row wrap">{@render footer()}</footer>{/if}
  <button class="quiet close" aria-label="Close" onclick={dismiss}><X /></button>
</dialog>

<style>
  dialog[open] {
    display: flex;
    flex-direction: column;
    max-width: calc(100vw - 2rem);
    max-height: calc(100vh - 2rem);
    padding: 0;
    border: 1px solid var(--line);
    border-top: 3px solid var(--accent);
    border-radius: 0.75rem;
    background: var(--panel);
    color: inherit;
    box-shadow: 0 1rem 3rem var(--shadow);
  }
  dialog::backdrop {
    background: var(--scrim);
  }
  h2 {
    flex: none;
    padding: 0.8rem 3rem 0.4rem 1.1rem;
    color: var(--accent-text);
    font-size: 1.3rem;
  }
  .body {
    padding: 0.4rem 1.1rem 1.1rem;
    overflow: auto;
    outline: none;
  }
  footer {
    justify-content: flex-end;
    padding: 0.7rem 1.1rem;
    border-top: 1px solid var(--line);
  }
  .close {
    position: absolute;
    top: 0.8rem;
    right: 0.7rem;
  }
</style>
