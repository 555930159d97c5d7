<script lang="ts">
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { AnySession } from '../../services/game-session.svelte';
  import { bindKeys } from '../../ui/keys';
  import { showPhrase } from '../../ui/units.svelte';
  import { entryLabel, entryToRedo, entryToUndo, type HistoryEntry } from '../../../src-core/engine/history';

  const { session }: { session: AnySession } = $props();
  const undoText = $derived(titleOf('Undo', entryToUndo(session.timeline)));
  const redoText = $derived(titleOf('Redo', entryToRedo(session.timeline)));

  function titleOf(verb: string, entry: HistoryEntry | undefined): string {
    return entry ? `${verb}: ${showPhrase(entryLabel(entry))}` : verb;
  }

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
