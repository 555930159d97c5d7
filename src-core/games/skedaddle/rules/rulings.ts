import { z } from 'zod';
import data from '../../../../rules-data/skedaddle/rulings.json' with { type: 'json' };
import { parseFile } from '../../../reading/parse-file';
import { loadedOnce, markSchema } from '../../../reading/rules-data';

const rulingsSchema = z.record(
  z.string(),
  z.strictObject({ mark: markSchema, name: z.string(), text: z.string() }),
);

/** The rules for players and allies. They have no value to edit, so no battle keeps a copy. */
export const loadRulings = loadedOnce(() =>
  parseFile('rules-data/skedaddle/rulings.json', rulingsSchema, data),
);
