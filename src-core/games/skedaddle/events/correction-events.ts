import { z } from 'zod';
import { listedPhrases, type Phrase, phrase, phraseSchema } from '../../../geometry/phrase';
import { counted, listed } from '../../../words';
import { eventOf, mentionSchema as mention } from './parts';

const tally = { added: z.int(), removed: z.int() };

/** Rules corrected in mid-battle, and what that does to the battle. */
export const correctionEventSchema = z.discriminatedUnion('kind', [
  eventOf(['rules-corrected'], { names: z.array(z.string()) }),
  eventOf(['figure-corrected'], { target: mention, changes: z.array(phraseSchema) }),
  eventOf(['special-deck-corrected'], { side: mention, ...tally }),
  eventOf(['deck-corrected'], tally),
]);

const MOST_NAMED = 4;

function tallyWords({ added, removed }: { added: number; removed: number }): string {
  return listed([
    ...(added > 0 ? [`gains ${counted(added, 'card')}`] : []),
    ...(removed > 0 ? [`loses ${counted(removed, 'card')}`] : []),
  ]);
}

export function correctionSentence(event: z.infer<typeof correctionEventSchema>): Phrase {
  switch (event.kind) {
    case 'rules-corrected': {
      const { names } = event;
      const more = names.length > MOST_NAMED ? [`${names.length - MOST_NAMED} more`] : [];
      return `The rules are corrected: ${listed([...names.slice(0, MOST_NAMED), ...more])}.`;
    }
    case 'figure-corrected':
      return phrase`${event.target.name} ${listedPhrases(event.changes)}.`;
    case 'special-deck-corrected':
      return `The special deck of ${event.side.name} ${tallyWords(event)}.`;
    case 'deck-corrected':
      return `The activation deck ${tallyWords(event)}.`;
  }
}
