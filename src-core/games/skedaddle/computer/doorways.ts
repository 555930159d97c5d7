import { bearingDegrees, pointAlong, stepToward } from '../../../geometry/point';
import { crowInches } from '../../../table/route-obstacles';
import type { Table } from '../../../table/table';
import { type DoorChange, doorsOf } from '../by-hand/doors';
import type { Lattice } from './lattice';

/** A shut door as seen from one side, with no open way round to the other. */
export interface Doorway {
  change: DoorChange;
  near: number;
  far: number;
  inches: number;
}

/** By spot, a number that is the same for all that can be walked between. */
export function regionsOf({ links }: Lattice): Int32Array {
  const regions = new Int32Array(links.length).fill(-1);
  for (let first = 0; first < links.length; first++) {
    const waiting = [first];
    for (let spot = waiting.pop(); spot !== undefined; spot = waiting.pop()) {
      if (regions[spot] !== -1) continue;
      regions[spot] = first;
      for (const { to } of links[spot] ?? []) waiting.push(to);
    }
  }
  return regions;
}

export function doorwaysOf(table: Table, lattice: Lattice, regions: Int32Array): Doorway[] {
  const shut = doorsOf(table).filter(({ kind, change }) => kind === 'door' && change.open);
  return shut.flatMap(({ segment, change }) => {
    const beside = (turn: number): number =>
      lattice.spotAt(
        stepToward(pointAlong(...segment, 0.5), bearingDegrees(...segment) + turn, lattice.cellInches),
      );
    const [one, other] = [beside(90), beside(-90)];
    if (regions[one] === regions[other]) return [];
    const inches = crowInches(lattice.pointOf(one), lattice.pointOf(other));
    return [
      { change, near: one, far: other, inches },
      { change, near: other, far: one, inches },
    ];
  });
}
