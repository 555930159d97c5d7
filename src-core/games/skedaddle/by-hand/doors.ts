import type { Referee } from '../../../engine/game';
import { distanceBetween, type Point } from '../../../geometry/point';
import { nearestOnSegment, type Segment } from '../../../geometry/polygon';
import type { Battle } from '../state/battle-state';
import type { Table } from '../../../table/table';
import { type Footprint, footprintsNear, footprintsOf } from '../../../table/footprints';
import type { Opening, TerrainPiece } from '../../../table/terrain';
import { isLoneOpening, theName } from '../../../table/terrain-naming';
import { tell } from '../events/tell';

export interface DoorChange {
  pieceId: string;
  /** Among the piece's openings. */
  index: number;
  open: boolean;
}

/** A door or a window, and what a click on it would do. */
export interface Door {
  kind: Opening['kind'];
  segment: Segment;
  /** "Shut the door of the Saloon" */
  label: string;
  change: DoorChange;
}

function labelOf(piece: TerrainPiece, opening: Opening, open: boolean): string {
  const verb = open ? 'Open' : 'Shut';
  if (isLoneOpening(piece)) return `${verb} ${theName(piece).toLowerCase()}`;
  const alike = piece.openings.filter(({ kind }) => kind === opening.kind);
  const which = alike.length > 1 ? `${opening.kind} ${alike.indexOf(opening) + 1}` : `the ${opening.kind}`;
  return `${verb} ${which} of ${theName(piece)}`;
}

function doorsIn({ piece, spans }: Footprint): Door[] {
  return spans.flatMap(({ segment, opening }) => {
    if (!opening) return [];
    const change = { pieceId: piece.id, index: piece.openings.indexOf(opening), open: !opening.open };
    return { kind: opening.kind, segment, label: labelOf(piece, opening, change.open), change };
  });
}

function inchesTo({ segment }: Door, spot: Point): number {
  return distanceBetween(nearestOnSegment(segment, spot), spot);
}

function nearestFirst(footprints: readonly Footprint[], spot: Point): Door[] {
  return footprints.flatMap(doorsIn).sort((first, second) => inchesTo(first, spot) - inchesTo(second, spot));
}

export function doorsOf(table: Table): Door[] {
  return footprintsOf(table).flatMap(doorsIn);
}

export function doorOf(table: Table, { pieceId, index }: DoorChange): Door | undefined {
  return doorsOf(table).find(({ change }) => change.pieceId === pieceId && change.index === index);
}

export function doorsNearestTo(table: Table, spot: Point): Door[] {
  return nearestFirst(footprintsOf(table), spot);
}

export function doorAt(table: Table, spot: Point, reachInches: number): Door | undefined {
  const [door] = nearestFirst(footprintsNear(table, [spot, spot], reachInches), spot);
  return door && inchesTo(door, spot) <= reachInches ? door : undefined;
}

/** It copies the real table, so it costs no action and needs nobody near. */
export function setDoor(battle: Battle, referee: Referee, { pieceId, index, open }: DoorChange): void {
  const piece = battle.table.terrain.find(({ id }) => id === pieceId);
  const opening = piece?.openings[index];
  if (!piece || !opening) return referee.refuse('That door is not on the table.');
  opening.open = open;
  tell(referee, { kind: 'table-edited', label: labelOf(piece, opening, open), pieceIds: [pieceId] });
}
