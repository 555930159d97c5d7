import type { Phrase } from '../../geometry/phrase';
import type { Point } from '../../geometry/point';
import { costInches, STRAIGHT } from '../../table/paths';
import { type ActionTarget, actionTargets, armsToThrow, distinctArms } from './action-targets';
import { chargeInches, type Fight, planFight, waysToFight } from './actions/close-combat';
import { whyThrowTooFar, landingAt } from './actions/dynamite';
import { waypointsTo } from './actions/meant-moves';
import { planMove } from './actions/movement';
import { whyNotOffered } from './actions/offers';
import { planShot, type Shot } from './actions/shooting';
import { type ActionKind, whyNoAction } from './actions/take-action';
import { fightTargets, nearestFirst, shotTargetIds } from './actions/targets';
import { TESTED_STATS } from './actions/tested-stats';
import type { BattleCommand } from './commands';
import { inchesBetween, inchesToSpot, type RangeBand, survey, type Survey } from './rules/measuring';
import { inUse } from './rules/occasion';
import { type StatTest, statTest } from './rules/stat-tests';
import type { HarmOdds } from './rules/wounds';
import { scenarioOffers } from './scenario/offers';
import type { Battle, Figure } from './state/battle-state';
import { enemiesOf, nameOf } from './state/pieces';
import { type Arm, armsOf, whyNotReady } from './state/weapons';
import { commandLevel, whyNobodyToCommand, whyNotCommand } from './turn/orders';

export const ACTION_NAMES: Record<ActionKind, string> = {
  move: 'Move',
  shoot: 'Shoot',
  reload: 'Reload',
  hide: 'Hide',
  charge: 'Charge',
  scrap: 'Scrap',
  'break-away': 'Break away',
  recover: 'Recover',
  mount: 'Mount',
  dismount: 'Dismount',
  throw: 'Throw',
  'clear-jam': 'Clear jam',
  deputize: 'Deputize',
  other: 'Other',
};

/** One command, with what a player would weigh before giving it. */
export interface Choice extends ActionTarget {
  weapon?: string;
  /** To the target, or along the route. Absent with no map. */
  inches?: number;
  band?: RangeBand;
  cover?: Survey['cover'];
  /** The first roll that it makes. */
  test?: StatTest;
  /** Of harming the target, and of being harmed by it. */
  odds?: HarmOdds;
  risk?: HarmOdds;
}

/** A button's worth of choices. Nothing about its targets is worked out until it is asked for. */
export interface Option {
  type: BattleCommand['type'];
  name: string;
  figureId?: string;
  /** The special card, or the thrown weapon's slot, that tells it from others of its type. */
  cardId?: string;
  slot?: number;
  /** Why it is not open at all, before any target is chosen. */
  objection: Phrase | null;
  /** Every way to finish it, each with its own objection, since one may be waived. */
  candidates(): Choice[];
  /** Where it can be aimed at any spot of the map. */
  atSpot?(at: Point, roof?: boolean): Choice;
}

export function shotChoice(
  battle: Battle,
  figure: Figure,
  shot: Shot,
  seen = survey(battle, figure.id, shot.targetId, shot.reading),
): Choice {
  const { arm, inches, band, cover, test, odds, objections } = planShot(battle, figure, shot, seen);
  return {
    label: nameOf(battle, shot.targetId),
    command: { type: 'shoot', figureId: figure.id, ...shot },
    pieceId: shot.targetId,
    objection: whyNoAction(battle, figure, 'shoot') ?? objections[0] ?? null,
    ...{ weapon: arm.weapon.name, inches: inches ?? undefined, band, cover, test, odds },
  };
}

function shots(battle: Battle, figure: Figure): Choice[] {
  const guns = distinctArms(armsOf(battle.rules, figure, 'firearm'));
  return shotTargetIds(battle, figure).flatMap((targetId) => {
    const seen = survey(battle, figure.id, targetId);
    return guns.map(({ slot }) => shotChoice(battle, figure, { slot, targetId }, seen));
  });
}

function fightChoice(battle: Battle, figure: Figure, type: 'charge' | 'scrap', fight: Fight): Choice {
  const { attacker, attackerOdds, defenderOdds, objections } = planFight(battle, figure, fight);
  return {
    label: nameOf(battle, fight.targetId),
    command: { type, figureId: figure.id, ...fight },
    pieceId: fight.targetId,
    objection: whyNoAction(battle, figure, type) ?? objections[0] ?? null,
    weapon: attacker.arm?.weapon.name ?? 'Fists',
    inches: (type === 'charge' ? chargeInches(battle, figure, fight) : null) ?? undefined,
    ...{ test: attacker.test, odds: attackerOdds, risk: defenderOdds },
  };
}

function fights(battle: Battle, figure: Figure, type: 'charge' | 'scrap'): Choice[] {
  const ways = waysToFight(battle, figure);
  return fightTargets(battle, figure).flatMap(({ id }) =>
    ways.map(({ arm }) => fightChoice(battle, figure, type, { targetId: id, attackerSlot: arm?.slot })),
  );
}

function moveChoice(battle: Battle, figure: Figure, at: Point, roof?: boolean): Choice {
  const waypoints = waypointsTo(battle, figure, at, { ...STRAIGHT, roof });
  const { route, cost, objections } = planMove(battle, figure, waypoints, roof);
  return {
    label: 'Move here',
    command: { type: 'move', figureId: figure.id, waypoints, roof },
    objection: whyNoAction(battle, figure, 'move', cost) ?? objections.find(Boolean) ?? null,
    inches: costInches(route),
  };
}

/** On a map, its candidates are the spots where enemies stand. */
function throwOption(battle: Battle, figure: Figure, arm: Arm): Option {
  const { slot, weapon } = arm;
  const command = { type: 'throw', figureId: figure.id, slot } as const;
  const objection =
    whyNoAction(battle, figure, 'throw') ??
    whyNotReady(figure, arm) ??
    (battle.pendingBlast && 'Say who is caught in the last blast first.');
  const unaimed = (): Choice => ({
    ...{ label: `Throw ${weapon.name}`, command, objection, weapon: weapon.name },
    test: statTest(battle, figure, TESTED_STATS.throw, 1, [], { using: inUse(figure, arm) }),
  });
  const atSpot = (at: Point, roof?: boolean): Choice => ({
    ...unaimed(),
    command: { ...command, at, roof },
    objection: objection ?? whyThrowTooFar(battle, figure, weapon, landingAt(battle, at, roof)),
    inches: inchesToSpot(battle, figure.id, at),
  });
  const atEnemies = (): Choice[] =>
    nearestFirst(battle, figure.id, enemiesOf(battle, figure)).map(({ id, name, position }) => ({
      ...atSpot({ ...position }),
      label: name,
      pieceId: id,
    }));
  const option = { type: command.type, name: `Throw ${weapon.name}`, figureId: figure.id, slot, objection };
  return battle.mapped
    ? { ...option, candidates: atEnemies, atSpot }
    : { ...option, candidates: () => [unaimed()] };
}

function candidatesFor(
  battle: Battle,
  figure: Figure,
  type: Exclude<ActionKind, 'throw'>,
  objection: Phrase | null,
): Choice[] {
  const [figureId, label] = [figure.id, ACTION_NAMES[type]];
  switch (type) {
    case 'move':
      return [{ label: 'Move by the tape', command: { type, figureId, waypoints: [] }, objection }];
    case 'shoot':
      return shots(battle, figure);
    case 'charge':
    case 'scrap':
      return fights(battle, figure, type);
    case 'hide':
    case 'dismount':
      return [{ label, command: { type, figureId }, objection }];
    case 'recover':
    case 'break-away':
      return [
        { label, command: { type, figureId }, objection, test: statTest(battle, figure, TESTED_STATS[type]) },
      ];
    case 'other':
      return [{ label: 'Spend an action', command: { type, figureId, text: '' }, objection }];
    default:
      return actionTargets(battle, figure, type).map((target) => ({
        ...target,
        inches: battle.mapped && target.pieceId ? inchesBetween(battle, figureId, target.pieceId) : undefined,
      }));
  }
}

function actionOption(battle: Battle, figure: Figure, type: Exclude<ActionKind, 'throw'>): Option {
  const objection = whyNotOffered(battle, figure, type);
  return {
    ...{ type, name: ACTION_NAMES[type], figureId: figure.id, objection },
    candidates: () => candidatesFor(battle, figure, type, objection),
    ...(type === 'move' && battle.mapped && { atSpot: (at, roof) => moveChoice(battle, figure, at, roof) }),
  };
}

/** An option with just one command. */
export function plainOption(
  name: string,
  command: BattleCommand,
  objection: Phrase | null,
  figureId?: string,
): Option {
  const candidates = (): Choice[] => [{ label: name, command, objection }];
  return { type: command.type, name, figureId, objection, candidates };
}

function commandOption(battle: Battle, figure: Figure): Option {
  const objection = whyNotCommand(battle, figure) ?? whyNobodyToCommand(battle, figure);
  return plainOption(`Command ${commandLevel(battle, figure)}`, { type: 'command' }, objection, figure.id);
}

/** All that a figure might do, with the objection to each that is not open now. */
export function figureOptions(battle: Battle, figure: Figure): Option[] {
  return [
    ...(Object.keys(ACTION_NAMES) as ActionKind[]).flatMap((type) =>
      type === 'throw'
        ? armsToThrow(battle, figure).map((arm) => throwOption(battle, figure, arm))
        : actionOption(battle, figure, type),
    ),
    ...scenarioOffers(battle, figure).map(({ name, command, objection }) =>
      plainOption(name, command, objection, figure.id),
    ),
    commandOption(battle, figure),
  ];
}
