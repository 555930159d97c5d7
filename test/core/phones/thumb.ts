import { actingFigure } from '../../../src-core/games/skedaddle/turn/current-activation';
import { handOf } from '../../../src-core/games/skedaddle/state/hands';
import { enemiesOf } from '../../../src-core/games/skedaddle/state/pieces';
import { seatOfFigure } from '../../../src-core/games/skedaddle/state/players';
import type { PhoneClient } from '../../../src-core/phones/phone-client';

export interface Tap {
  /** The id of the special card that it plays. */
  plays?: string;
  done: Promise<boolean>;
}

/** A hasty player who knows only what the phone shows. Null where there is nothing to tap. */
export function tap(client: PhoneClient, random: () => number): Tap | null {
  const { view, seatId, pendingRoll: roll, question } = client;
  const pick = (items) => items[Math.floor(random() * items.length)];
  const run = (command) => ({ done: client.run(command) });
  if (client.status !== 'seated' || client.isBusy) return null;
  if (question) {
    const { id } = pick(question.options);
    return question.isYours ? { plays: /^card\/(.*)/.exec(id)?.[1], done: client.choose(id) } : null;
  }
  if (roll) {
    if (!roll.isYours) return null;
    const offer = pick([...roll.outcomes, ...roll.passCounts]);
    if (offer && random() < 0.6) return { done: client.say(offer.hearsay) };
    const face = 1 + Math.floor(random() * roll.request.sides);
    return { done: random() < 0.5 ? client.faces([face]) : client.rollForMe() };
  }
  if (view.pendingBlast) return run({ type: 'resolve-blast', caughtIds: [] });
  if (client.takeBackLabel && random() < 0.1) return { done: client.takeBack() };
  const figure = actingFigure(view);
  if (!figure || view.activation.ended) return run({ type: 'draw' });
  if (seatOfFigure(figure) !== seatId) return null;

  const { side, cards } = handOf(view, seatId);
  const [figureId, enemy, cardId] = [figure.id, pick(enemiesOf(view, figure)) ?? figure, pick(cards)];
  if (cardId && random() < 0.1) {
    const play = { type: 'play-special', sideId: side.id, cardId, targetId: figureId };
    return { plays: cardId.split('#')[0], ...run(play) };
  }
  const toward = (axis: 'x' | 'y') =>
    figure.position[axis] + (enemy.position[axis] - figure.position[axis]) * random() * 0.3;
  const shot = { type: 'shoot', figureId, slot: 0, targetId: enemy.id };
  return run(
    pick([
      shot,
      shot,
      shot,
      { type: 'move', figureId, waypoints: [{ x: toward('x'), y: toward('y') }] },
      { type: pick(['charge', 'scrap']), figureId, targetId: enemy.id },
      { type: pick(['reload', 'recover', 'clear-jam']), figureId, slot: 0 },
      { type: pick(['trade-for-special', 'end-activation', 'draw']) },
    ]),
  );
}
