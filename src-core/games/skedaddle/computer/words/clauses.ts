import { asTaped, phrase, type Phrase } from '../../../../geometry/phrase';
import { distanceBetween, type Point } from '../../../../geometry/point';
import type { Route } from '../../../../table/paths';
import { roofAt } from '../../../../table/terrain-roofs';
import { counted } from '../../../../words';
import { approachOf } from '../../actions/charging';
import { landingAt } from '../../actions/dynamite';
import type { BattleCommand } from '../../commands';
import { routeOf } from '../../rules/walking';
import { lootCarriedBy } from '../../scenario/loot';
import type { Battle, Figure } from '../../state/battle-state';
import { figureOf, findPiece, isStanding, sideOf } from '../../state/pieces';
import { actingFigure } from '../../turn/current-activation';
import { commandLevel } from '../../turn/orders';
import { specialCardOf } from '../../turn/special-deck';
import { headingOf } from './compass';
import { type HeadedDecision, headingWords } from './heading';
import { called, pieceCalled, possessive } from './names';
import { doorWords, placeOf } from './places';
import { passageOf, wayWords } from './ways';

/** A spot is told by a figure that is no farther off than this. */
const BY_FIGURE_INCHES = 3;

/** One command in the imperative, with its figure left out: "fire" and "the Sixgun at the Deputy". */
export interface Clause {
  verb: string;
  rest?: Phrase;
  /** None for what is the seat's to do. */
  figureId?: string;
}

/** The way that a Move or a Charge goes on the map. */
export function routeOfCommand(battle: Battle, command: BattleCommand): Route | null {
  if (!battle.mapped || (command.type !== 'move' && command.type !== 'charge')) return null;
  const figure = figureOf(battle, command.figureId);
  if (command.type === 'charge')
    return approachOf(battle, figure, figureOf(battle, command.targetId), command.corners).route;
  return command.waypoints.length > 0 ? routeOf(battle, figure, command.waypoints, command.roof) : null;
}

function weaponWords({ weapons }: Figure, slot: number): string {
  return `the ${weapons[slot]?.name ?? 'weapon'}`;
}

/** Where dynamite or a card is aimed. */
function spotWords(battle: Battle, at: Point, elevationInches = 0): Phrase {
  const [nearest] = battle.figures
    .filter((figure) => isStanding(figure) && figure.elevationInches > 0 === elevationInches > 0)
    .map((figure) => ({ figure, inches: distanceBetween(figure.position, at) - figure.baseInches / 2 }))
    .sort((one, other) => one.inches - other.inches);
  if (!nearest || nearest.inches > BY_FIGURE_INCHES)
    return placeOf(battle.table, { at, elevationInches, radiusInches: 0 }).words;
  const { figure, inches } = nearest;
  const name = called(battle, figure.id);
  return inches <= 0 ? name : phrase`a spot ${asTaped(inches)} ${headingOf(figure.position, at)} of ${name}`;
}

function specialWords(battle: Battle, play: Extract<BattleCommand, { type: 'play-special' }>): Phrase {
  const { cardId, targetId, slot, at } = play;
  const { name } = specialCardOf(battle.rules, cardId);
  if (at) return phrase`${name} at ${spotWords(battle, at)}`;
  if (targetId === undefined) return name;
  if (!findPiece(battle, targetId))
    return `${name} on the ${sideOf(battle, targetId).name.replace(/^the /i, '')}`;
  const target = called(battle, targetId);
  const weapon = slot === undefined ? undefined : figureOf(battle, targetId).weapons[slot];
  return `${name} on ${weapon ? `${possessive(target)} ${weapon.name}` : target}`;
}

type Action = Extract<BattleCommand, { figureId: string }>;

function actionClause(battle: Battle, command: Action, { heading, reason }: HeadedDecision): Clause | null {
  const figure = figureOf(battle, command.figureId);
  const route = routeOfCommand(battle, command);
  switch (command.type) {
    case 'move':
      return {
        verb: figure.horseId === null ? 'move' : 'ride',
        rest: route
          ? wayWords(battle, figure, route, 'targetId' in reason ? reason.targetId : undefined)
          : headingWords(battle, figure, heading),
      };
    case 'shoot':
      return {
        verb: 'fire',
        rest: `${weaponWords(figure, command.slot)} at ${called(battle, command.targetId)}`,
      };
    case 'charge':
    case 'scrap': {
      const { attackerSlot, targetId } = command;
      const armed = attackerSlot === undefined ? '' : ` with ${weaponWords(figure, attackerSlot)}`;
      const target = called(battle, targetId) + armed;
      if (command.type === 'scrap') return { verb: 'fight', rest: target };
      if (!route) return { verb: 'charge', rest: target };
      const way = phrase`${asTaped(route.groundInches)}${passageOf(battle.table, route).words}`;
      return { verb: 'charge', rest: phrase`${way} at ${target}` };
    }
    case 'throw': {
      const { at, roof, slot } = command;
      const weapon = weaponWords(figure, slot);
      const enemyId = heading?.to === 'enemy' ? heading.enemyId : undefined;
      if (heading?.to === 'piece')
        return { verb: 'throw', rest: phrase`${weapon} at ${pieceCalled(battle, heading.pieceId)}` };
      if (!at) return { verb: 'throw', rest: enemyId ? `${weapon} at ${called(battle, enemyId)}` : weapon };
      const height = landingAt(battle, at, roof).roof ? roofAt(battle.table, at)?.heightInches : 0;
      return { verb: 'throw', rest: phrase`${weapon} at ${spotWords(battle, at, height)}` };
    }
    case 'reload':
      return { verb: 'reload', rest: weaponWords(figure, command.slot) };
    case 'clear-jam':
      return { verb: 'clear', rest: `the jam in ${weaponWords(figure, command.slot)}` };
    case 'hide':
    case 'dismount':
      return { verb: command.type };
    case 'recover':
      return { verb: 'try', rest: 'to recover from shock' };
    case 'break-away':
      return { verb: 'try', rest: 'to break away' };
    case 'mount':
      return { verb: 'mount', rest: called(battle, command.horseId) };
    case 'deputize':
      return { verb: 'deputize', rest: called(battle, command.targetId) };
    case 'pick-up':
      return { verb: 'pick up', rest: pieceCalled(battle, command.pieceId) };
    case 'get-away': {
      const [loot] = lootCarriedBy(battle, figure);
      return {
        verb: 'leave',
        rest: loot ? phrase`the table with ${pieceCalled(battle, loot.id)}` : 'the table',
      };
    }
    case 'other':
      return { verb: 'stay', rest: 'put' };
    default:
      return null;
  }
}

/** Null for the players' corrections, which the computer never gives. */
export function clauseOf(battle: Battle, command: BattleCommand, decision: HeadedDecision): Clause | null {
  const acting = actingFigure(battle);
  switch (command.type) {
    case 'draw':
      return { verb: 'draw', rest: 'the next card' };
    case 'play-special':
      return { verb: 'play', rest: specialWords(battle, command) };
    case 'set-door':
      return { verb: 'open', rest: doorWords(battle.table, command) };
    case 'trade-for-special':
      return {
        verb: 'trade',
        rest: `${acting ? possessive(called(battle, acting.id)) : 'the'} activation for a special card`,
      };
    case 'command': {
      const orders = counted(acting ? commandLevel(battle, acting) : 1, 'order');
      return { verb: 'use', rest: `Command, to give up to ${orders}`, figureId: acting?.id };
    }
    case 'end-activation':
      return { verb: 'end', rest: `${acting ? possessive(called(battle, acting.id)) : 'the'} activation` };
    default: {
      if (!('figureId' in command) || typeof command.figureId !== 'string') return null;
      const clause = actionClause(battle, command as Action, decision);
      return clause && { ...clause, figureId: command.figureId };
    }
  }
}
