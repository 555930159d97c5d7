<script lang="ts" generics="Item extends { id: string; name: string }">
  import { type Snippet, tick } from 'svelte';
  import { answerKey } from '../../ui/keys';

  interface Props {
    label: string;
    items: readonly Item[];
    selectedId: string | undefined;
    onselect: (item: Item) => void;
    onmove: (item: Item, toIndex: number) => void;
    onduplicate: (item: Item) => void;
    ondelete: (item: Item) => void;
    row: Snippet<[Item]>;
  }

  const { label, items, selectedId, onselect, onmove, onduplicate, ondelete, row }: Props = $props();

  let list: HTMLElement;
  let drag = $state<{ from: number; to: number } | null>(null);

  const selectedRow = (): HTMLElement | null => list.querySelector('[aria-selected=true]');

  $effect(() => {
    if (selectedId) selectedRow()?.scrollIntoView({ block: 'nearest' });
  });

  /** A row that moves or goes takes the focus with it, so the selected row takes it back. */
  function withSelected(act: (item: Item, index: number) => void): () => void {
    return () => {
      const index = items.findIndex(({ id }) => id === selectedId);
      const item = items[index];
      if (!item) return;
      act(item, index);
      void tick().then(() => list && selectedRow()?.focus());
    };
  }

  const keys = {
    ArrowUp: withSelected((item, index) => onselect(items[index - 1] ?? item)),
    ArrowDown: withSelected((item, index) => onselect(items[index + 1] ?? item)),
    'Alt+ArrowUp': withSelected((item, index) => onmove(item, index - 1)),
    'Alt+ArrowDown': withSelected((item, index) => onmove(item, index + 1)),
    '$mod+d': withSelected((item) => onduplicate(item)),
    Delete: withSelected((item) => ondelete(item)),
    Backspace: withSelected((item) => ondelete(item)),
  };

  function dragOver(event: DragEvent, index: number): void {
    if (!drag) return;
    event.preventDefault();
    drag.to = index;
  }

  function drop(): void {
    const item = drag && items[drag.from];
    if (drag && item) onmove(item, drag.to);
    drag = null;
  }
</script>

<div class="list" role="listbox" aria-label={label} bind:this={list}>
  {#each items as item, index (item.id)}
    <div
      role="option"
      aria-selected={item.id === selectedId}
      tabindex={item.id === selectedId ? 0 : -1}
      class={{
        lifted: drag?.from === index,
        above: drag?.to === index && index < drag.from,
        below: drag?.to === index && index > drag.from,
      }}
      draggable="true"
      onclick={() => onselect(item)}
      onkeydown={(event) => answerKey(keys, event)}
      ondragstart={() => (drag = { from: index, to: index })}
      ondragover={(event) => dragOver(event, index)}
      ondrop={drop}
      ondragend={() => (drag = null)}
    >
      {@render row(item)}
    </div>
  {/each}
</div>

<style>
  .list {
    flex: 1;
    min-height: 0;
    margin: -0.25rem;
    padding: 0.25rem;
    overflow: auto;
  }
  [role='option'] {
    position: relative;
    margin-bottom: 0.3rem;
    border: 1px solid transparent;
    border-radius: 0.6rem;
    background: var(--panel);
    cursor: pointer;
    user-select: none;
  }
  [role='option']:hover {
    background: var(--raised);
  }
  [role='option'][aria-selected='true'] {
    border-color: var(--accent-text);
    background: var(--accent-wash);
  }
  .lifted {
    opacity: 0.45;
  }
  .above {
    box-shadow: 0 -0.25rem 0 var(--accent-text);
  }
  .below {
    box-shadow: 0 0.25rem 0 var(--accent-text);
  }
</style>
