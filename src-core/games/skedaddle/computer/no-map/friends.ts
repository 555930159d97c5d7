import { asLimit, phrase } from '../../../../geometry/phrase';
import { countsAsLawman, whyCannotDeputize, whyNotDeputy } from '../../actions/deputize';
import { isInCloseCombat } from '../../rules/melees';
import { friendsOf } from '../../state/pieces';
import { seatOfFigure } from '../../state/players';
import { canScore, objectivesOf } from '../../state/scenario-state';
import { actingFigure } from '../../turn/current-activation';
import { commandLevel, whyNotCommand } from '../../turn/orders';
import type { Decision } from '../plan';
import { called } from '../words/names';
import { readyArms } from './attacks';
import { optionFor } from './targets';
import type { Turn } from './turn';
import { noMapWeights } from './weights';

/** Where orders would buy more attacks than the commander's own card. Only friends who could attack are asked about. */
export function commanding(turn: Turn): Decision | undefined {
  const { view, figure } = turn;
  const { leastOrders } = noMapWeights();
  if (!turn.hasTwoActions || actingFigure(view)?.id !== figure.id || whyNotCommand(view, figure))
    return undefined;
  const friends = friendsOf(view, figure);
  const able = friends.filter(
    (friend) =>
      !friend.shocked &&
      seatOfFigure(friend) === seatOfFigure(figure) &&
      (isInCloseCombat(view, friend) || readyArms(view, friend, 'firearm').length > 0),
  );
  if (Math.min(able.length, commandLevel(view, figure)) < leastOrders) return undefined;
  const range = view.rules.settings.commandRangeInches.value;
  const text = phrase`Which of these are within ${asLimit(range)} of ${turn.name}?`;
  const friendIds = turn.ask.many(
    'command',
    text,
    able.map((friend) => optionFor(turn, friend)),
  );
  if (friendIds.length < leastOrders) return undefined;
  const beyond = friends.filter(({ id }) => !friendIds.includes(id));
  const readings = Object.fromEntries(beyond.map(({ id }) => [id, { inches: range + 1 }]));
  return { commands: [{ type: 'command', readings }], reason: { kind: 'command', friendIds } };
}

/** With `onlyToScore`, not for the Guts alone. */
export function deputizing(turn: Turn, onlyToScore: boolean): Decision | undefined {
  const { view, figure, name } = turn;
  if (!turn.may('deputize') || whyCannotDeputize(view, figure)) return undefined;
  const play = view.scenario;
  const scores =
    play !== null &&
    objectivesOf(play.terms, 'standing').some(
      (one) => one.who === 'lawmen' && canScore(view, play, one, figure.sideId),
    );
  const friends = friendsOf(view, figure).filter(
    (friend) =>
      whyNotDeputy(view, figure, friend) === null && (!onlyToScore || (scores && !countsAsLawman(friend))),
  );
  if (!friends[0]) return undefined;
  const reach = asLimit(view.rules.settings.deputizeRangeInches.value);
  const text = {
    one: phrase`Is ${called(view, friends[0].id)} within ${reach} of ${name}?`,
    several: phrase`Which of these is within ${reach} of ${name}?`,
    none: 'Nobody',
  };
  const targetId = turn.ask.which(
    `deputy-${onlyToScore}`,
    text,
    friends.map((friend) => optionFor(turn, friend)),
  );
  if (targetId === undefined) return undefined;
  return {
    commands: [{ type: 'deputize', figureId: figure.id, targetId }],
    reason: { kind: 'deputize', targetId, scores: onlyToScore },
  };
}
