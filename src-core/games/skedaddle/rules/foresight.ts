import type { Battle, Figure } from '../state/battle-state';
import type { Change, Condition } from '../state/effect';
import { isRolled } from '../state/effect-faults';
import { atLevel } from '../state/effects-of';
import { oddsOfPassing } from './dice-test';
import { allHold, partyIn } from './effect-conditions';
import { generalFindings, targetsOf } from './effect-targets';
import { effectsAwaiting } from './effects-in-play';
import type { Influence, Occasion, Situation } from './occasion';
import { statTest } from './stat-tests';

interface Foreseen {
  reason: string;
  target: Figure;
  changes: Change[];
  /** The odds that its rolls come out as it needs. */
  chance: number;
}

function oddsOfHolding(battle: Battle, condition: Condition, situation: Situation): number {
  let chance = 0;
  if (condition.kind === 'die-rolls')
    chance = Math.max(0, condition.sides - condition.atLeast + 1) / condition.sides;
  if (condition.kind === 'passes-test') {
    const figure = partyIn(situation, condition.of);
    if (figure) chance = oddsOfPassing(statTest(battle, figure, condition.stat));
  }
  return condition.not ? 1 - chance : chance;
}

/** What a moment would set off with nobody's say. Optional effects, and cards in hand, are not counted on. */
function foresee(battle: Battle, occasion: Occasion, wanted: (change: Change) => boolean): Foreseen[] {
  const awaiting = effectsAwaiting(battle, occasion, wanted);
  if (awaiting.length === 0) return [];
  return awaiting.flatMap((held) => {
    const { effect, name: reason, level = 1 } = held;
    const situation = { held, occasion };
    if (effect.optional || !allHold(generalFindings(battle, situation))) return [];
    const changes = effect.do.filter(wanted).map((change) => atLevel(change, level));
    return targetsOf(battle, situation).map((target) => {
      const chance = effect.if
        .filter(isRolled)
        .reduce((odds, condition) => odds * oddsOfHolding(battle, condition, { ...situation, target }), 1);
      return { reason, target, changes, chance };
    });
  });
}

/** The changes to tests that a moment is sure to bring. */
export function foreseenInfluences(battle: Battle, occasion: Occasion): Influence[] {
  const foreseen = foresee(battle, occasion, (change) => 'stat' in change);
  if (foreseen.length === 0) return [];
  return foreseen
    .filter(({ chance }) => chance === 1)
    .flatMap(({ target, reason, changes }) =>
      changes.map((change) => ({ figureId: target.id, reason, change })),
    );
}

/** How many hits or wounds a change takes away. */
export function harmAverted(change: Change): number {
  if (change.kind === 'cancel-hits') return change.hits;
  return change.kind === 'ignore-wound' ? 1 : 0;
}

/** Turns the odds of exactly 0, 1, 2... hits or wounds into the odds once effects have had their say. */
export function oddsAfterAverting(
  battle: Battle,
  occasion: Occasion,
  odds: number[],
  mattersFrom = 1,
): number[] {
  return foresee(battle, occasion, (change) => harmAverted(change) > 0)
    .filter(({ target }) => target.id === occasion.subject?.id)
    .reduce((before, { changes, chance }) => {
      const averted = changes.reduce((sum, change) => sum + harmAverted(change), 0);
      const after = before.map((share, count) => (count < mattersFrom ? share : share * (1 - chance)));
      before.forEach((share, count) => {
        const left = Math.max(0, count - averted);
        if (count >= mattersFrom) after[left] = (after[left] ?? 0) + share * chance;
      });
      return after;
    }, odds);
}
