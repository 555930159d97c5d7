<script lang="ts">
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { AnySession } from '../../services/game-session.svelte';
  import { bindKeys } from '../../ui/keys';
  import { showPhrase } from '../../ui/units.svelte';
  import type { Phrase } from '../../../src-core/geometry/phrase';
  import { wordsToRedo, wordsToUndo } from './undo-words';
  import { repeatable } from '../../ui/stray-input';

  const { session }: { session: AnySession } = $props();
  const toUndo = $derived(wordsToUndo(session));
  const toRedo = $derived(wordsToRedo(session));
  const undoText = $derived(titleOf('Undo', toUndo));
  const redoText = $derived(titleOf('Redo', toRedo));

  function titleOf(verb: string, words: Phrase | null): string {
    return words === null ? verb : `${verb}: ${showPhrase(words)}`;
  }

  const undo = (): void => session.undo();

  function redo(): void {
    if (toRedo !== null) session.redo();
  }

  $effect(() => bindKeys({ '$mod+z': undo, '$mod+Shift+z': redo, '$mod+y': redo }));
</script>

<button class="quiet" disabled={toUndo === null} title={undoText} onclick={undo} {@attach repeatable()}>
  <Undo /><span class="truncate">{undoText}</span>
</button>
<button class="quiet" disabled={toRedo === null} title={redoText} onclick={redo} {@attach repeatable()}>
  <Redo /><span class="truncate">{redoText}</span>
</button>

<style>
  button {
    display: grid;
    /* The labels give way before the game's title does, Redo's first, but each keeps its first word. */
    grid-template-columns: auto minmax(3.5em, max-content);
    flex-shrink: 100000;
    min-width: min-content;
    max-width: 18rem;
  }
  button + button {
    flex-shrink: 100000000;
  }
</style>
