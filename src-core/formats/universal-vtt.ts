import { fromBase64 } from '@exodus/bytes/base64.js';
import { z } from 'zod';
import { counted } from '../words';
import { boundsOf } from '../geometry/bounds';
import { distanceBetween, type Point } from '../geometry/point';
import type { Segment } from '../geometry/polygon';
import { decodeText } from '../reading/decode-text';
import { checkSize, limits } from '../reading/limits';
import { FileError, parseFile } from '../reading/parse-file';
import { parseJson } from '../reading/parse-json';
import { checkPicture, type PictureFacts } from '../reading/picture-file';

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
  doors: { ends: Segment; open: boolean }[];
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
  return { ...checkPicture('The map’s picture', bytes), bytes };
}

/** The walls are worth having even where the picture cannot be used. */
function pictureOrNote(image: string | null | undefined): Pick<VttMap, 'picture' | 'notes'> {
  try {
    return { picture: image ? readPicture(image) : null, notes: [] };
  } catch (error) {
    return { picture: null, notes: [`${(error as Error).message} The map comes in without a picture.`] };
  }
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
  const file = parseFile(fileName, fileSchema, parseJson(fileName, decodeText(bytes)));
  const { map_origin: origin, map_size: givenSize, pixels_per_grid: cellPixels } = file.resolution;
  const fromCorner = ({ x, y }: Point): Point => ({ x: x - (origin?.x ?? 0), y: y - (origin?.y ?? 0) });
  const [walls = [], objects = []] = [file.line_of_sight, file.objects_line_of_sight].map((lines) =>
    lines?.map((line) => withoutRepeats(line.map(fromCorner))).filter((line) => line.length > 1),
  );
  const doors = (file.portals ?? [])
    .map(({ bounds: [from, to], closed }) => ({
      ends: [fromCorner(from), fromCorner(to)] as const,
      open: closed === false,
    }))
    .filter(({ ends }) => distanceBetween(...ends) > 0);
  const points = [...walls, ...objects, ...doors.map(({ ends }) => ends)].flat();
  if (points.length > limits.mapPoints) {
    throw new FileError(`${fileName} has ${points.length} points, past the limit of ${limits.mapPoints}.`);
  }

  const { picture, notes } = pictureOrNote(file.image);
  const widthless = (file.portals?.length ?? 0) - doors.length;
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
  return { fileName, widthCells: size.x, heightCells: size.y, walls, objects, doors, picture, notes };
}

/** "4 walls, 1 object, 2 doors and a picture". */
export function contentsOf({ walls, objects, doors, picture }: VttMap): string {
  const drawn = [
    counted(walls.length, 'wall'),
    counted(objects.length, 'object'),
    counted(doors.length, 'door'),
  ];
  return `${drawn.join(', ')} and ${picture ? 'a' : 'no'} picture`;
}
