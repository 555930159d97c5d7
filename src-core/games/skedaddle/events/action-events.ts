import { z } from 'zod';
import { asDistance, asLimit, type Phrase, phrase } from '../../../geometry/phrase';
import { pointSchema } from '../../../geometry/point';
import { eventOf, mentionSchema as mention } from './parts';

const taken = { actor: mention, onOrders: z.boolean().optional() };
/** The corners of the path that the actor took. */
const via = z.array(pointSchema).optional();

/** An action, as it begins. What comes of it follows in events of its own. */
export const actionEventSchema = z.discriminatedUnion('kind', [
  eventOf(['move'], {
    ...taken,
    inches: z.number(),
    manner: z.enum(['on-foot', 'riding', 'by-tape']),
    via,
    /** It was made on the real table first. */
    isSeen: z.boolean().optional(),
  }),
  eventOf(['shoot'], { ...taken, target: mention, weapon: z.string() }),
  eventOf(['charge', 'scrap', 'deputize'], { ...taken, target: mention, via }),
  eventOf(['throw', 'reload', 'clear-jam'], { ...taken, weapon: z.string() }),
  eventOf(['hide', 'recover', 'break-away', 'dismount'], taken),
  eventOf(['mount'], { ...taken, horse: mention }),
  /** An action of the players' own devising, in their words. */
  eventOf(['other'], { ...taken, told: z.string() }),
  eventOf(['pick-up'], { ...taken, loot: mention }),
  eventOf(['get-away'], { ...taken, loot: mention.nullable() }),
]);

export type ActionEvent = z.infer<typeof actionEventSchema>;

/** With no full stop, as Undo shows it. */
export function actionLabel(event: ActionEvent): Phrase {
  const actor = event.actor.name;
  switch (event.kind) {
    case 'move':
      return event.manner === 'by-tape'
        ? phrase`${actor} moves up to ${asLimit(event.inches)}`
        : phrase`${actor} ${event.manner === 'riding' ? 'rides' : 'moves'} ${asDistance(event.inches)}`;
    case 'shoot':
      return `${actor} fires the ${event.weapon} at ${event.target.name}`;
    case 'charge':
      return `${actor} charges ${event.target.name}`;
    case 'scrap':
      return `${actor} scraps with ${event.target.name}`;
    case 'deputize':
      return `${actor} deputizes ${event.target.name}`;
    case 'throw':
      return `${actor} throws ${event.weapon}`;
    case 'reload':
      return `${actor} reloads the ${event.weapon}`;
    case 'clear-jam':
      return `${actor} clears the jam in the ${event.weapon}`;
    case 'hide':
      return `${actor} hides`;
    case 'recover':
      return `${actor} tries to recover`;
    case 'break-away':
      return `${actor} tries to break away`;
    case 'dismount':
      return `${actor} dismounts`;
    case 'mount':
      return `${actor} mounts ${event.horse.name}`;
    case 'other':
      return event.told;
    case 'pick-up':
      return `${actor} picks up ${event.loot.name}`;
    case 'get-away':
      return `${actor} gets away${event.loot ? ` with ${event.loot.name}` : ''}`;
  }
}

export function actionSentence(event: ActionEvent): Phrase {
  return phrase`${actionLabel(event)}${event.onOrders ? ', on orders' : ''}.`;
}
