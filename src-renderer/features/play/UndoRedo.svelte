<script lang="ts">
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { AnySession } from '../../services/game-session.svelte';
  import { bindKeys } from '../../ui/keys';
  import { inChosenUnits } from '../../ui/units.svelte';

  const { session }: { session: AnySession } = $props();
  const undoText = $derived(session.undoLabel ? `Undo: ${inChosenUnits(session.undoLabel)}` : 'Undo');
  const redoText = $derived(session.redoLabel ? `Redo: ${inChosenUnits(session.redoLabel)}` : 'Redo');

  const undo = (): void => session.undo();
  const redo = (): void => session.redo();

  $effect(() => bindKeys({ '$mod+z': undo, '$mod+Shift+z': redo, '$mod+y': redo }));
</script>

<button class="quiet" disabled={!session.undoLabel} title={undoText} onclick={undo}>
  <Undo /><span class="truncate">{undoText}</span>
</button>
<button class="quiet" disabled={!session.redoLabel} title={redoText} onclick={redo}>
  <Redo /><span class="truncate">{redoText}</span>
</button>

<style>
  button {
    /* The labels give way before the game's title does. */
    flex-shrink: 100000;
    min-width: 5.2rem;
    max-width: 18rem;
  }
</style>
