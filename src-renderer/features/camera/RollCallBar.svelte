<script lang="ts">
  import { captureKeys } from '../../services/capture-keys';
  import { repeatable } from '../../ui/stray-input';
  import type { RollCall } from './roll-call.svelte';

  const { roll, ondone }: { roll: RollCall; ondone: () => void } = $props();

  const { called, index } = $derived(roll);
  const KEYS: Record<string, () => void> = {
    Escape: () => ondone(),
    Enter: () => ondone(),
    ' ': () => roll.goTo(index + 1),
    Backspace: () => roll.goTo(index - 1),
  };

  $effect(() => {
    if (!called) ondone();
  });
  $effect(() =>
    captureKeys(({ key, target }) => {
      if (target instanceof HTMLButtonElement && (key === ' ' || key === 'Enter')) return false;
      KEYS[key]?.();
      return key in KEYS;
    }),
  );
</script>

{#if called}
  <section class="row" aria-label="Click each miniature">
    <div class="grow">
      <h2 class="eyebrow">Miniature {index + 1} of {roll.ids.length}</h2>
      <p class="call truncate" role="status">
        Click <strong style:color={called.figure && `var(--side-${called.figure.colour}-text)`}>
          {called.name}
        </strong>
      </p>
      <p class="soft">Anywhere on the miniature will do.</p>
    </div>
    <button disabled={index === 0} onclick={() => roll.goTo(index - 1)} {@attach repeatable()}>Back</button>
    <button onclick={() => roll.goTo(index + 1)} {@attach repeatable()}>Skip <kbd>Space</kbd></button>
    <button class="primary" onclick={ondone}>Done <kbd>Esc</kbd></button>
  </section>
{/if}

<style>
  section {
    height: 100%;
    padding: 0.6rem 1rem;
  }
  .call {
    font-size: 1.6rem;
  }
</style>
