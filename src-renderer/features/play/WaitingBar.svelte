<script lang="ts">
  import DicePrompt from './DicePrompt.svelte';
  import type { AnySession } from '../../services/game-session.svelte';
  import QuestionPrompt from './QuestionPrompt.svelte';
  import RefusalNotice from './RefusalNotice.svelte';

  const { session }: { session: AnySession } = $props();

  let bar = $state<HTMLElement>();

  // A modal dialog makes the rest of the page inert, so the bar moves into it.
  $effect(() => {
    if (!bar) return;
    const shown = bar;
    [...document.querySelectorAll('dialog:modal')].at(-1)?.append(shown);
    shown.showPopover();
    return () => shown.remove();
  });
</script>

{#if session.refusal || session.pending}
  <div>
    <div class="panel" popover="manual" bind:this={bar}>
      {#if session.pendingRoll}<DicePrompt {session} />{:else if session.pendingQuestion}<QuestionPrompt
          {session}
        />{:else}<RefusalNotice {session} />{/if}
    </div>
  </div>
{/if}

<style>
  div:not(.panel) {
    display: contents;
  }
  .panel {
    inset: auto 0 1rem;
    width: min(52rem, 100vw - 2rem);
    margin: 0 auto;
    padding: 0.7rem 1rem;
    overflow: visible;
    border: 2px solid var(--accent);
    box-shadow: 0 0.5rem 2rem var(--shadow);
    color: inherit;
  }
</style>
