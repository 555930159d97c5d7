import { z } from 'zod';
import { counted, listed, signed } from '../../../words';
import { eventOf, mentionSchema as mention, namesOf } from './parts';

export const scenarioEventSchema = z.discriminatedUnion('kind', [
  eventOf(['no-scenario'], {}),
  eventOf(['deployment-changed'], { reason: z.string() }),
  eventOf(['markers-set-out', 'markers-taken-up'], { names: z.array(z.string()) }),
  eventOf(['figure-named'], { target: mention, side: mention }),
  eventOf(['places-held'], { side: mention, points: z.number(), places: z.array(mention) }),
  eventOf(['place-claimed'], { place: mention, side: mention.nullable() }),
  eventOf(['place-unclaimed'], { place: mention }),
  eventOf(['loot-given', 'loot-dropped'], { loot: mention, carrier: mention.nullable() }),
  eventOf(['score-adjusted'], { side: mention, points: z.number(), reason: z.string() }),
  eventOf(['score-changed'], { scores: z.array(z.object({ side: mention, total: z.number() })) }),
  eventOf(['building-damaged'], { building: mention, taken: z.int(), points: z.int() }),
  eventOf(['reinforced'], { side: mention, edge: z.string(), figures: z.array(mention) }),
  eventOf(['deployed-in-zones'], {}),
  eventOf(['target-reached'], { points: z.number() }),
  eventOf(['last-turn-ended'], { turn: z.int() }),
]);

export function scenarioSentence(event: z.infer<typeof scenarioEventSchema>): string {
  switch (event.kind) {
    case 'no-scenario':
      return 'No scenario: the last side standing wins.';
    case 'deployment-changed':
      return event.reason;
    case 'markers-set-out':
      return `Set out ${listed(event.names)}.`;
    case 'markers-taken-up':
      return `Took up ${listed(event.names)}, no longer needed.`;
    case 'figure-named':
      return `${event.target.name} is the named figure of ${event.side.name}.`;
    case 'places-held':
      return `${counted(event.points, 'point')} to ${event.side.name} for holding ${namesOf(event.places)}.`;
    case 'place-claimed':
      return `By hand: ${event.place.name} is held by ${event.side?.name ?? 'nobody'}.`;
    case 'place-unclaimed':
      return `The map decides who holds ${event.place.name}.`;
    case 'loot-given':
      return event.carrier
        ? `By hand: ${event.carrier.name} has ${event.loot.name}.`
        : `By hand: ${event.loot.name} lies on the table.`;
    case 'loot-dropped':
      return event.carrier
        ? `${event.carrier.name} drops ${event.loot.name}.`
        : `${event.loot.name} is back on the table.`;
    case 'score-adjusted':
      return `By hand: ${signed(event.points)} to ${event.side.name}${event.reason && ` (${event.reason})`}.`;
    case 'score-changed':
      return `Score: ${event.scores.map(({ side, total }) => `${side.name} ${total}`).join(', ')}.`;
    case 'building-damaged':
      return event.taken < event.points
        ? `${event.building.name} has taken ${event.taken} of ${event.points} damage.`
        : `${event.building.name} is wrecked.`;
    case 'reinforced':
      return `Help for ${event.side.name} comes from the ${event.edge}: ${namesOf(event.figures)}.`;
    case 'deployed-in-zones':
      return 'Each posse starts in its zone.';
    case 'target-reached':
      return `The target of ${event.points} is reached.`;
    case 'last-turn-ended':
      return `Turn ${event.turn} was the last.`;
  }
}
