import { z } from 'zod';
import { asLimit, type Phrase, phrase } from '../../../geometry/phrase';
import { listed } from '../../../words';
import { EDGES } from '../state/battle-state';
import { eventOf, handFields, holderName, mentionSchema as mention, namesOf } from './parts';

/** The run of a battle: deployment, the deck, orders and morale. A special card is never named until it is played. */
export const turnEventSchema = z.discriminatedUnion('kind', [
  eventOf(['deployed'], { depthInches: z.number(), sideCount: z.int() }),
  eventOf(['raiders-waiting', 'raiders-recalled', 'special-already-gone'], { side: mention }),
  eventOf(
    ['special-drawn', 'no-special-left', 'special-returned', 'passed-for-turn', 'asked-again'],
    handFields,
  ),
  eventOf(['card-drawn'], { card: mention, player: mention.optional() }),
  eventOf(['raiders-arrived'], { side: mention, edge: z.enum(EDGES) }),
  eventOf(['card-out-of-fight', 'card-lost', 'card-put-back', 'card-skipped'], {
    card: mention,
  }),
  eventOf(['draw-effects-stand'], { names: z.array(z.string()) }),
  eventOf(['activation-ended', 'one-move', 'traded-for-special', 'skedaddled'], { actor: mention }),
  eventOf(['command'], { actor: mention, orders: z.int() }),
  eventOf(['in-command-range'], { rangeInches: z.number(), friends: z.array(mention) }),
  eventOf(['side-wavering'], { side: mention, lost: z.int(), posseSize: z.int() }),
  eventOf(['result-called'], {}),
]);

export function turnSentence(event: z.infer<typeof turnEventSchema>): Phrase {
  switch (event.kind) {
    case 'deployed':
      return phrase`The posses deploy within ${asLimit(event.depthInches)} of ${event.sideCount > 2 ? 'their own' : 'opposite'} edges.`;
    case 'raiders-waiting':
      return `${event.side.name} will ride in from a secret edge, on their first card.`;
    case 'raiders-arrived':
      return `Raiders! ${event.side.name} arrive from the ${event.edge} edge.`;
    case 'passed-for-turn':
      return `${holderName(event)} will play no card in answer this turn.`;
    case 'asked-again':
      return `${holderName(event)} will be asked for cards in answer again.`;
    case 'special-drawn':
      return `A special card goes to ${holderName(event)}.`;
    case 'no-special-left':
      return `No special card is left for ${holderName(event)}.`;
    case 'raiders-recalled':
      return `${event.side.name} leave the table, and wait for their first card.`;
    case 'special-returned':
      return `The special card that it drew for ${holderName(event)} goes back.`;
    case 'special-already-gone':
      return `The special card that it drew for ${event.side.name} has left their hand, and stays spent.`;
    case 'card-drawn':
      return `Drawn: ${event.card.name}${event.player ? ` (${event.player.name})` : ''}.`;
    case 'card-out-of-fight':
      return `${event.card.name} is skipped: out of the fight.`;
    case 'card-lost':
      return `${event.card.name} is lost to a special card.`;
    case 'card-put-back':
      return `${event.card.name} is shuffled back into the deck.`;
    case 'draw-effects-stand':
      return `What ${listed(event.names)} did when it was drawn stands. Undo the draw to take that back.`;
    case 'card-skipped':
      return `${event.card.name} is skipped.`;
    case 'activation-ended':
      return `${event.actor.name} is done.`;
    case 'one-move':
      return `${event.actor.name}’s move counts as one Move.`;
    case 'traded-for-special':
      return `${event.actor.name} trades the activation for a special card.`;
    case 'skedaddled':
      return `${event.actor.name} skedaddles.`;
    case 'command':
      return `${event.actor.name} trades the activation for Command ${event.orders}.`;
    case 'in-command-range':
      return phrase`Within ${asLimit(event.rangeInches)}: ${namesOf(event.friends)}.`;
    case 'side-wavering':
      return `${event.side.name}: ${event.lost} of ${event.posseSize} lost, so each tests Guts or flees.`;
    case 'result-called':
      return 'The players call the result.';
  }
}
