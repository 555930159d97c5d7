<script lang="ts">
  import type { Snippet } from 'svelte';
  import { keysAreResting } from '../../../ui/keys';

  interface Props {
    heading: string;
    detail: string;
    /** The next thing to do. It takes the focus, so Enter does it. */
    action: string;
    onact: () => void;
    children?: Snippet;
  }

  const { heading, detail, action, onact, children }: Props = $props();

  /** Enter is left to any other control that answers to it. */
  function actOnEnter(event: KeyboardEvent): void {
    const isTaken = event.target instanceof Element && event.target.matches('button, summary, a');
    if (event.key !== 'Enter' || isTaken || keysAreResting(event)) return;
    event.preventDefault();
    onact();
  }
</script>

<svelte:window onkeydown={actOnEnter} />

<div class="grow">
  <h2 class="display truncate">{heading}</h2>
  <p class="soft">{detail}</p>
</div>
{@render children?.()}
<button class="primary" onclick={onact} {@attach (button) => button.focus()}>
  {action} <kbd aria-hidden="true">Enter</kbd>
</button>

<style>
  h2 {
    color: var(--accent-text);
    font-size: 1.3rem;
  }
  .primary {
    padding: 0.8rem 1.3rem;
    font-size: 1.1rem;
  }
</style>
