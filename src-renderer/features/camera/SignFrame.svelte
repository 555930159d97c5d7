<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { cameraSwitch } from './camera-switch.svelte';

  interface Props {
    word: string;
    tone: 'good' | 'idle' | 'bad';
    reason?: string;
    children: Snippet;
  }

  const { word, tone, reason = '', children }: Props = $props();
</script>

<!-- A click leaves the focus where it was, so that Space and Enter still belong to the game. -->
<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<section aria-label="Camera" onmousedown={(event) => event.preventDefault()}>
  <div class="row">
    <span class={['word grow', tone]} data-testid="camera-sign">{word}</span>
    {@render children()}
    <button
      class="quiet"
      aria-label="Turn the camera off"
      title="Turn the camera off"
      onclick={() => cameraSwitch.turnOff()}
    >
      <X />
    </button>
  </div>
  <p role="status">{reason}</p>
</section>

<style>
  section {
    grid-area: camera;
    margin: 0.7rem 0.8rem 0;
    padding: 0.12rem 0.12rem 0.12rem 0.6rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    font-size: 0.88rem;
  }
  .row {
    gap: 0.15rem;
    white-space: nowrap;
  }
  .row :global(button) {
    padding: 0.25rem 0.4rem;
  }
  .row :global(button[aria-pressed='true']) {
    color: var(--accent-text);
  }
  .word {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    font-weight: 600;
  }
  .word::before {
    content: '';
    width: 0.6rem;
    height: 0.6rem;
    border: 2px solid var(--tone, var(--accent-text));
    border-radius: 50%;
  }
  .good {
    --tone: var(--good);
  }
  .bad {
    --tone: var(--bad);
  }
  .good::before,
  .bad::before {
    background: var(--tone);
  }
  p:not(:empty) {
    padding: 0.15rem 0.4rem 0.3rem 0;
    overflow-wrap: anywhere;
  }
</style>
