import { z } from 'zod';
import data from '../../../rules-data/saloon-players.json' with { type: 'json' };
import { parseFile } from '../../reading/parse-file';
import { markSchema } from '../../reading/rules-data';

const count = z.int().positive();
const countsSchema = z.object({ mark: markSchema, least: count, most: count, usual: count });

/** Saves are checked against these, so a later release may only widen them. */
export function playerCounts(gameId: keyof typeof data): z.infer<typeof countsSchema> {
  return parseFile(`rules-data/saloon-players.json, under ${gameId}`, countsSchema, data[gameId]);
}
