import { beside, type Cell, opposite, sameCell, type Side, SIDES, turned } from './compass';
import { lookUp, type Region, type Rules, type Tile } from './rules';
import type { PlacedTile, Placing, Pocket } from './state';

/** A way off a tile: to a known tile, down an open road, or through an alley where no open road is left. */
export type Exit = { side: Side; kind: 'known'; to: PlacedTile } | { side: Side; kind: 'road' | 'alley' };

type TileMap = readonly PlacedTile[];

export function here({ map, at }: Pocket): PlacedTile {
  const tile = map.find(({ id }) => id === at);
  if (!tile) throw new Error(`“${at}” is not on the map.`);
  return tile;
}

export function tileHere({ rules, at }: Pocket): Tile {
  return lookUp(rules.tiles, at);
}

export function laidTile(rules: Rules, id: string, cell: Cell, quarterTurns: number): PlacedTile {
  const { region, roads, gate } = lookUp(rules.tiles, id);
  return {
    id,
    region,
    ...cell,
    roads: roads.map((side) => turned(side, quarterTurns)),
    gate: gate ? turned(gate, quarterTurns) : null,
    spent: false,
  };
}

/** The ground beyond a gate is kept clear for the trail. */
function isFree(map: TileMap, region: Region, cell: Cell): boolean {
  return !map.some(
    (tile) =>
      tile.region === region &&
      (sameCell(tile, cell) || (tile.gate !== null && sameCell(beside(tile, tile.gate), cell))),
  );
}

export function openRoads(map: TileMap, tile: PlacedTile): Side[] {
  return tile.roads.filter((side) => isFree(map, tile.region, beside(tile, side)));
}

function joined(map: TileMap, tile: PlacedTile, side: Side): PlacedTile | undefined {
  if (side === tile.gate) return map.find(({ gate, region }) => gate !== null && region !== tile.region);
  const cell = beside(tile, side);
  const back = opposite(side);
  const other = map.find((placed) => placed.region === tile.region && sameCell(placed, cell));
  return tile.roads.includes(side) && other?.roads.includes(back) && other.gate !== back ? other : undefined;
}

export function exitsFrom({ map, stacks }: Pocket, tile: PlacedTile): Exit[] {
  return SIDES.flatMap((side): Exit[] => {
    const to = joined(map, tile, side);
    if (to) return [{ side, kind: 'known', to }];
    if (stacks[tile.region].length === 0 || !isFree(map, tile.region, beside(tile, side))) return [];
    if (tile.roads.includes(side)) return [{ side, kind: 'road' }];
    const anyOpen = map.some((other) => other.region === tile.region && openRoads(map, other).length > 0);
    return anyOpen ? [] : [{ side, kind: 'alley' }];
  });
}

export interface Placement {
  quarterTurns: number;
  tile: PlacedTile;
}

/** The different ways to lay the drawn tile so that one of its roads meets yours. */
export function placements(state: Pocket, { tileId, side }: Placing): Placement[] {
  const cell = beside(here(state), side);
  const back = opposite(side);
  const shape = ({ tile }: Placement): string => `${tile.roads.toSorted().join()} ${tile.gate}`;
  const fitting = SIDES.map((_, quarterTurns) => ({
    quarterTurns,
    tile: laidTile(state.rules, tileId, cell, quarterTurns),
  }))
    .filter(({ tile }) => tile.roads.includes(back) && tile.gate !== back)
    .filter((one, index, all) => all.findIndex((other) => shape(other) === shape(one)) === index);
  const clear = fitting.filter(
    ({ tile }) => !tile.gate || isFree(state.map, tile.region, beside(tile, tile.gate)),
  );
  return clear.length > 0 ? clear : fitting;
}
