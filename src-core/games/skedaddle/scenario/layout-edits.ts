import type { Battle } from '../state/battle-state';
import type { Table } from '../../../table/table';
import type { Layout } from '../rules/ready-town';
import { withoutPlacedMarkers } from './markers';
import type { TableEdit } from '../by-hand/table-edits';

/** A battle's table as it stands, less the markers that belong to its scenario. */
export function layoutOfBattle({ table, horses, snakes }: Battle, name: string): Omit<Layout, 'mark'> {
  return {
    ...withoutPlacedMarkers(table),
    name,
    horses: horses.map(({ position }) => position),
    snakes: snakes.map(({ position }) => position),
  };
}

/** Locked pieces stay, and so do a scenario's markers, without which it could not be scored. */
export function clearingEdit(table: Table): TableEdit {
  const unlocked = withoutPlacedMarkers(table).terrain.filter(({ locked }) => !locked);
  return { label: 'Clear the terrain', removeIds: unlocked.map(({ id }) => id) };
}

/** Figures and animals stay where they are. */
export function loadingEdit(table: Table, layout: Table & { name: string }): TableEdit {
  const { name, widthInches, heightInches, backdrop, terrain } = layout;
  return {
    removeIds: withoutPlacedMarkers(table).terrain.map(({ id }) => id),
    label: `Lay out ${name}`,
    widthInches,
    heightInches,
    backdrop,
    put: terrain,
  };
}
