import { type Bounds, boundsOf } from '../geometry/bounds';
import { clippedLines } from '../geometry/clip';
import { pathLength, type Point } from '../geometry/point';
import { MAX_TABLE_INCHES, tableSchema } from '../table/table';
import { type TerrainPiece } from '../table/terrain';
import { makePiece, type PieceOutline, shapeThrough } from '../table/terrain-kinds';
import { limits } from '../reading/limits';
import { FileError } from '../reading/parse-file';
import type { VttMap } from './universal-vtt';
import { toExactUnits, toUnits, UNIT_MARKS, type Units } from '../geometry/units';

export const USUAL_CELL_INCHES = 1;

const OPENING_NAMES = { door: 'Door', window: 'Window' };

/** A map at a chosen scale. */
export interface VttTable {
  widthInches: number;
  heightInches: number;
  terrain: TerrainPiece[];
  /** Of the file's walls, before any is cut at the table's edge. */
  wallBounds: Bounds | null;
  notes: string[];
}

/** Drops the binary dust of 3 × 1.1. */
function rounded(inches: number): number {
  return Math.round(inches * 1e6) / 1e6 + 0;
}

/** Each run starts where the last one ended. */
function inRuns(line: Point[]): Point[][] {
  const edgesPerRun = limits.terrainPiecePoints - 1;
  return Array.from({ length: Math.ceil((line.length - 1) / edgesPerRun) }, (_, run) =>
    line.slice(run * edgesPerRun, (run + 1) * edgesPerRun + 1),
  );
}

function tableSizeOf(
  map: VttMap,
  cellInches: number,
  units: Units,
): { widthInches: number; heightInches: number } {
  const size = {
    widthInches: rounded(map.widthCells * cellInches),
    heightInches: rounded(map.heightCells * cellInches),
  };
  if (tableSchema.pick({ widthInches: true, heightInches: true }).safeParse(size).success) return size;
  // A cell's size is typed, so a tenth is too coarse for it.
  const mark = UNIT_MARKS[units];
  const length = (inches: number): string => `${units === 'inches' ? inches : toUnits(inches, units)}${mark}`;
  const longestCells = Math.max(map.widthCells, map.heightCells);
  const largestCell = Math.floor(toExactUnits(MAX_TABLE_INCHES / longestCells, units) * 100) / 100;
  const advice =
    toExactUnits(cellInches, units) > largestCell
      ? `${largestCell}${mark} a cell or less`
      : `more ${units} a cell`;
  throw new FileError(
    `At ${length(cellInches)} a cell, ${map.fileName} is ${length(size.widthInches)} by ${length(size.heightInches)}. ` +
      `A table’s sides run from ${length(1)} to ${length(MAX_TABLE_INCHES)}, so choose ${advice}.`,
  );
}

export function tableFromVtt(map: VttMap, cellInches: number, units: Units = 'inches'): VttTable {
  const size = tableSizeOf(map, cellInches, units);
  const edges: Bounds = { minX: 0, minY: 0, maxX: size.widthInches, maxY: size.heightInches };
  const inInches = (line: readonly Point[]): Point[] =>
    line.map(({ x, y }) => ({ x: rounded(x * cellInches), y: rounded(y * cellInches) }));
  const isOnTable = ({ x, y }: Point): boolean => x >= 0 && y >= 0 && x <= edges.maxX && y <= edges.maxY;
  const wallsAlong = (line: Point[], name: string): Omit<PieceOutline, 'id'>[] =>
    clippedLines(line, edges)
      .flatMap(inRuns)
      .map((run) => ({ kind: 'wall-line', name, ...shapeThrough(run) }));

  const walls = map.walls.map(inInches);
  const objects = map.objects.map(inInches);
  const portals = map.portals.map(({ ends }) => inInches(ends));
  const { heightInches, sight, cover, movement } = makePiece({
    id: '',
    kind: 'wall-line',
    centre: { x: 0, y: 0 },
  });
  const outlines: Omit<PieceOutline, 'id'>[] = [
    ...walls.flatMap((line) => wallsAlong(line, 'Wall')),
    ...objects.flatMap((line): Omit<PieceOutline, 'id'>[] =>
      line.length > 2 && line.length <= limits.terrainPiecePoints && line.every(isOnTable)
        ? [{ kind: 'rock', name: 'Object', heightInches, sight, cover, movement, ...shapeThrough(line) }]
        : wallsAlong(line.length > 2 ? [...line, ...line.slice(0, 1)] : line, 'Object'),
    ),
    ...map.openings.flatMap(({ ends, kind, open }): Omit<PieceOutline, 'id'>[] => {
      const line = inInches(ends);
      const widthInches = pathLength(line);
      if (widthInches === 0) return [];
      const openings = [{ kind, edge: 0, share: 0.5, widthInches, open }];
      return [{ kind: 'wall-line', name: OPENING_NAMES[kind], ...shapeThrough(line), openings }];
    }),
  ];
  if (outlines.length > limits.terrainPieces) {
    throw new FileError(
      `${map.fileName} has ${outlines.length} walls, objects and doors, past the limit of ${limits.terrainPieces}.`,
    );
  }
  const staysOnTable = [...walls, ...objects, ...portals].flat().every(isOnTable);
  return {
    ...size,
    terrain: outlines.map((outline, index) =>
      makePiece({ ...outline, id: `map-${index + 1}`, traced: map.picture !== null }),
    ),
    wallBounds: boundsOf(walls.flat()),
    notes: [...map.notes, ...(staysOnTable ? [] : ['What reaches past the map’s edge is cut off there.'])],
  };
}
