import { z } from 'zod';
import { asDistance, asLimit, listedPhrases, type Phrase, phrase } from '../../../geometry/phrase';
import { counted, signed } from '../../../words';
import { eventOf, mentionSchema as mention, namesOf } from './parts';
import { extrasOf, footingOf } from './route-words';

/** What comes of an action: of the path taken, the shot, the blow or the blast. */
export const outcomeEventSchema = z.discriminatedUnion('kind', [
  eventOf(['hard-going'], {
    actor: mention,
    groundInches: z.number(),
    difficultInches: z.number(),
    climbInches: z.number(),
  }),
  eventOf(['footing'], { actor: mention, elevationInches: z.number() }),
  eventOf(['route-warning'], { actor: mention, warning: z.string() }),
  eventOf(['missed', 'broke-free', 'held-fast', 'recovered', 'still-shocked'], { actor: mention }),
  /** With no count where the players gave only the outcome. */
  eventOf(['hit'], { target: mention, hits: z.int().optional() }),
  eventOf(['fired-in-close-combat'], { actor: mention, weapon: z.string() }),
  eventOf(['blow-landed', 'strike'], { actor: mention, target: mention }),
  eventOf(['no-blow-landed', 'landed-on-target', 'blast-lapsed'], {}),
  eventOf(['scattered'], { inches: z.number(), hour: z.int() }),
  eventOf(['blast'], { actor: mention, caught: z.array(mention) }),
  eventOf(['wounded'], { target: mention, wounds: z.int() }),
  eventOf(['unhurt', 'shocked', 'killed', 'unhorsed'], { target: mention }),
  eventOf(['deputized'], { target: mention, gutsModifier: z.number() }),
]);

export function outcomeSentence(event: z.infer<typeof outcomeEventSchema>): Phrase {
  switch (event.kind) {
    case 'hard-going':
      return phrase`That is ${asDistance(event.groundInches)}, ${listedPhrases(extrasOf(event))}.`;
    case 'footing':
      return phrase`${event.actor.name} ${footingOf(event.elevationInches)}.`;
    case 'route-warning':
      return `⚠ ${event.warning}.`;
    case 'missed':
      return `${event.actor.name} misses.`;
    case 'broke-free':
      return `${event.actor.name} breaks free.`;
    case 'held-fast':
      return `${event.actor.name} is held fast.`;
    case 'recovered':
      return `${event.actor.name} recovers.`;
    case 'still-shocked':
      return `${event.actor.name} is still shocked.`;
    case 'hit':
      if (event.hits === undefined) return `${event.target.name} is hit.`;
      return `${counted(event.hits, 'hit')} on ${event.target.name}.`;
    case 'fired-in-close-combat':
      return `${event.actor.name} fires the ${event.weapon} instead of scrapping.`;
    case 'blow-landed':
      return `${event.actor.name} lands a hit on ${event.target.name}.`;
    case 'strike':
      return `${event.actor.name} strikes at ${event.target.name}.`;
    case 'no-blow-landed':
      return 'Neither lands a blow.';
    case 'landed-on-target':
      return 'It lands on target.';
    case 'blast-lapsed':
      return 'Nobody was named, so the blast catches nobody.';
    case 'scattered':
      return phrase`It lands ${asLimit(event.inches)} off, toward ${String(event.hour)} o’clock.`;
    case 'blast':
      return `The blast catches ${namesOf(event.caught) || 'nobody'}.`;
    case 'wounded':
      return `${event.target.name} takes ${counted(event.wounds, 'wound')}.`;
    case 'unhurt':
      return `${event.target.name} is unhurt.`;
    case 'shocked':
      return `${event.target.name} is shocked.`;
    case 'killed':
      return `${event.target.name} is killed.`;
    case 'unhorsed':
      return `${event.target.name} is thrown from the saddle.`;
    case 'deputized':
      return `${event.target.name} has ${signed(event.gutsModifier)} Guts and counts as a Lawman.`;
  }
}
