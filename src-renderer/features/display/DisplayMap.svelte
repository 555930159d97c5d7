<script lang="ts">
  import { onMount } from 'svelte';
  import type { Battle, Figure } from '../../../src-core/games/skedaddle/state/battle-state';
  import { tableMarks } from '../battle/table-marks';
  import { fitted, showing } from '../../table/viewport';
  import { centreOf, type Size } from '../../../src-core/geometry/box';
  import { Follower } from '../battle-table/follower';
  import { nothingLive, type Scene } from '../battle-table/scene';
  import { drawingOf } from '../battle-table/scene-drawing';
  import { TableStage } from '../../table/table-stage';
  import { tokensOf } from '../battle-table/tokens';
  import type { Pointing, View } from './messages';
  import { chosenUnits } from '../../ui/units.svelte';
  import { toUnits } from '../../../src-core/geometry/units';

  interface Props {
    battle: Battle;
    actor: Figure | undefined;
    pointing: Pointing | null;
    /** The computer's move. */
    announced: Partial<Scene['marks']> | undefined;
    realSize: View['realSize'];
    follows: boolean;
    onroom: (room: Size) => void;
  }

  const { battle, actor, pointing, announced, realSize, follows, onroom }: Props = $props();

  let surface: HTMLDivElement;
  let stage = $state.raw<TableStage>();
  let room = $state.raw({ x: 0, y: 0, width: 1, height: 1 });

  const table = $derived(battle.table);
  const tokens = $derived(tokensOf(battle));
  const marks = $derived(tableMarks(battle, { actor, selectedId: null, intent: null }));
  const scene: Scene = $derived.by(() => {
    const { ruler = null, drag = null, links = marks.links } = pointing ?? {};
    const live = { ...nothingLive(), ruler, drag };
    return { battle, tokens, marks: { ...marks, links, ...announced }, allRings: false, live };
  });

  onMount(() => {
    const lifetime = new AbortController();
    const created = new TableStage(surface, drawingOf(scene), lifetime.signal);
    stage = created;
    // After the stage's own observer. There is no toolbar here, so the map may run to the far edges.
    const resizes = new ResizeObserver(() => {
      const { x, y } = created.room;
      room = { x, y, width: surface.clientWidth - x, height: surface.clientHeight - y };
      onroom({ width: room.width, height: room.height });
    });
    resizes.observe(surface);
    return () => {
      resizes.disconnect();
      lifetime.abort();
    };
  });

  $effect(() => stage?.show(drawingOf(scene)));

  const inset = $derived({ ...room, width: room.width - room.x / 2, height: room.height - room.x / 2 });
  const follower = $derived(follows && !realSize ? new Follower() : undefined);

  $effect(() => {
    const viewport = realSize
      ? showing(realSize.centre, centreOf(room), realSize.pixelsPerInch)
      : fitted(table, inset);
    if (stage) stage.isRealSize = realSize !== null;
    stage?.moveViewport(viewport);
    follower?.restart();
  });

  $effect(() => {
    const view = stage && !realSize && follower?.nextView(scene, stage.viewport, inset);
    if (view) stage?.moveViewport(view);
  });
</script>

<div
  bind:this={surface}
  data-testid="table"
  role="img"
  aria-label="Map of the table, {toUnits(table.widthInches, chosenUnits())} by {toUnits(
    table.heightInches,
    chosenUnits(),
  )} {chosenUnits()}"
></div>

<style>
  div {
    position: absolute;
    inset: 0;
  }
</style>
