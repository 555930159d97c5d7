import { fromBase64 } from '@exodus/bytes/base64.js';
import { z } from 'zod';
import { counted } from '../words';
import { type Bounds, boundsOf } from '../geometry/bounds';
import { clippedLines } from '../geometry/clip';
import { distanceBetween, type Point } from '../geometry/point';
import { legsOf } from '../geometry/polygon';
import { decodeText } from '../reading/decode-text';
import { checkSize, limits } from '../reading/limits';
import { FileError, parseFile } from '../reading/parse-file';
import { parseJson } from '../reading/parse-json';
import { checkPicture, isCutShort, type PictureFacts } from '../reading/picture-file';
import { openingsOf, type Portal, type VttOpening } from './universal-vtt-openings';

interface VttPicture extends PictureFacts {
  bytes: Uint8Array<ArrayBuffer>;
}

/** A Universal VTT file, in cells from its picture's top left corner. */
export interface VttMap {
  fileName: string;
  widthCells: number;
  heightCells: number;
  walls: Point[][];
  objects: Point[][];
  /** All that the file has, even past the edge of a cropped map. */
  portals: Portal[];
  /** The doors and windows that are on the table. */
  openings: VttOpening[];
  picture: VttPicture | null;
  notes: string[];
}

const COMMA = 0x2c;
/** A wall's point takes two, and each end of a door about four. */
const MOST_COMMAS_A_POINT = 5;

const numberSchema = z.union([z.number(), z.string().trim().regex(z.regexes.number).transform(Number)], {
  error: 'Expected a number',
});
const spotSchema = z.object({ x: numberSchema, y: numberSchema });
const linesSchema = z.array(z.array(spotSchema)).nullish();
const sizeSchema = numberSchema.pipe(z.number().positive());

const fileSchema = z.object({
  resolution: z.object(
    {
      map_origin: spotSchema.nullish(),
      map_size: z.object({ x: sizeSchema, y: sizeSchema }).nullish(),
      pixels_per_grid: numberSchema.nullish(),
    },
    { error: 'This is missing, so the file is not a Universal VTT map' },
  ),
  line_of_sight: linesSchema,
  objects_line_of_sight: linesSchema,
  portals: z
    .array(
      z.object({
        bounds: z.tuple([spotSchema, spotSchema], { error: 'A door needs its two ends' }),
        closed: z.union([z.boolean(), z.stringbool()], { error: 'Expected true or false' }).nullish(),
      }),
    )
    .nullish(),
  image: z.string().nullish(),
});

function readPicture(image: string): VttPicture {
  const base64 = image.replace(/^data:image\/\w+;base64,/, '').replace(/\s+/g, '');
  if (/[.:\\]/.test(base64)) {
    throw new FileError('The map names a picture file instead of holding one, and that is never opened.');
  }
  let bytes: VttPicture['bytes'];
  try {
    bytes = fromBase64(base64);
  } catch {
    throw new FileError('The map’s picture is damaged.');
  }
  const facts = checkPicture('The map’s picture', bytes);
  if (isCutShort(facts, bytes)) throw new FileError('The map’s picture is cut short.');
  return { ...facts, bytes };
}

export function withoutPictureNote(cause: string): string {
  return `${cause} The map comes in without a picture.`;
}

/** The walls are worth having even where the picture cannot be used. */
function pictureOrNote(image: string | null | undefined): Pick<VttMap, 'picture' | 'notes'> {
  try {
    return { picture: image ? readPicture(image) : null, notes: [] };
  } catch (error) {
    return { picture: null, notes: [withoutPictureNote((error as Error).message)] };
  }
}

/** The picture comes last and is nearly all of the file, so a copy that stopped early usually has every wall. */
function beforeUnfinishedPicture(text: string): string | null {
  const opened = text.lastIndexOf('"');
  const isUnfinished = /"image"\s*:\s*$/.test(text.slice(Math.max(0, opened - 40), opened));
  return isUnfinished ? `${text.slice(0, opened)}null}` : null;
}

function edgesOfMap({ widthCells, heightCells }: Pick<VttMap, 'widthCells' | 'heightCells'>): Bounds {
  return { minX: 0, minY: 0, maxX: widthCells, maxY: heightCells };
}

function openingsWithin(fileName: string, portals: Portal[], edges: Bounds): VttOpening[] {
  const within = portals.flatMap(({ ends, closed }) =>
    clippedLines(ends, edges)
      .flatMap(legsOf)
      .map((part) => ({ ends: part, closed })),
  );
  if (within.length > limits.terrainPieces)
    throw new FileError(`${fileName} has ${within.length} doors, past the limit of ${limits.terrainPieces}.`);
  return openingsOf(within);
}

function withoutRepeats(line: Point[]): Point[] {
  return line.filter((point, index) => index === 0 || distanceBetween(line[index - 1] ?? point, point) > 0);
}

/** Before parsing, which would take many seconds over the millions of points that fit in a file. */
function refuseCrowded(fileName: string, bytes: Uint8Array): void {
  let commas = 0;
  for (let at = bytes.indexOf(COMMA); at >= 0; at = bytes.indexOf(COMMA, at + 1)) {
    if (++commas > limits.mapPoints * MOST_COMMAS_A_POINT)
      throw new FileError(`${fileName} is past the limit of ${limits.mapPoints} points.`);
  }
}

export function readVttMap(fileName: string, bytes: Uint8Array): VttMap {
  checkSize(fileName, bytes.length, limits.mapBytes);
  refuseCrowded(fileName, bytes);
  const text = decodeText(bytes);
  const salvaged = beforeUnfinishedPicture(text);
  const file = parseFile(fileName, fileSchema, parseJson(fileName, salvaged ?? text));
  const { map_origin: origin, map_size: givenSize, pixels_per_grid: cellPixels } = file.resolution;
  const fromCorner = ({ x, y }: Point): Point => ({ x: x - (origin?.x ?? 0), y: y - (origin?.y ?? 0) });
  const [walls = [], objects = []] = [file.line_of_sight, file.objects_line_of_sight].map((lines) =>
    lines?.map((line) => withoutRepeats(line.map(fromCorner))).filter((line) => line.length > 1),
  );
  const portals = (file.portals ?? [])
    .map(({ bounds: [from, to], closed }) => ({
      ends: [fromCorner(from), fromCorner(to)] as const,
      closed: closed !== false,
    }))
    .filter(({ ends }) => distanceBetween(...ends) > 0);
  const points = [...walls, ...objects, ...portals.map(({ ends }) => ends)].flat();
  if (points.length > limits.mapPoints) {
    throw new FileError(`${fileName} has ${points.length} points, past the limit of ${limits.mapPoints}.`);
  }

  const { picture, notes } = pictureOrNote(file.image);
  if (salvaged)
    notes.push(withoutPictureNote('The file is cut short in its picture, and anything after that is lost.'));
  const widthless = (file.portals?.length ?? 0) - portals.length;
  if (widthless > 0) notes.push(`Left out: ${counted(widthless, 'door')} with no width.`);

  let size = givenSize;
  if (!size && picture && cellPixels && cellPixels > 0) {
    size = { x: picture.widthPixels / cellPixels, y: picture.heightPixels / cellPixels };
  } else if (!size) {
    const { maxX = 0, maxY = 0 } = boundsOf(points) ?? {};
    if (maxX <= 0 || maxY <= 0) {
      throw new FileError(`${fileName} has no map_size, and no picture or walls to take a size from.`);
    }
    size = { x: Math.ceil(maxX), y: Math.ceil(maxY) };
    notes.push('The map gives no size, so the table ends at its farthest walls.');
  }
  const cells = { widthCells: size.x, heightCells: size.y };
  const openings = openingsWithin(fileName, portals, edgesOfMap(cells));
  return { fileName, ...cells, walls, objects, portals, openings, picture, notes };
}

/** A cropped map's file holds the whole drawing, of which only this much is on the table. */
export function countsOnTable(map: VttMap): Record<'walls' | 'objects' | 'doors' | 'windows', number> {
  const reachesTable = (line: Point[]): boolean => clippedLines(line, edgesOfMap(map)).length > 0;
  const doors = map.openings.filter(({ kind }) => kind === 'door').length;
  return {
    walls: map.walls.filter(reachesTable).length,
    objects: map.objects.filter((line) => reachesTable([...line, ...line.slice(0, 1)])).length,
    doors,
    windows: map.openings.length - doors,
  };
}

/** "4 walls, 1 object, 2 doors, 1 window and a picture". */
export function contentsOf(map: VttMap): string {
  const { walls, objects, doors, windows } = countsOnTable(map);
  const drawn = [counted(walls, 'wall'), counted(objects, 'object'), counted(doors, 'door')];
  if (windows > 0) drawn.push(counted(windows, 'window'));
  return `${drawn.join(', ')} and ${map.picture ? 'a' : 'no'} picture`;
}
