import { z } from 'zod';
import { signed } from '../../../words';
import { STAT_NAMES, statSchema } from '../state/character';
import { eventOf, mentionSchema as mention } from './parts';

/** A special card, and what it does. */
export const specialEventSchema = z.discriminatedUnion('kind', [
  eventOf(['special'], { side: mention, card: mention, targetId: z.string().optional() }),
  eventOf(['jammed'], { target: mention, weapon: z.string() }),
  eventOf(['stayed-loyal', 'stood-firm', 'healed', 'rallied', 'guns-readied'], { target: mention }),
  eventOf(['turned-coat', 'joined'], { target: mention, side: mention }),
  eventOf(['modifier-given'], { target: mention, stat: statSchema, amount: z.number() }),
  eventOf(['reroll-given'], { target: mention, stat: statSchema }),
  eventOf(['free-action-given'], { target: mention, action: z.string() }),
  eventOf(['next-card-lost'], { side: mention }),
  eventOf(['snake-placed', 'horse-placed'], { animalId: z.string() }),
  eventOf(['card-read-out'], { text: z.string() }),
]);

export function specialSentence(event: z.infer<typeof specialEventSchema>): string {
  switch (event.kind) {
    case 'special':
      return `${event.card.name} is played by ${event.side.name}.`;
    case 'jammed':
      return `${event.target.name}’s ${event.weapon} jams.`;
    case 'stayed-loyal':
      return `${event.target.name} stays loyal.`;
    case 'stood-firm':
      return `${event.target.name} stands firm.`;
    case 'healed':
      return `${event.target.name} recovers from a wound.`;
    case 'rallied':
      return `${event.target.name} shakes off the shock.`;
    case 'guns-readied':
      return `${event.target.name}’s guns are loaded and ready.`;
    case 'turned-coat':
      return `${event.target.name} turns coat and joins ${event.side.name}.`;
    case 'joined':
      return `${event.target.name} joins ${event.side.name}.`;
    case 'modifier-given':
      return `${event.target.name} has ${signed(event.amount)} on the next ${STAT_NAMES[event.stat]} test.`;
    case 'reroll-given':
      return `${event.target.name} rerolls the next ${STAT_NAMES[event.stat]} test if no die passes.`;
    case 'free-action-given':
      return `${event.target.name} may ${event.action === 'any' ? 'act' : event.action} before the next card.`;
    case 'next-card-lost':
      return `${event.side.name} will lose their next card.`;
    case 'snake-placed':
      return 'A rattlesnake slides out.';
    case 'horse-placed':
      return 'A loose horse trots up.';
    case 'card-read-out':
      return event.text;
  }
}
