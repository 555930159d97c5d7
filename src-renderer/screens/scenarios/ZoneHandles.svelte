<script lang="ts">
  import { type Point, pointAlong } from '../../../src-core/geometry/point';
  import { edgesOf } from '../../../src-core/geometry/polygon';
  import { keptOnTable } from '../../../src-core/games/skedaddle/state/pieces';
  import {
    type Role,
    SCENARIO_LIMITS,
    type Spot,
  } from '../../../src-core/games/skedaddle/state/scenario-state';
  import type { Table } from '../../../src-core/table/table';
  import MapHandle from './MapHandle.svelte';

  interface Props {
    role: Role;
    zone: Spot[];
    table: Table;
    pixelsPerInch: number;
    /** The zone as a drag would leave it, or null once it is let go. */
    onpreview: (zone: Spot[] | null) => void;
    onchange: (zone: Spot[]) => void;
  }

  const { role, zone, table, pixelsPerInch, onpreview, onchange }: Props = $props();

  const FEWEST_CORNERS = 3;

  const corners = $derived(
    zone.map(({ across, down }) => ({ x: across * table.widthInches, y: down * table.heightInches })),
  );

  /** Corners fall on whole inches, which a tape can find. */
  function withCorner(index: number, replaced: 0 | 1, to: Point): Spot[] {
    const { x, y } = keptOnTable(table, { x: Math.round(to.x), y: Math.round(to.y) });
    return zone.toSpliced(index, replaced, { across: x / table.widthInches, down: y / table.heightInches });
  }
</script>

{#each zone.length < SCENARIO_LIMITS.zoneCorners ? edgesOf(corners) : [] as [from, to], index (index)}
  <MapHandle
    name="side {index + 1} of the {role}’ zone"
    look="side"
    at={pointAlong(from, to, 0.5)}
    {pixelsPerInch}
    onpull={(spot) => onpreview(spot && withCorner(index + 1, 0, spot))}
    onmove={(spot) => onchange(withCorner(index + 1, 0, spot))}
  />
{/each}
{#each corners as at, index (index)}
  <MapHandle
    name="corner {index + 1} of the {role}’ zone"
    look="corner"
    {at}
    {pixelsPerInch}
    onpull={(spot) => onpreview(spot && withCorner(index, 1, spot))}
    onmove={(spot) => onchange(withCorner(index, 1, spot))}
    onremove={zone.length > FEWEST_CORNERS ? () => onchange(zone.toSpliced(index, 1)) : undefined}
  />
{/each}
