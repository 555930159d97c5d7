import { z } from 'zod';
import { asDistance, listedPhrases, type Phrase, phrase, phraseSchema } from '../../../geometry/phrase';
import { counted } from '../../../words';
import { figureSchema } from '../state/battle-state';
import { eventOf, mentionSchema as mention, namesOf } from './parts';

/** What the players change to match the real table, and what they write. */
export const byHandEventSchema = z.discriminatedUnion('kind', [
  eventOf(['placed'], { target: mention, inches: z.number() }),
  eventOf(['group-placed'], { targets: z.array(mention), inches: z.number() }),
  eventOf(['figure-edited'], { target: mention, changes: z.array(phraseSchema) }),
  eventOf(['mount-set'], { target: mention, horseId: z.string().nullable() }),
  eventOf(['opponents-set'], { target: mention, opponents: z.array(mention) }),
  eventOf(['actions-set'], { target: mention, actionsLeft: z.int() }),
  eventOf(['card-assigned'], { target: mention, card: figureSchema.shape.card }),
  eventOf(['animal-added', 'piece-removed'], { target: mention }),
  eventOf(['life-set'], { target: mention, alive: z.boolean() }),
  eventOf(['special-moved'], { side: mention, to: z.enum(['hand', 'discard']) }),
  eventOf(['ruler-pinned', 'ruler-unpinned'], { inches: z.number() }),
  eventOf(['table-edited'], { label: z.string(), pieceIds: z.array(z.string()) }),
  eventOf(['battle-renamed'], { title: z.string() }),
  eventOf(['real-deck-set', 'map-set'], { on: z.boolean() }),
  eventOf(['rule-switched'], { setting: mention, on: z.boolean() }),
  eventOf(['note'], { text: z.string() }),
]);

export function byHandSentence(event: z.infer<typeof byHandEventSchema>): Phrase {
  switch (event.kind) {
    case 'placed':
      return phrase`By hand: ${event.target.name} is moved ${asDistance(event.inches)}.`;
    case 'group-placed':
      return phrase`By hand: a group of ${String(event.targets.length)} is moved ${asDistance(event.inches)}.`;
    case 'figure-edited':
      return phrase`By hand: ${event.target.name} ${listedPhrases(event.changes) || 'is unchanged'}.`;
    case 'mount-set':
      return `By hand: ${event.target.name} is ${event.horseId === null ? 'on foot' : 'mounted'}.`;
    case 'opponents-set': {
      const names = namesOf(event.opponents);
      return `By hand: ${event.target.name} is ${names ? `in close combat with ${names}` : 'out of close combat'}.`;
    }
    case 'actions-set':
      return `By hand: ${event.target.name} has ${counted(event.actionsLeft, 'action')} left.`;
    case 'card-assigned':
      return `${event.target.name} now acts on ${event.card ? `the ${event.card.colour} ${event.card.rank}` : 'a named card'}.`;
    case 'animal-added':
      return `By hand: ${event.target.name} is added.`;
    case 'piece-removed':
      return `By hand: ${event.target.name} is removed from the battle.`;
    case 'life-set':
      return `By hand: ${event.target.name} is ${event.alive ? 'alive' : 'dead'}.`;
    case 'special-moved':
      return `By hand: a special card ${event.to === 'hand' ? 'goes to' : 'is discarded by'} ${event.side.name}.`;
    case 'ruler-pinned':
      return phrase`A ruler is pinned at ${asDistance(event.inches)}.`;
    case 'ruler-unpinned':
      return phrase`The ${asDistance(event.inches)} ruler is unpinned.`;
    case 'table-edited':
      return `${event.label}.`;
    case 'battle-renamed':
      return `The battle is renamed ${event.title}.`;
    case 'real-deck-set':
      return event.on ? 'The players draw from a real deck.' : 'The app draws the cards.';
    case 'map-set':
      return event.on ? 'Distances come from the map.' : 'Distances come from the players’ tape.';
    case 'rule-switched':
      return `“${event.setting.name}” is switched ${event.on ? 'on' : 'off'}.`;
    case 'note':
      return event.text;
  }
}
