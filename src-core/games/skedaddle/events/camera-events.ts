import { z } from 'zod';
import { asDistance, type Phrase, phrase, phraseSchema } from '../../../geometry/phrase';
import { eventOf, mentionSchema as mention } from './parts';

/** What the camera saw on the real table, besides a Move. */
export const cameraEventSchema = z.discriminatedUnion('kind', [
  eventOf(['seen-placed', 'seen-moving-on'], { target: mention, inches: z.number() }),
  eventOf(['out-of-sight', 'seen-again'], { target: mention }),
  /** What the rules would have refused, had it not happened already. */
  eventOf(['pointed-out'], { objection: phraseSchema }),
]);

export function cameraSentence(event: z.infer<typeof cameraEventSchema>): Phrase {
  switch (event.kind) {
    case 'seen-placed':
      return phrase`By camera: ${event.target.name} is moved ${asDistance(event.inches)}.`;
    case 'seen-moving-on':
      return phrase`${event.target.name} moves on ${asDistance(event.inches)}.`;
    case 'out-of-sight':
      return `${event.target.name} is out of the camera’s sight.`;
    case 'seen-again':
      return `The camera finds ${event.target.name} again.`;
    case 'pointed-out':
      return phrase`Against the rules: ${event.objection}`;
  }
}
