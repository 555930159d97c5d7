<script lang="ts">
  import Warning from '@lucide/svelte/icons/triangle-alert';
  import { showPhrase } from '../../ui/units.svelte';
  import { captureKeys } from '../../services/capture-keys';
  import type { AnySession } from '../../services/game-session.svelte';
  import { refusalPhrase } from '../../../src-core/engine/step';
  import { keyOf } from '../../ui/key-reader';

  const { session }: { session: AnySession } = $props();

  function takeKey(event: KeyboardEvent): boolean {
    const key = keyOf(event);
    if (session.refusal && key === 'Escape') session.dismiss();
    else if (session.refusal?.waivable && key === 'a') session.allowAnyway();
    else return false;
    return true;
  }

  $effect(() => captureKeys(takeKey));
</script>

{#if session.refusal}
  <div class="row notice" role="alert">
    <span class="sign"><Warning /></span>
    <p class="grow">{showPhrase(refusalPhrase(session.refusal))}</p>
    {#if session.refusal.waivable}
      <button class="primary" onclick={() => session.allowAnyway()}>
        Allow anyway <kbd aria-hidden="true">A</kbd>
      </button>
    {/if}
    <button onclick={() => session.dismiss()}>Dismiss <kbd aria-hidden="true">Esc</kbd></button>
  </div>
{/if}

<style>
  .notice {
    flex: 1;
    gap: 0.7rem;
    min-width: 0;
    height: 100%;
  }
  .sign {
    display: flex;
    color: var(--bad);
    font-size: 1.8rem;
  }
  p {
    font-size: 1.15rem;
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  button {
    flex: none;
    padding-block: 0.65rem;
  }
</style>
