<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    heading: string;
    detail: string;
    /** The next thing to do. It takes the focus, so Enter does it. */
    action: string;
    onact: () => void;
    children?: Snippet;
  }

  const { heading, detail, action, onact, children }: Props = $props();
</script>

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
