import { z } from 'zod';
import { eventOf, mentionSchema as mention, namesOf } from './parts';

/** Who sits at the table, and on whose side. */
export const playerEventSchema = z.discriminatedUnion('kind', [
  eventOf(['player-joined'], { player: mention, side: mention }),
  eventOf(['player-left'], { player: mention, heir: mention }),
  eventOf(['player-renamed'], { player: mention, was: z.string() }),
  eventOf(['figures-assigned'], { player: mention, figures: z.array(mention) }),
  eventOf(['hands-set'], { perPlayer: z.boolean() }),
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
    case 'allied':
      return `${namesOf(event.sides)} are allies.`;
    case 'alliance-left':
      return `The alliance with ${event.side.name} is over.`;
  }
}
