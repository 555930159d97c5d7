import { z } from 'zod';
import { counted, listed, signed } from '../../../words';
import { STAT_NAMES, statSchema } from '../state/character';
import { eventOf, handFields, holderName, mentionSchema as mention } from './parts';
import { type Duration, DURATIONS } from '../state/effect';

/** A special card, and what it or any other effect does. */
export const specialEventSchema = z.discriminatedUnion('kind', [
  eventOf(['special'], { ...handFields, card: mention, targetId: z.string().optional() }),
  eventOf(['jammed'], { target: mention, weapon: z.string() }),
  eventOf(['stayed-loyal', 'stood-firm', 'healed', 'rallied', 'guns-readied', 'took-cover', 'no-shot'], {
    target: mention,
  }),
  eventOf(['turned-coat', 'joined'], { target: mention, side: mention }),
  eventOf(['modifier-given'], { target: mention, stat: statSchema, amount: z.number() }),
  eventOf(['reroll-given'], { target: mention, stat: statSchema }),
  eventOf(['free-action-given'], { target: mention, action: z.string() }),
  eventOf(['next-card-lost'], { side: mention }),
  eventOf(['snake-placed', 'horse-placed'], { animalId: z.string() }),
  eventOf(['card-read-out'], { text: z.string() }),
  eventOf(['effect-triggered'], { holder: mention, name: z.string() }),
  eventOf(['influenced'], {
    target: mention,
    by: z.string(),
    until: z.enum(DURATIONS),
    modifier: z.object({ stat: statSchema, amount: z.number() }).optional(),
  }),
  eventOf(['harm-averted'], { target: mention, harm: z.enum(['hit', 'wound']), count: z.int() }),
  eventOf(['points-given'], { side: mention, points: z.int() }),
  eventOf(['chain-stopped'], { names: z.array(z.string()) }),
]);

const HOW_LONG: Record<Duration, string> = {
  now: 'for now',
  'next-test': 'for the next test',
  'activation-ends': 'until the activation ends',
  'turn-ends': 'until the turn ends',
  'battle-ends': 'for the rest of the battle',
};

export function specialSentence(event: z.infer<typeof specialEventSchema>): string {
  switch (event.kind) {
    case 'special':
      return `${event.card.name} is played by ${holderName(event)}.`;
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
    case 'took-cover':
      return `${event.target.name} is hidden.`;
    case 'no-shot':
      return `${event.target.name} has no shot.`;
    case 'effect-triggered':
      return `${event.holder.name}’s ${event.name} comes into play.`;
    case 'influenced': {
      const { modifier } = event;
      const what = modifier ? `${signed(modifier.amount)} ${STAT_NAMES[modifier.stat]} from ` : '';
      return `${event.target.name} has ${what}${event.by} ${HOW_LONG[event.until]}.`;
    }
    case 'harm-averted':
      return event.harm === 'hit'
        ? `${counted(event.count, 'hit')} on ${event.target.name} ${event.count === 1 ? 'is' : 'are'} cancelled.`
        : `${event.target.name} ignores ${counted(event.count, 'wound')}.`;
    case 'points-given':
      return `${event.side.name} ${event.points < 0 ? 'lose' : 'score'} ${counted(Math.abs(event.points), 'point')}.`;
    case 'chain-stopped':
      return `${listed(event.names)} would keep setting off effects, so the chain stops here.`;
  }
}
