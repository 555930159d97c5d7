<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import { TERRAIN_KINDS, type TerrainPiece } from '../../../../src-core/table/terrain';
  import { titleOf } from '../../../../src-core/table/terrain-naming';
  import { showLimit } from '../../../ui/units.svelte';
  import type { TerrainEditor } from './terrain-editor.svelte';

  const { editor }: { editor: TerrainEditor } = $props();
  const listId = $props.id();

  const pieces = $derived(
    [...editor.table.terrain].sort(
      (first, second) =>
        TERRAIN_KINDS.indexOf(first.kind) - TERRAIN_KINDS.indexOf(second.kind) ||
        (first.number ?? 0) - (second.number ?? 0),
    ),
  );
  const selected = $derived(new Set(editor.selected));
  let cursorId = $state<string>();
  let anchorId: string | undefined;

  /** Where the keys go on from: the last row picked here, unless the selection has since left it. */
  const cursor = $derived.by(() => {
    const picked = pieces.findIndex((piece) => piece.id === cursorId && selected.has(piece));
    return picked >= 0 ? picked : pieces.findIndex((piece) => selected.has(piece));
  });

  $effect(() => document.getElementById(`${listId}-${cursor}`)?.scrollIntoView({ block: 'nearest' }));

  function pick(piece: TerrainPiece | undefined, event: MouseEvent | KeyboardEvent): void {
    if (!piece) return;
    const anchor = pieces.findIndex((other) => other.id === anchorId && selected.has(other));
    const [from, to] = [anchor >= 0 ? anchor : cursor, pieces.indexOf(piece)];
    const isRange = event.shiftKey && from >= 0;
    anchorId = isRange ? pieces[from]?.id : piece.id;
    cursorId = piece.id;
    editor.take({ tool: 'select' });
    if (isRange) editor.select(pieces.slice(Math.min(from, to), Math.max(from, to) + 1));
    else if (event.ctrlKey || event.metaKey) editor.toggle(piece);
    else editor.select([piece]);
  }

  function press(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    // Leaving the list hands the arrows to the selection.
    if (event.key === 'Enter') return event.currentTarget.blur();
    const row = { ArrowDown: cursor + 1, ArrowUp: cursor - 1, Home: 0, End: pieces.length - 1 }[event.key];
    if (row === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    pick(pieces[row], event);
  }
</script>

<section>
  <h2 class="eyebrow" id={listId}>Pieces on the table</h2>
  <ul
    role="listbox"
    tabindex="0"
    aria-labelledby={listId}
    aria-multiselectable="true"
    aria-activedescendant={cursor >= 0 ? `${listId}-${cursor}` : undefined}
    onkeydown={press}
  >
    {#each pieces as piece, row (piece.id)}
      <!-- svelte-ignore a11y_click_events_have_key_events (the list takes the keys) -->
      <li
        id="{listId}-{row}"
        class="row"
        role="option"
        aria-selected={selected.has(piece)}
        onclick={(event) => pick(piece, event)}
      >
        <span class="grow truncate">{titleOf(piece)}</span>
        {#if piece.locked}<Lock aria-label="locked" role="img" />{/if}
        <span class="soft">{showLimit(piece.centre.x)}, {showLimit(piece.centre.y)}</span>
      </li>
    {/each}
  </ul>
  {#if pieces.length === 0}<p class="soft">None yet. Choose one from the palette, or load a layout.</p>{/if}
</section>

<style>
  section {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    gap: 0.2rem;
    min-height: 5.6rem;
  }
  ul {
    margin: 0 -0.3rem;
    overflow-y: auto;
    font-size: 0.92rem;
    user-select: none;
  }
  li {
    padding: 0.08rem 0.3rem;
    border-radius: 0.3rem;
    cursor: pointer;
  }
  li:hover {
    background: var(--raised);
  }
  li[aria-selected='true'] {
    background: var(--accent-wash);
    font-weight: 650;
  }
  li .soft {
    font-size: 0.8rem;
    font-weight: 400;
  }
</style>
