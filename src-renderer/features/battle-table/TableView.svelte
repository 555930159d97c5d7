<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { counted } from '../../../src-core/words';
  import { bindKeys } from '../../ui/keys';
  import { RememberedSwitch } from '../../ui/remembered-switch.svelte';
  import { chosenUnits, showLimit } from '../../ui/units.svelte';
  import { TableController } from './table-controller';
  import type { TableViewProps } from './table-view';
  import TableToolbar from './TableToolbar.svelte';
  import type { ToolName } from './tool-host';
  import { repeatable } from '../../ui/stray-input';

  const PAN_STEP_PIXELS = 60;

  const props: TableViewProps = $props();

  let surface: HTMLDivElement;
  let reading: HTMLElement;
  let controller = $state.raw<TableController>();
  let tool = $state<ToolName>('select');
  const rings = new RememberedSwitch('all-rings');
  const sight = new RememberedSwitch('sight');
  const follow = new RememberedSwitch('follow');
  const allRings = $derived(rings.on && !props.readOnly && !props.editor);
  const showsSight = $derived(sight.on && !props.readOnly && !props.editor);
  const follows = $derived(follow.on && !props.readOnly && !props.editor);
  let canPin = $state(false);
  let groupSize = $state(0);

  const aiming = $derived(props.marks.aiming !== null);
  const editor = $derived(props.editor);
  const lastPinned = $derived(props.battle.rulers.at(-1));

  function showReading(text: string, hasRuler: boolean, picked: number): void {
    // eslint-disable-next-line svelte/no-dom-manipulating -- it changes at pointer rate
    if (reading.textContent !== text) reading.textContent = text;
    canPin = hasRuler;
    groupSize = picked;
  }

  onMount(() => {
    const created = new TableController(surface, props, showReading);
    controller = created;
    return () => created.destroy();
  });

  $effect(() => {
    const [table, shown, switches] = [controller, { ...props }, { allRings, showsSight }, chosenUnits()];
    untrack(() => table?.update(shown, switches));
  });

  $effect(() => {
    const [table, on] = [controller, follows];
    untrack(() => table?.setFollowing(on));
  });

  $effect(() => {
    // An editor that comes or goes changes the tool in hand too.
    const [table, name] = [controller, tool, editor];
    untrack(() => table?.takeTool(name));
  });

  $effect(() => {
    if (aiming || editor) {
      tool = 'select';
      return;
    }
    if (props.readOnly) return;
    const pan = (x: number, y: number) => (): void =>
      controller?.panBy({ x: x * PAN_STEP_PIXELS, y: y * PAN_STEP_PIXELS });
    return bindKeys({
      ArrowLeft: pan(1, 0),
      ArrowRight: pan(-1, 0),
      ArrowUp: pan(0, 1),
      ArrowDown: pan(0, -1),
    });
  });
</script>

<div class="table">
  <div
    class="surface"
    bind:this={surface}
    {@attach repeatable(() => props.battle)}
    data-testid="table"
    role="img"
    aria-label="Map of the table, {showLimit(props.battle.table.widthInches)} by {showLimit(
      props.battle.table.heightInches,
    )}"
  ></div>
  <TableToolbar
    bind:tool
    bind:allRings={rings.on}
    bind:showsSight={sight.on}
    bind:follows={follow.on}
    readOnly={props.readOnly}
    zoomOnly={editor !== undefined}
    onzoom={(factor) => controller?.zoomBy(factor)}
    onfit={() => controller?.fit()}
    oncamera={props.oncamera}
  />
  {#if groupSize > 0}
    <div class="hint">
      {counted(groupSize, 'piece')} picked. Drag one to place all. Shift-click adds; Esc lets go.
    </div>
  {:else if tool !== 'select'}
    <div class="hint row">
      {#if tool === 'place'}
        <span>Drag any piece to where it really stands, or a box round several. It costs no action.</span>
      {:else}
        <span>Drag, or click two points. W adds a waypoint.</span>
        {#if !props.readOnly}<button
            class="primary"
            disabled={!canPin}
            onclick={() => controller?.pinRuler()}
          >
            Pin ruler
          </button>{/if}
        {#if lastPinned && !props.readOnly}
          <button onclick={() => props.onunpinruler(lastPinned.id)}>Unpin last</button>
        {/if}
      {/if}
    </div>
  {:else if showsSight && !props.marks.activeId && !props.marks.selectedId}
    <div class="hint">Point at a figure, or drag it, to see what it sees.</div>
  {/if}
  <p class="visually-hidden" bind:this={reading} data-testid="table-reading" aria-live="polite"></p>
</div>

<style>
  .table {
    position: relative;
    width: 100%;
    height: 100%;
    overflow: hidden;
    background: var(--ground-deep);
    user-select: none;
  }

  .surface {
    position: absolute;
    inset: 0;
    touch-action: none;
  }

  .hint {
    position: absolute;
    bottom: 0.5rem;
    left: 50%;
    padding: 0.25rem 0.6rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--ground) 90%, transparent);
    font-size: 0.85rem;
    white-space: nowrap;
    translate: -50%;
    pointer-events: none;
  }

  .hint button {
    padding: 0.15rem 0.6rem;
    pointer-events: auto;
  }
</style>
