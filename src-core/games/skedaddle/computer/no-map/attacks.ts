import type { Cover } from '../../../../table/terrain';
import { planFight, waysToFight } from '../../actions/close-combat';
import { moveInchesOf } from '../../actions/movement';
import { planShot } from '../../actions/shooting';
import { TESTED_STATS } from '../../actions/tested-stats';
import { oddsOfPassing } from '../../rules/dice-test';
import { inUse } from '../../rules/occasion';
import { statTest } from '../../rules/stat-tests';
import { oddsOfHarm } from '../../rules/wounds';
import type { Battle, Figure } from '../../state/battle-state';
import { type Arm, armsOf, isReady } from '../../state/weapons';
import { figureWorth } from '../figure-worth';
import type { Plan } from '../plan';
import type { HeadedDecision } from '../words/heading';
import { harmWorth, mostWorth, type Turn } from './turn';
import { noMapWeights } from './weights';

export type HeadedPlan = Plan & HeadedDecision;

export function readyArms(view: Battle, figure: Figure, kind: 'firearm' | 'thrown'): Arm[] {
  return armsOf(view.rules, figure, kind).filter(isReady);
}

/** A greenhorn cares only for the odds. The others care who it is, too. */
function prizeOf(turn: Turn, figure: Figure): number {
  if (turn.skill === 'greenhorn') return 1;
  return turn.once(`prize ${figure.id}`, () =>
    figureWorth(turn.view, { ...figure, wounds: 0, shocked: false, hidden: false }),
  );
}

function bestShot(
  view: Battle,
  figure: Figure,
  enemy: Figure,
  inches: number,
  cover: Cover,
): Plan | undefined {
  const [figureId, targetId] = [figure.id, enemy.id];
  return mostWorth(
    readyArms(view, figure, 'firearm').map(({ slot }): Plan | undefined => {
      const { objections, band, odds } = planShot(view, figure, {
        slot,
        targetId,
        reading: { inches, cover },
      });
      if (objections.length > 0 || odds.wound === 0) return undefined;
      // Only the band is known. For a hidden target, the rules also want to hear that it is near enough.
      const nearEnough = Math.min(inches, view.rules.settings.hiddenBeyondInches.value);
      const reading = { band, cover, ...(enemy.hidden && band !== 'point-blank' && { inches: nearEnough }) };
      return {
        commands: [{ type: 'shoot', figureId, slot, targetId, reading }],
        reason: { kind: 'best-shot', targetId, odds, cover },
        worth: harmWorth(odds),
      };
    }),
  );
}

/** Its worth may be less than nothing. */
export function fightPlan(turn: Turn, enemy: Figure, type: 'charge' | 'scrap'): Plan | undefined {
  const { view, figure } = turn;
  const [figureId, targetId] = [figure.id, enemy.id];
  return mostWorth(
    waysToFight(view, figure).map(({ arm }): Plan | undefined => {
      const fight = { targetId, attackerSlot: arm?.slot };
      const { attackerOdds: odds, defenderOdds: risk, objections } = planFight(view, figure, fight);
      if (objections.length > 0) return undefined;
      return {
        commands: [{ type, figureId, ...fight }],
        reason: { kind: 'fight', targetId, odds, risk },
        worth: harmWorth(odds) * prizeOf(turn, enemy) - harmWorth(risk) * prizeOf(turn, figure),
      };
    }),
  );
}

/** With no gun at all, there is nothing to be had but a fight. */
function chargePlan(turn: Turn, enemy: Figure): Plan | undefined {
  const plan = turn.may('charge')
    ? turn.once(`charge ${enemy.id}`, () => fightPlan(turn, enemy, 'charge'))
    : undefined;
  if (plan && plan.worth >= noMapWeights().worthCharging) return plan;
  return plan && armsOf(turn.view.rules, turn.figure, 'firearm').length === 0
    ? { ...plan, worth: 0 }
    : undefined;
}

/** The best shot or Charge at an enemy who is at most so far off. */
export function attackAt(turn: Turn, enemy: Figure, inches: number, cover: Cover): Plan | undefined {
  const { view, figure } = turn;
  const shot = turn.may('shoot')
    ? turn.once(`shot ${enemy.id} ${inches} ${cover}`, () => bestShot(view, figure, enemy, inches, cover))
    : undefined;
  return mostWorth([
    shot && { ...shot, worth: shot.worth * prizeOf(turn, enemy) },
    inches <= moveInchesOf(view, figure) ? chargePlan(turn, enemy) : undefined,
  ]);
}

/** The distances at which one of a figure's guns does better or worse. */
export function gunLimits(view: Battle, figure: Figure, enemy: Figure): number[] {
  const { pointBlankInches, hiddenBeyondInches } = view.rules.settings;
  const guns = readyArms(view, figure, 'firearm');
  return [
    ...guns.flatMap(({ weapon }) => [
      pointBlankInches.value,
      weapon.shortRangeInches,
      weapon.longRangeInches,
    ]),
    ...(enemy.hidden && guns.length > 0 ? [hiddenBeyondInches.value] : []),
  ];
}

/** A Move to a better range, where that gains enough on a shot from here. A legend counts the shot back. */
export function closingPlan(turn: Turn, enemy: Figure, inches: number): HeadedPlan | undefined {
  const { view, figure, skill } = turn;
  if (skill === 'greenhorn' || !turn.hasTwoActions || !turn.may('move')) return undefined;
  const { worthClosing, returnFire } = noMapWeights();
  const exposed = { ...figure, hidden: false };
  const worthAt = (range: number): number =>
    (attackAt(turn, enemy, range, 'none')?.worth ?? 0) -
    (skill === 'legend' && !enemy.shocked
      ? returnFire * (bestShot(view, enemy, exposed, range, 'none')?.worth ?? 0)
      : 0);
  const isWise = (range: number): boolean =>
    skill === 'legend' || range > view.rules.settings.pointBlankInches.value;
  const best = mostWorth(
    gunLimits(view, figure, enemy)
      .filter((range) => range < inches && inches - range <= moveInchesOf(view, figure) && isWise(range))
      .sort((one, other) => other - one)
      .map((range) => ({ range, worth: worthAt(range) })),
  );
  if (!best || best.worth < worthAt(inches) + worthClosing) return undefined;
  const heading = { to: 'enemy', enemyId: enemy.id, withinInches: best.range, byCover: true } as const;
  return { ...turn.move(heading, { kind: 'advance', targetId: enemy.id }), worth: best.worth };
}

export function throwChance({ view, figure }: Turn, arm: Arm): number {
  return oddsOfPassing(statTest(view, figure, TESTED_STATS.throw, 1, [], { using: inUse(figure, arm) }));
}

/** What a blast that lands true takes from one figure. */
export function blastWorth(turn: Turn, caught: Figure): number {
  const hits = [...Array<number>(turn.view.rules.settings.blastHits.value).fill(0), 1];
  return harmWorth(oddsOfHarm(turn.view, caught.id, hits)) * prizeOf(turn, caught);
}
