import { z } from 'zod';
import { limits } from '../reading/limits';
import { terrainPieceSchema } from './terrain';

export const MAX_TABLE_INCHES = 240;
export const MIN_TABLE_INCHES = 12;
const tableLengthSchema = z.number().min(1).max(MAX_TABLE_INCHES);

export const tableSchema = z.object({
  widthInches: tableLengthSchema,
  heightInches: tableLengthSchema,
  terrain: z.array(terrainPieceSchema).max(limits.terrainPieces),
  /** A straightened picture in the campaign's `images` folder, laid from the table's top left corner. */
  backdrop: z
    .object({ picture: z.string(), widthInches: z.number().positive(), heightInches: z.number().positive() })
    .nullable(),
});

export type Table = z.infer<typeof tableSchema>;
