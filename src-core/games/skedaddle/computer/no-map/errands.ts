import { asLimit, phrase, type Phrase } from '../../../../geometry/phrase';
import type { TerrainPiece } from '../../../../table/terrain';
import { isWrecked } from '../../../../table/terrain';
import { moveInchesOf } from '../../actions/movement';
import { exitsFor, whyNotGetAway } from '../../scenario/getaway';
import { lootCarriedBy, lootOnTable, whyNotPickUp } from '../../scenario/loot';
import { piecesFor } from '../../scenario/marker-links';
import { isNamed } from '../../scenario/score';
import { looseHorses, posseOf } from '../../state/pieces';
import { canScore, objectivesOf, type ScenarioInPlay } from '../../state/scenario-state';
import type { Reason } from '../plan';
import { edgeWords, type HeadedDecision, type Heading } from '../words/heading';
import { called, pieceCalled } from '../words/names';
import { readyArms, throwChance } from './attacks';
import { optionFor } from './targets';
import type { Turn } from './turn';

/** What the scenario wants of a figure. Each part asks its own questions, and only when it is called. */
export interface Errand {
  /** It comes before any attack. */
  first?(): HeadedDecision | undefined;
  /** With an action to spare. Nothing if it is there already. */
  onward(): HeadedDecision | undefined;
}

/** The posse shares the pieces out, since nobody knows who is nearest to which. */
function shareOf<Item>({ view, figure }: Turn, items: readonly Item[]): Item | undefined {
  return items[posseOf(view, figure.sideId).findIndex(({ id }) => id === figure.id) % items.length];
}

function going(turn: Turn, heading: Heading, reason: Reason): HeadedDecision | undefined {
  return turn.may('move') ? turn.move(heading, reason) : undefined;
}

function isNear(turn: Turn, topic: string, what: Phrase, inches: number): boolean {
  return turn.ask.whether(topic, phrase`Is ${turn.name} within ${asLimit(inches)} of ${what}?`);
}

function mounting(turn: Turn): HeadedDecision | undefined {
  const { view, figure, name } = turn;
  const horses = looseHorses(view);
  const isFaster = view.rules.settings.horseMoveInches.value >= 2 * moveInchesOf(view, figure);
  if (!horses[0] || figure.horseId !== null || !isFaster || !turn.hasTwoActions || !turn.may('mount'))
    return undefined;
  const reach = asLimit(view.rules.settings.mountRangeInches.value);
  const text = {
    one: phrase`Is ${name} within ${reach} of ${called(view, horses[0].id)}?`,
    several: phrase`Which loose horse is within ${reach} of ${name}?`,
    none: 'None',
  };
  const horseId = turn.ask.which(
    'horse',
    text,
    horses.map((horse) => optionFor(turn, horse)),
  );
  if (horseId === undefined) return undefined;
  return { commands: [{ type: 'mount', figureId: figure.id, horseId }], reason: { kind: 'mount', horseId } };
}

function escaping(turn: Turn, play: ScenarioInPlay): Errand | undefined {
  const { view, figure } = turn;
  const scores = objectivesOf(play.terms, 'get-away').some(
    (objective) =>
      canScore(view, play, objective, figure.sideId) && (objective.who === 'anyone' || isNamed(play, figure)),
  );
  if (!scores && lootCarriedBy(view, figure).length === 0) return undefined;
  const exits = exitsFor(view, play, figure.sideId);
  const edge = exits.length === 1 ? exits[0] : undefined;
  const reason = { kind: 'objective', aim: 'get-away' } as const;
  const onward = (): HeadedDecision | undefined => {
    const mayLeave = turn.may('other') && whyNotGetAway(view, play, figure) === null;
    if (mayLeave && isNear(turn, 'edge', edgeWords(edge), play.terms.reachInches))
      return { commands: [{ type: 'get-away', figureId: figure.id }], reason };
    return mounting(turn) ?? going(turn, { to: 'edge', edge }, reason);
  };
  return { first: onward, onward };
}

function fetching(turn: Turn, play: ScenarioInPlay): Errand | undefined {
  const { view, figure, name } = turn;
  const loot = lootOnTable(view).filter((piece) => whyNotPickUp(view, play, figure, piece) === null);
  const own = shareOf(turn, loot);
  if (!own) return undefined;
  const reach = asLimit(play.terms.reachInches);
  const first = (): HeadedDecision | undefined => {
    if (!turn.may('other')) return undefined;
    const text = {
      one: phrase`Is ${name} within ${reach} of ${pieceCalled(view, own.id)}?`,
      several: phrase`What loot is within ${reach} of ${name}?`,
      none: 'None',
    };
    const pieceId = turn.ask.which(
      'loot',
      text,
      loot.map(({ id, name: label }) => ({ id, label })),
    );
    if (pieceId === undefined) return undefined;
    return {
      commands: [{ type: 'pick-up', figureId: figure.id, pieceId }],
      reason: { kind: 'objective', aim: 'fetch', pieceId },
    };
  };
  const pieceId = own.id;
  return {
    first,
    onward: () => going(turn, { to: 'piece', pieceId }, { kind: 'objective', aim: 'fetch', pieceId }),
  };
}

function wrecking(turn: Turn, play: ScenarioInPlay): Errand | undefined {
  const { view, figure } = turn;
  const [arm] = readyArms(view, figure, 'thrown');
  const [building] = objectivesOf(play.terms, 'wreck')
    .filter((objective) => canScore(view, play, objective, figure.sideId))
    .flatMap((objective) => piecesFor(view, objective))
    .filter((piece) => !isWrecked(piece));
  if (!arm || !building) return undefined;
  const heading = { to: 'piece', pieceId: building.id } as const;
  const isInReach = (): boolean =>
    isNear(turn, 'wreck', pieceCalled(view, building.id), arm.weapon.longRangeInches);
  const onward = (): HeadedDecision | undefined =>
    isInReach() ? undefined : going(turn, heading, { kind: 'objective', aim: 'wreck', pieceId: building.id });
  const first = (): HeadedDecision | undefined => {
    if (!turn.may('throw') || !isInReach()) return turn.hasTwoActions ? onward() : undefined;
    return {
      commands: [{ type: 'throw', figureId: figure.id, slot: arm.slot }],
      reason: {
        kind: 'blast',
        enemyIds: [],
        friendIds: [],
        buildingIds: [building.id],
        chance: throwChance(turn, arm),
      },
      heading,
    };
  };
  return { first, onward };
}

interface Post {
  piece: TerrainPiece;
  aim: 'hold' | 'contest' | 'guard';
  /** None for inside it. */
  inches?: number;
}

function keeping(turn: Turn, play: ScenarioInPlay): Errand | undefined {
  const { view, figure, name } = turn;
  const posts = objectivesOf(play.terms, 'hold', 'loot', 'wreck').flatMap((objective): Post[] => {
    const [pieces, scores] = [piecesFor(view, objective), canScore(view, play, objective, figure.sideId)];
    if (objective.kind !== 'hold')
      return scores
        ? []
        : pieces
            .filter((piece) => !isWrecked(piece))
            .map((piece) => ({ piece, aim: 'guard', inches: moveInchesOf(view, figure) }));
    const aim = scores ? 'hold' : 'contest';
    return pieces.map((piece) => ({
      piece,
      aim,
      ...(piece.kind !== 'building' && { inches: objective.withinInches }),
    }));
  });
  const post = shareOf(turn, posts);
  if (!post) return undefined;
  const {
    piece: { id: pieceId },
    aim,
    inches,
  } = post;
  const place = pieceCalled(view, pieceId);
  const isThere = (): boolean =>
    inches === undefined
      ? turn.ask.whether('post', phrase`Is ${name} inside ${place}?`)
      : isNear(turn, 'post', place, inches);
  return {
    onward: () =>
      !turn.may('move') || isThere()
        ? undefined
        : turn.move({ to: 'piece', pieceId }, { kind: 'objective', aim, pieceId }),
  };
}

/** A greenhorn has none. */
export function errandOf(turn: Turn): Errand | undefined {
  const play = turn.skill === 'greenhorn' ? null : turn.view.scenario;
  if (!play) return undefined;
  return escaping(turn, play) ?? wrecking(turn, play) ?? fetching(turn, play) ?? keeping(turn, play);
}
