import type { Units } from '../../../geometry/units';
import { effectSentences } from './effect-sentence';
import { type EffectEntry, effectsOf } from './effects-of';

/** What a trait or special card says: its own words, then what the app does with it. A shorthand's words say that already. */
export function entryText(entry: EffectEntry & { text: string }, units?: Units): string {
  if (entry.text && !entry.effects?.length) return entry.text;
  const sentences = effectSentences(effectsOf(entry), entry.decks ? 'card' : 'figure', units);
  return [entry.text.replace(/[\p{L}\p{N}]$/u, '$&.'), sentences].filter(Boolean).join(' ');
}
