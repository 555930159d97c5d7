<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Lock from '@lucide/svelte/icons/lock';
  import VectorSquare from '@lucide/svelte/icons/vector-square';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { isWalled, type TerrainPiece } from '../../../../src-core/table/terrain';
  import { titleOfAll } from '../../../../src-core/table/terrain-naming';
  import { TALLEST_PIECE_INCHES } from '../../../../src-core/table/terrain-shaping';
  import LengthField from '../../../ui/LengthField.svelte';
  import MarkTag from '../../../ui/MarkTag.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import CornerFields from './CornerFields.svelte';
  import DamageFields from './DamageFields.svelte';
  import OpeningList from './OpeningList.svelte';
  import PieceFields from './PieceFields.svelte';
  import type { TerrainEditor } from './terrain-editor.svelte';

  const { editor }: { editor: TerrainEditor } = $props();
  const { selected, only } = $derived(editor);
  const isLocked = $derived(editor.unlocked.length === 0);

  const SETTINGS = [
    { key: 'sight', label: 'Sight', names: { clear: 'Clear', blocks: 'Blocks' } },
    { key: 'cover', label: 'Cover', names: { none: 'None', soft: 'Soft', hard: 'Hard' } },
    {
      key: 'movement',
      label: 'Movement',
      names: { open: 'Open', difficult: 'Difficult', impassable: 'Impassable' },
    },
  ] as const;

  /** Undefined where the selected pieces differ. */
  function shared<Key extends keyof TerrainPiece>(key: Key): TerrainPiece[Key] | undefined {
    const value = selected[0]?.[key];
    return selected.every((piece) => piece[key] === value) ? value : undefined;
  }

  function switchCorners(): void {
    editor.take({ tool: 'select' });
    editor.editingCorners = !editor.editingCorners;
  }
</script>

<section aria-label="Inspector">
  {#if only}
    <PieceFields {editor} piece={only} />
  {:else}
    <h2 class="eyebrow">{titleOfAll(selected)} selected</h2>
    <LengthField
      label="Height of all"
      value={shared('heightInches') ?? NaN}
      min={0}
      max={TALLEST_PIECE_INCHES}
      oncommit={(heightInches) =>
        editor.change('Change the height of', (piece) => (piece.locked ? piece : { ...piece, heightInches }))}
    />
  {/if}
  <div class="settings">
    <div class="mark"><MarkTag mark="house" /></div>
    {#each SETTINGS as { key, label, names } (key)}
      <span class="soft" aria-hidden="true">{label}</span>
      <Segmented
        {label}
        options={Object.entries(names).map(([value, name]) => ({ value, name }))}
        value={shared(key) ?? ''}
        onchange={(value) => editor.change(`Change the ${key} of`, (piece) => ({ ...piece, [key]: value }))}
      />
    {/each}
  </div>
  {#if editor.table.backdrop || selected.some(({ traced }) => traced)}
    <label class="check soft">
      <input
        type="checkbox"
        checked={shared('traced') === true}
        onchange={({ currentTarget: { checked: traced } }) =>
          editor.change(traced ? 'Outline' : 'Paint', (piece) => ({ ...piece, traced }))}
      />
      Outline only, to show the picture
    </label>
  {/if}
  <div class="actions">
    <button
      title="Edit corners (double click)"
      disabled={!only || isLocked}
      aria-pressed={editor.editingCorners}
      onclick={switchCorners}
    >
      <VectorSquare />Corners
    </button>
    <button title="Duplicate (Ctrl+D)" onclick={() => editor.duplicate()}><Copy />Duplicate</button>
    <button title="Lock (K)" aria-pressed={isLocked} onclick={() => editor.switchLock()}><Lock />Lock</button>
    <button title="Delete (Del)" disabled={isLocked} onclick={() => editor.removeSelected()}>
      <Trash />Delete
    </button>
  </div>
  {#if only && editor.editingCorners && !isLocked}<CornerFields {editor} piece={only} />{/if}
  {#if only && isWalled(only)}<OpeningList {editor} piece={only} />{/if}
  {#if only?.kind === 'building'}<DamageFields {editor} piece={only} />{/if}
</section>

<style>
  section {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.45rem;
    margin: 0 -0.3rem;
    padding: 0.5rem 0.3rem 0.2rem;
    overflow-y: auto;
    border-top: 1px solid var(--line);
    font-size: 0.92rem;
  }
  section :global(:is(.field > span, .settings > span)) {
    font-size: 0.76rem;
    white-space: nowrap;
  }
  section :global(.field > input) {
    width: 100%;
    padding: 0.2rem 0.35rem;
  }
  section :global(.field > select) {
    height: 1.72rem;
  }
  .mark {
    position: absolute;
    top: 0;
    right: 0;
  }
  .settings {
    position: relative;
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.2rem 0.4rem;
    align-items: center;
  }
  .settings :global(label) {
    padding-inline: 0.4rem;
    font-size: 0.85rem;
  }
  .actions {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 0.25rem;
  }
  .actions button {
    flex-direction: column;
    gap: 0.1rem;
    padding: 0.25rem 0 0.15rem;
    font-size: 0.8rem;
  }
</style>
