<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Battle } from '../../../../src-core/games/skedaddle/state/battle-state';
  import type { PackPart } from '../../../../src-core/print/pack/parts';
  import { app } from '../../../services/app-state.svelte';
  import type PrintPackDialog from './PrintPackDialog.svelte';

  interface Props extends HTMLButtonAttributes {
    /** Called on a click, so that nothing is worked out or loaded before. */
    battle: () => Battle | Promise<Battle>;
    /** What is ticked at first, in place of the usual parts. */
    only?: PackPart[];
    note?: string;
    children: Snippet;
  }

  const { battle, only, note, children, ...button }: Props = $props();

  let opened = $state.raw<{ Dialog: typeof PrintPackDialog; printed: Battle }>();

  function open(): Promise<void> {
    return app.reporting('The print pack could not be made', async () => {
      const [{ default: Dialog }, printed] = await Promise.all([
        import('./PrintPackDialog.svelte'),
        battle(),
      ]);
      opened = { Dialog, printed };
    });
  }
</script>

<button {...button} onclick={open}>{@render children()}</button>
{#if opened}
  <opened.Dialog battle={opened.printed} {only} {note} onclose={() => (opened = undefined)} />
{/if}
