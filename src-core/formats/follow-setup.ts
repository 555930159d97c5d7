import { z } from 'zod';
import type { CameraSetup } from '../camera/camera-model';
import type { KnownTable } from '../camera/sighting';
import { LEAST_BEND, MOST_BEND } from '../geometry/lens';
import { type CornerFault, cornerFault } from '../geometry/perspective';
import { decodeText } from '../reading/decode-text';
import { limits } from '../reading/limits';
import { FileError, parseFile } from '../reading/parse-file';
import { parseJson } from '../reading/parse-json';
import { MAX_TABLE_INCHES } from '../table/table';

/** The first frame of a recording: where the table is in it, and who stands where. A piece's id is its name. */
export interface FollowSetup {
  camera: CameraSetup;
  table: KnownTable;
}

const LARGEST_PIECE_INCHES = 24;

const CORNER_FAULTS: Record<Exclude<CornerFault, 'mirrored'>, string> = {
  together: 'two are on the same spot',
  'in-line': 'three are in a line',
  crossed: 'two edges cross',
  dented: 'one is inside the other three',
};

const side = z.number().min(1).max(MAX_TABLE_INCHES);
const pieceLength = z.number().positive().max(LARGEST_PIECE_INCHES);
const pair = z
  .tuple([z.number(), z.number()], 'must be two numbers, as in [143, 11].')
  .transform(([x, y]) => ({ x, y }));

const setupSchema = z.object({
  widthInches: side,
  heightInches: side,
  corners: z.tuple([pair, pair, pair, pair], 'must be four [x, y] pairs, clockwise from the top left.'),
  bend: z.number().min(LEAST_BEND).max(MOST_BEND).optional(),
  figures: z
    .array(
      z.object({
        name: z.string().min(1, 'is empty.'),
        x: z.number(),
        y: z.number(),
        baseInches: pieceLength.default(1),
        heightInches: z.number().min(0).max(LARGEST_PIECE_INCHES).optional(),
      }),
    )
    .max(limits.figuresAndAnimals),
});

export function readFollowSetup(fileName: string, bytes: Uint8Array): FollowSetup {
  const { figures, ...camera } = parseFile(fileName, setupSchema, parseJson(fileName, decodeText(bytes)));
  const refuse = (field: string, why: string): never => {
    throw new FileError(`${fileName}, field ${field}: ${why}`);
  };
  const fault = cornerFault(camera.corners);
  if (fault && fault !== 'mirrored') {
    refuse('corners', `${CORNER_FAULTS[fault]}. List the table’s corners clockwise from the top left.`);
  }
  const names = new Set<string>();
  const pieces = figures.map(({ name, x, y, ...size }, index) => {
    if (names.has(name)) refuse(`figures[${index}].name`, `two figures are called “${name}”.`);
    names.add(name);
    if (Math.max(-x, -y, x - camera.widthInches, y - camera.heightInches) > size.baseInches) {
      refuse(
        `figures[${index}]`,
        `“${name}” is off the table. Give x and y in inches from the first corner.`,
      );
    }
    return { id: name, position: { x, y }, ...size };
  });
  return { camera, table: { pieces } };
}
