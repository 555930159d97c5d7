import { z } from 'zod';
import { paceSchema, skillSchema } from '../state/skills';
import { eventOf, mentionSchema as mention, namesOf } from './parts';

/** Who sits at the table, and on whose side. */
export const playerEventSchema = z.discriminatedUnion('kind', [
  eventOf(['player-joined'], { player: mention, side: mention }),
  eventOf(['player-left'], { player: mention, heir: mention }),
  eventOf(['player-renamed'], { player: mention, was: z.string() }),
  eventOf(['figures-assigned'], { player: mention, figures: z.array(mention) }),
  eventOf(['hands-set'], { perPlayer: z.boolean() }),
  eventOf(['computer-set'], { seat: mention, skill: skillSchema.nullable() }),
  eventOf(['computer-pace-set'], { pace: paceSchema.nullable() }),
  eventOf(['allied'], { sides: z.array(mention) }),
  eventOf(['alliance-left'], { side: mention }),
]);

export function playerSentence(event: z.infer<typeof playerEventSchema>): string {
  switch (event.kind) {
    case 'player-joined':
      return `${event.player.name} sits down with ${event.side.name}.`;
    case 'player-left':
      return `${event.player.name} leaves the table and hands over to ${event.heir.name}.`;
    case 'player-renamed':
      return `${event.was} is now called ${event.player.name}.`;
    case 'figures-assigned':
      return `${event.player.name} plays ${namesOf(event.figures)}.`;
    case 'hands-set':
      return event.perPlayer ? 'Each player has a hand of their own.' : 'Each side shares one hand.';
    case 'computer-set':
      return event.skill
        ? `The computer plays for ${event.seat.name}, as a ${event.skill}.`
        : `The computer stops playing for ${event.seat.name}.`;
    case 'computer-pace-set':
      return event.pace
        ? `The computer plays by itself, at a ${event.pace} pace.`
        : 'The computer waits for each of its moves to be made.';
    case 'allied':
      return `${namesOf(event.sides)} are allies.`;
    case 'alliance-left':
      return `The alliance with ${event.side.name} is over.`;
  }
}
