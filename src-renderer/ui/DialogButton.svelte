<script lang="ts">
  import type { Component, Snippet } from 'svelte';

  interface Props {
    label: string;
    title?: string;
    /** Called at the first click, so that the dialog costs nothing at launch. */
    load: () => Promise<{ default: Component<{ onclose: () => void }> }>;
    children: Snippet;
  }

  const { label, title = label, load, children }: Props = $props();

  let isOpen = $state(false);
</script>

<button class="quiet" aria-label={label} {title} onclick={() => (isOpen = true)}>{@render children()}</button>
{#if isOpen}
  {#await load() then { default: Dialog }}
    <Dialog onclose={() => (isOpen = false)} />
  {/await}
{/if}
