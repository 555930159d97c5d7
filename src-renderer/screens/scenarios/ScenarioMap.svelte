<script lang="ts">
  import type { RuleSet } from '../../../src-core/games/skedaddle/state/rule-set';
  import { rehearsalOf, withMarkerMoved } from '../../../src-core/games/skedaddle/scenario-drafts';
  import { isPlacedMarker } from '../../../src-core/games/skedaddle/scenario/markers';
  import type { Scenario } from '../../../src-core/games/skedaddle/scenario/definition';
  import { ROLES } from '../../../src-core/games/skedaddle/state/scenario-state';
  import { areasOf } from '../../features/battle-table/battlefield';
  import { backdropReady } from '../../services/backdrop-pictures';
  import { type Pen, readTheme, readyCanvas } from '../../table/paint/pen';
  import { paintAreas } from '../../table/paint/areas';
  import { paintScenery } from '../../table/paint/scenery';
  import { showLimit } from '../../ui/units.svelte';
  import MapHandle from './MapHandle.svelte';
  import ZoneHandles from './ZoneHandles.svelte';

  interface Props {
    rules: RuleSet;
    scenario: Scenario;
    /** With none, the markers cannot be moved. */
    onchange?: (scenario: Scenario) => void;
  }

  const { rules, scenario, onchange }: Props = $props();

  let roomWidth = $state(0);
  let roomHeight = $state(0);
  let previewZones = $state.raw<Scenario['zones']>();

  const battle = $derived(rehearsalOf(rules, scenario));
  const table = $derived(battle.table);
  const pixelsPerInch = $derived(Math.min(roomWidth / table.widthInches, roomHeight / table.heightInches));
  const size = $derived({
    width: table.widthInches * pixelsPerInch,
    height: table.heightInches * pixelsPerInch,
  });

  function paint(element: HTMLCanvasElement): void {
    const canvas = element.getContext('2d');
    if (!canvas || pixelsPerInch === 0) return;
    element.width = size.width * devicePixelRatio;
    element.height = size.height * devicePixelRatio;
    canvas.scale(devicePixelRatio, devicePixelRatio);
    readyCanvas(canvas);
    const origin = { x: 0, y: 0 };
    const pen: Pen = {
      canvas,
      viewport: { origin, pixelsPerInch },
      theme: readTheme(),
      size,
      room: { ...origin, ...size },
    };
    paintScenery(pen, table);
    const play = battle.scenario;
    const previewed = play && previewZones && { ...play, terms: { ...play.terms, zones: previewZones } };
    paintAreas(pen, areasOf(previewed ? { ...battle, scenario: previewed } : battle));
  }

  let pictureCount = $state(0);
  $effect(() => void backdropReady(table).then(() => pictureCount++));
</script>

<div class="room" bind:clientWidth={roomWidth} bind:clientHeight={roomHeight}>
  <div class="table" style:width="{size.width}px" style:height="{size.height}px">
    <div
      role="img"
      aria-label="The set-up, on a table of {showLimit(table.widthInches)} by {showLimit(table.heightInches)}"
    >
      {#key table.backdrop && pictureCount}<canvas {@attach paint}></canvas>{/key}
    </div>
    {#each onchange ? table.terrain.filter(isPlacedMarker) : [] as marker (marker.id)}
      <MapHandle
        name={marker.name}
        look="ring"
        at={marker.centre}
        {pixelsPerInch}
        onmove={(to) => onchange?.(withMarkerMoved(scenario, table, marker.id, to))}
      />
    {/each}
    {#if onchange && scenario.deployment === 'zones' && scenario.zones}
      {const zones = $derived(scenario.zones)}
      {#each ROLES as role (role)}
        <ZoneHandles
          {role}
          zone={zones[role]}
          {table}
          {pixelsPerInch}
          onpreview={(zone) => (previewZones = zone ? { ...zones, [role]: zone } : undefined)}
          onchange={(zone) => onchange({ ...scenario, zones: { ...zones, [role]: zone } })}
        />
      {/each}
    {/if}
  </div>
</div>

<style>
  .room {
    position: relative;
    height: 100%;
  }
  .table {
    position: absolute;
    inset: 0 0 auto;
    margin-inline: auto;
  }
  [role='img'],
  canvas {
    display: block;
    width: 100%;
    height: 100%;
    border-radius: 0.3rem;
  }
</style>
