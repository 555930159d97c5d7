<script lang="ts">
  import { untrack } from 'svelte';
  import type { BattleSession } from '../../../features/battle/battle-controls.svelte';
  import WaitingBar from '../../../features/play/WaitingBar.svelte';
  import type { TableEditor } from '../../../features/battle-table/table-view';
  import { bindKeys } from '../../../ui/keys';
  import { bindEditorKeys } from './editor-keys';
  import { EditorSurface } from './editor-surface';
  import HintBar from './HintBar.svelte';
  import Inspector from './Inspector.svelte';
  import Palette from './Palette.svelte';
  import PieceList from './PieceList.svelte';
  import TableButtons from './TableButtons.svelte';
  import { TerrainEditor } from './terrain-editor.svelte';
  import { finishTracing } from './tools/trace-tool';

  interface Props {
    session: BattleSession;
    /** Hands over what takes the table's pointer, and takes it back on leaving. */
    oneditor: (editor: TableEditor | undefined) => void;
    onkeys: () => void;
    ondone: () => void;
  }

  const { session, oneditor, onkeys, ondone }: Props = $props();

  const editor = new TerrainEditor(untrack(() => session));
  const surface = new EditorSurface(editor);
  const isTracing = $derived(editor.corners.length > 0);
  const selection = $derived(editor.selected.map(({ id }) => id).join());

  $effect(() => {
    untrack(() => oneditor(surface));
    return () => oneditor(undefined);
  });
  $effect(() => bindEditorKeys(editor, surface));
  // At other times Enter belongs to whichever button has the focus.
  $effect(() => (isTracing ? bindKeys({ Enter: () => finishTracing(editor) }) : undefined));

  $effect(() => {
    // A drag began from a table and a tool that an undo or a key has now replaced.
    void [editor.table, editor.mode];
    untrack(() => surface.interrupt());
  });
  $effect(() => {
    const { selected, corners, part, editingCorners, placingDegrees, showingFigures } = editor;
    void [selected, corners, part, editingCorners, placingDegrees, showingFigures];
    untrack(() => surface.refresh());
  });
</script>

<svelte:window
  onkeyup={({ key }) => key.startsWith('Arrow') && surface.letGo()}
  onblur={() => surface.letGo()}
/>

<aside class="left" aria-label="Terrain">
  <div class="scrolling">
    <Palette {editor} />
    <TableButtons {session} />
  </div>
  <div class="row">
    <button class="primary grow" aria-keyshortcuts="Shift+T" onclick={ondone}>Done</button>
    <button class="quiet" aria-keyshortcuts="?" onclick={onkeys}>Keys</button>
  </div>
</aside>
<HintBar {editor} />
<aside class="right" aria-label="Pieces">
  <PieceList {editor} />
  <!-- Keyed, so that half-typed text never passes to another piece. -->
  {#key selection}
    {#if selection}<Inspector {editor} />{/if}
  {/key}
</aside>
<WaitingBar {session} />

<style>
  aside,
  .scrolling {
    display: flex;
    flex-direction: column;
    gap: 0.55rem;
    min-height: 0;
  }
  aside {
    padding: 0.7rem 0.8rem;
  }
  .left {
    grid-area: left;
  }
  .right {
    grid-area: right;
  }
  .scrolling {
    flex: 1;
    margin: -0.2rem;
    padding: 0.2rem;
    overflow-y: auto;
  }
</style>
