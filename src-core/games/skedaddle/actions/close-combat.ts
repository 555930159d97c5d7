import type { Referee } from '../../../engine/game';
import { toTenth } from '../../../geometry/inches';
import type { Point } from '../../../geometry/point';
import { takeAction } from './take-action';
import type { Battle, Figure } from '../state/battle-state';
import { approachOf } from './charging';
import { whyOffTable } from '../turn/current-activation';
import { oddsOfScores } from '../rules/dice-test';
import { inchesBetween, type Reading, whyTooFar } from '../rules/measuring';
import { disengage, engage, isInCloseCombat, opponentsOf } from '../rules/melees';
import { follow, moveInchesOf, viaOf } from './movement';
import { costInches } from '../../../table/paths';
import { whyNotRidden } from '../rules/walking';
import { figureOf, isStanding } from '../state/pieces';
import { passesTest, retested, rollStatTest, type StatTest, statTest } from '../rules/stat-tests';
import { type Arm, armAt, armsOf, isReady, spendShot, whyNotReady } from '../state/weapons';
import { type HarmOdds, oddsOfHarm, takeHits } from '../rules/wounds';
import { mention, tell } from '../events/tell';
import { TESTED_STATS } from './tested-stats';
import { asDistance, asLimit, phrase, type Phrase } from '../../../geometry/phrase';
import { undrafted } from '../../../engine/drafts';
import { hasOwnEffects } from '../rules/effects-in-play';
import { announce } from '../rules/announce';
import { foreseenInfluences } from '../rules/foresight';
import { type Clash, type Influence, inUse, type Occasion } from '../rules/occasion';
import { areEnemies, friendlySideWords } from '../state/alliances';

export interface Fight {
  targetId: string;
  /** For each fighter, the slot of a blade, or of a derringer fired in place of the Scrap test. With none, the best blade. */
  attackerSlot?: number;
  defenderSlot?: number;
  reading?: Reading;
  /** The waypoints of a charge that does not go straight. */
  corners?: Point[];
}

export interface Fighter {
  figure: Figure;
  /** Null is fists. */
  arm: Arm | null;
  test: StatTest;
}

export interface FightPlan {
  attacker: Fighter;
  defender: Fighter;
  /** What the attacker does to the defender, and the reverse. */
  attackerOdds: HarmOdds;
  defenderOdds: HarmOdds;
  objections: Phrase[];
}

export function isDerringer(arm: Arm | null): arm is Arm & { weapon: { kind: 'firearm' } } {
  return arm?.weapon.kind === 'firearm';
}

function armedWith(battle: Battle, figure: Figure, arm: Arm | null): Fighter {
  if (isDerringer(arm)) {
    const pointBlank = { reason: 'point blank', amount: battle.rules.settings.closeCombatShotModifier.value };
    return { figure, arm, test: statTest(battle, figure, 'marksmanship', arm.weapon.dice, [pointBlank]) };
  }
  const modifiers = arm ? [{ reason: arm.weapon.name, amount: arm.weapon.scrapModifier }] : [];
  return { figure, arm, test: statTest(battle, figure, 'scrap', arm?.weapon.dice ?? 1, modifiers) };
}

function averageScore({ test }: Fighter): number {
  return oddsOfScores(test).reduce((total, chance, score) => total + chance * score, 0);
}

/** Each weapon that a figure could fight with, once: its blades, best first, or else its fists, then its derringers. */
export function waysToFight(battle: Battle, figure: Figure): [Fighter, ...Fighter[]] {
  const ready = armsOf(battle.rules, figure).filter(isReady);
  const ways = ready
    .filter((arm) => ready.find(({ weapon }) => weapon.name === arm.weapon.name) === arm)
    .filter(
      ({ weapon }) => weapon.kind === 'melee' || (weapon.kind === 'firearm' && weapon.firesInCloseCombat),
    )
    .map((arm) => armedWith(battle, figure, arm));
  const [best = armedWith(battle, figure, null), ...blades] = ways
    .filter(({ arm }) => !isDerringer(arm))
    .sort((first, second) => averageScore(second) - averageScore(first));
  return [best, ...blades, ...ways.filter(({ arm }) => isDerringer(arm))];
}

function fighter(battle: Battle, figure: Figure, slot: number | undefined): Fighter {
  if (slot === undefined) return waysToFight(battle, figure)[0];
  const blade = armsOf(battle.rules, figure, 'melee').find((arm) => arm.slot === slot);
  return armedWith(battle, figure, blade ?? armAt(battle.rules, figure, slot, 'firearm'));
}

function whyNotWielded({ figure, arm }: Fighter): string | null {
  if (isDerringer(arm) && !arm.weapon.firesInCloseCombat)
    return `The ${arm.weapon.name} cannot be fired in close combat.`;
  return arm && whyNotReady(figure, arm);
}

function clashOf({ figure, arm }: Fighter, other: Figure, influences: Influence[]): Clash {
  return { other, using: arm ? inUse(figure, arm) : undefined, influences };
}

function fightOf(one: Fighter, other: Fighter, influences: Influence[]): Occasion {
  return {
    moment: 'fights',
    subject: one.figure,
    stat: one.test.stat,
    ...clashOf(one, other.figure, influences),
  };
}

function oddsOfBeating(battle: Battle, winner: Fighter, loser: Fighter, influences: Influence[]): HarmOdds {
  const loserScores = oddsOfScores(loser.test);
  let [wins, lower] = [0, 0];
  oddsOfScores(winner.test).forEach((chance, score) => {
    wins += chance * lower;
    lower += loserScores[score] ?? 0;
  });
  const hits = battle.rules.settings.closeCombatHits.value;
  return oddsOfHarm(
    battle,
    loser.figure.id,
    [1 - wins, ...Array<number>(hits - 1).fill(0), wins],
    clashOf(winner, winner.figure, influences),
  );
}

export function chargeInches(
  battle: Battle,
  figure: Figure,
  { targetId, reading, corners }: Fight,
): number | null {
  if (reading?.inches !== undefined) return toTenth(reading.inches);
  return battle.mapped
    ? costInches(approachOf(battle, figure, figureOf(battle, targetId), corners).route)
    : null;
}

function whyOutOfReach(battle: Battle, figure: Figure, target: Figure, fight: Fight): Phrase | null {
  if (!areEnemies(battle, target, figure))
    return `${target.name} is on ${friendlySideWords(figure, target)}.`;
  if (isInCloseCombat(battle, figure)) {
    const fighting = opponentsOf(battle, figure).some(({ id }) => id === target.id);
    return fighting ? null : `${figure.name} is not in close combat with ${target.name}.`;
  }
  const reach = { of: `${figure.name}’s charge`, inches: moveInchesOf(battle, figure) };
  const inches = chargeInches(battle, figure, fight);
  const tooFar = whyTooFar(battle, target.id, inches, reach);
  if (!battle.mapped || inches === null) return tooFar;
  const isDirect =
    fight.reading?.inches !== undefined || inches <= inchesBetween(battle, figure.id, target.id);
  if (tooFar)
    return isDirect
      ? tooFar
      : phrase`That way costs ${asDistance(inches)}; ${reach.of} reaches ${asLimit(reach.inches)}.`;
  const { route, hasRoom } = approachOf(battle, figure, target, fight.corners);
  return whyNotRidden(figure, route) ?? (hasRoom ? null : `There is no room beside ${target.name}.`);
}

/** The battle as effects will find it when the blows fall. It is only for reading. */
function afterAnyCharge(battle: Battle, figure: Figure, target: Figure, { corners }: Fight): Battle {
  if (!hasOwnEffects(battle) || isInCloseCombat(battle, figure)) return battle;
  const { activation, figures, melees, ...rest } = undrafted(battle);
  const approach = battle.mapped && approachOf(battle, figure, target, corners);
  const place = approach && {
    position: approach.end.centre,
    elevationInches: approach.route.endElevationInches,
  };
  return {
    ...rest,
    activation: activation && { ...activation, movedIds: [...(activation.movedIds ?? []), figure.id] },
    figures: figures.map((one) => (one.id === figure.id ? { ...one, ...place } : one)),
    melees: [...melees, [figure.id, target.id]],
  };
}

type Pairing = Omit<FightPlan, 'attackerOdds' | 'defenderOdds'>;

/** All that the fight itself needs. Its tests are worked out again as they are rolled. */
function pairOff(battle: Battle, figure: Figure, fight: Fight): Pairing {
  const attacker = fighter(battle, figure, fight.attackerSlot);
  const defender = fighter(battle, figureOf(battle, fight.targetId), fight.defenderSlot);
  const objections = [
    whyOutOfReach(battle, figure, defender.figure, fight),
    whyNotWielded(attacker),
    whyNotWielded(defender),
  ];
  return { attacker, defender, objections: objections.filter((objection) => objection !== null) };
}

export function planFight(battle: Battle, figure: Figure, fight: Fight): FightPlan {
  const { attacker, defender, objections } = pairOff(battle, figure, fight);
  const then = afterAnyCharge(battle, figure, defender.figure, fight);
  const placed = (one: Fighter): Fighter => ({ ...one, figure: figureOf(then, one.figure.id) });
  const [striker, struck] = [placed(attacker), placed(defender)];
  const influences = [
    ...foreseenInfluences(then, fightOf(striker, struck, [])),
    ...foreseenInfluences(then, fightOf(struck, striker, [])),
  ];
  const testOf = (one: Fighter, other: Fighter): StatTest =>
    retested(then, one.figure, one.test, clashOf(one, other.figure, influences));
  striker.test = testOf(striker, struck);
  struck.test = testOf(struck, striker);
  return {
    attacker: { ...attacker, test: striker.test },
    defender: { ...defender, test: struck.test },
    attackerOdds: oddsOfBeating(then, striker, struck, influences),
    defenderOdds: oddsOfBeating(then, struck, striker, influences),
    objections,
  };
}

function rollFor(battle: Battle, referee: Referee, { figure, arm, test }: Fighter, clash: Clash): number {
  if (isDerringer(arm)) {
    spendShot(arm);
    tell(referee, { kind: 'fired-in-close-combat', actor: mention(figure), weapon: arm.weapon.name });
  }
  const { score } = rollStatTest(battle, referee, figure, test, clash);
  figure.hidden = false;
  return score;
}

function exchangeBlows(battle: Battle, referee: Referee, { attacker, defender }: Pairing): void {
  const influences: Influence[] = [];
  const bothStand = (): boolean => isStanding(attacker.figure) && isStanding(defender.figure);
  if (bothStand()) announce(battle, referee, fightOf(attacker, defender, influences));
  if (bothStand()) announce(battle, referee, fightOf(defender, attacker, influences));
  if (!bothStand()) return;
  const lead =
    rollFor(battle, referee, attacker, clashOf(attacker, defender.figure, influences)) -
    rollFor(battle, referee, defender, clashOf(defender, attacker.figure, influences));
  if (lead === 0 || !bothStand()) return tell(referee, { kind: 'no-blow-landed' });
  const [winner, loser] = lead > 0 ? [attacker, defender] : [defender, attacker];
  tell(referee, { kind: 'blow-landed', actor: mention(winner.figure), target: mention(loser.figure) });
  takeHits(battle, referee, loser.figure.id, {
    hits: battle.rules.settings.closeCombatHits.value,
    attacker: winner.figure,
    using: clashOf(winner, loser.figure, influences).using,
    influences,
  });
}

/** A Charge moves into base contact and fights; a Scrap fights on. */
export function fightWith(
  battle: Battle,
  referee: Referee,
  figure: Figure,
  kind: 'charge' | 'scrap',
  fight: Fight,
): void {
  const target = figureOf(battle, fight.targetId);
  const absent = target.id === figure.id ? `${figure.name} needs another opponent.` : whyOffTable(target);
  if (absent) referee.refuse(absent);
  const plan = pairOff(battle, figure, fight);
  const approach =
    kind === 'charge' && battle.mapped ? approachOf(battle, figure, target, fight.corners) : null;
  takeAction(battle, referee, figure, {
    kind,
    target: mention(target),
    ...(approach && viaOf(approach.route)),
    objections: plan.objections,
    resolve() {
      if (approach) follow(battle, referee, figure, approach.route, approach.end);
      engage(battle, figure, target);
      if (kind === 'charge') announce(battle, referee, { moment: 'move-ends', subject: figure });
      exchangeBlows(battle, referee, plan);
    },
  });
}

export function breakAway(battle: Battle, referee: Referee, figure: Figure): void {
  takeAction(battle, referee, figure, {
    kind: 'break-away',

    resolve() {
      const free = passesTest(battle, referee, figure, TESTED_STATS['break-away']);
      if (free) disengage(battle, figure);
      tell(referee, { kind: free ? 'broke-free' : 'held-fast', actor: mention(figure) });
    },
  });
}
