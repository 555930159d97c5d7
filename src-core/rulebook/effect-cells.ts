import { z } from 'zod';
import type { Effect } from '../games/skedaddle/state/effect';
import { type EffectOwner, effectsSchema } from '../games/skedaddle/state/effect-faults';
import { type Cell, saysNone } from '../reading/cells';
import { parseFile } from '../reading/parse-file';
import { parseJson } from '../reading/parse-json';

/** A sheet holds an entry's effects in one cell, as the JSON of a rule pack. */
export function effectsCell(effects: readonly Effect[]): string {
  return effects.length > 0 ? JSON.stringify(effects) : 'none';
}

export function readEffectsCell({ text, place }: Cell, owner: EffectOwner): Effect[] {
  if (saysNone(text)) return [];
  const schema = z.object({ effects: effectsSchema(owner) });
  return parseFile(place, schema, { effects: parseJson(place, text) }).effects ?? [];
}
