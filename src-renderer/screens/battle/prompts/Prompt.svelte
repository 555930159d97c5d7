<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import type { BattleCommand } from '../../../../src-core/games/skedaddle/commands';
  import { captureKeys } from '../../../services/capture-keys';
  import type { BattleControls } from '../../../features/battle/battle-controls.svelte';
  import RulingButton from './RulingButton.svelte';
  import { keyOf } from '../../../ui/key-reader';

  interface Props {
    controls: BattleControls;
    name: string;
    /** What Enter gives. With none, the prompt can only be cancelled. */
    command?: BattleCommand;
    /** The command rolls dice, so the player may type them instead. */
    rolls?: boolean;
    cancellable?: boolean;
    /** The prompt's own keys. Says whether it used the key. */
    onkey?: (event: KeyboardEvent) => boolean;
    /** Called as the command is given. */
    ongive?: () => void;
    children: Snippet;
  }

  const {
    controls,
    name,
    command,
    rolls = false,
    cancellable = true,
    onkey,
    ongive,
    children,
  }: Props = $props();

  const realDice = $derived(controls.battle.chance.dice === 'real');

  function give(typeDice: boolean): void {
    if (!command) return;
    ongive?.();
    controls.session.run(command, { typeDice });
  }

  function takeKey(event: KeyboardEvent): boolean {
    const onOwnButton = event.target instanceof Element && event.target.matches('.prompt-frame button');
    if (event.key === 'Escape') controls.cancel();
    else if (event.key === 'Enter' && command && !onOwnButton) give(false);
    else if (keyOf(event) === 'i' && rolls) give(true);
    else return onkey?.(event) ?? false;
    return true;
  }

  $effect(() => captureKeys(takeKey));
</script>

<section class="prompt-frame" aria-label={name}>
  <div class="body grow">{@render children()}</div>
  {#if command}
    <div class="ways">
      <button class="primary" onclick={() => give(false)}>
        {rolls ? (realDice ? 'Enter dice' : 'Roll') : 'Confirm'}<kbd aria-hidden="true">Enter</kbd>
      </button>
      {#if rolls && !realDice}
        <button onclick={() => give(true)}>Type my dice<kbd aria-hidden="true">I</kbd></button>
      {/if}
    </div>
  {/if}
  <div class="corner-buttons">
    {#if cancellable}
      <button class="quiet cancel" aria-label="Cancel" title="Cancel (Esc)" onclick={() => controls.cancel()}>
        <X />
      </button>
    {/if}
    {#if rolls}<RulingButton {controls} />{/if}
  </div>
</section>

<style>
  section {
    display: flex;
    gap: 0.5rem;
    height: 100%;
    padding: 0.45rem 0.4rem 0.45rem 0.9rem;
  }
  .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: safe center;
    gap: 0.22rem;
    padding: 2px;
    overflow-y: auto;
  }
  .body :global(h2) {
    color: var(--accent-text);
    font-size: 1.15rem;
  }
  .body :global(:is(select, input)) {
    padding-block: 0.15rem;
  }
  .ways {
    display: grid;
    gap: 0.35rem;
    width: 9rem;
    padding-block: 0.25rem;
  }
  .ways button {
    justify-content: space-between;
    padding-inline: 0.65rem;
  }
  .corner-buttons {
    display: grid;
    align-content: space-between;
  }
  .cancel {
    padding: 0.3rem;
  }
</style>
