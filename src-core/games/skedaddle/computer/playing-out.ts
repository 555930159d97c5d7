import type { Referee } from '../../../engine/game';
import { waysToFight } from '../actions/close-combat';
import { planShot } from '../actions/shooting';
import { rollAgain } from '../rules/dice-test';
import type { EffectQuestion, Occasion } from '../rules/occasion';
import { rollStatTest, statTest } from '../rules/stat-tests';
import { takeHits, woundsToKill } from '../rules/wounds';
import { areAllied } from '../state/alliances';
import type { Battle, Figure } from '../state/battle-state';
import { isStanding } from '../state/pieces';
import { trialWeights } from './trial-weights';

/** The moment that a question was asked at, among this battle's own figures. */
export function occasionIn(battle: Battle, about: EffectQuestion): Occasion {
  const { moment, stat, roll, using, harm, influences } = about;
  const [subject, other] = [about.subjectId, about.otherId].map((wanted) =>
    battle.figures.find(({ id }) => id === wanted),
  );
  return {
    moment,
    stat,
    roll,
    using,
    subject,
    other,
    harm: harm && { ...harm },
    influences: influences?.slice(),
  };
}

function shoot(
  battle: Battle,
  referee: Referee,
  shooter: Figure,
  { other, using, influences }: Occasion,
): void {
  if (!other || !using || !isStanding(other) || shooter.weapons[using.slot]?.jammed) return;
  const { test } = planShot(battle, shooter, { slot: using.slot, targetId: other.id });
  const { passes: hits } = rollStatTest(battle, referee, shooter, test, { other, using, influences });
  if (hits > 0) takeHits(battle, referee, other.id, { hits, attacker: shooter, using, influences });
}

function fight(
  battle: Battle,
  referee: Referee,
  subject: Figure,
  { other, using, influences }: Occasion,
): void {
  if (!other || !isStanding(other)) return;
  const score = (figure: Figure, foe: Figure, slot?: number): number => {
    const ways = waysToFight(battle, figure);
    const { test } = ways.find(({ arm }) => arm?.slot === slot) ?? ways[0];
    return rollStatTest(battle, referee, figure, test, { other: foe, influences }).score;
  };
  const lead = score(subject, other, using?.slot) - score(other, subject);
  if (lead === 0) return;
  const [attacker, loser] = lead > 0 ? [subject, other] : [other, subject];
  takeHits(battle, referee, loser.id, {
    hits: battle.rules.settings.closeCombatHits.value,
    attacker,
    influences,
  });
}

function wound(battle: Battle, figure: Figure, wounds: number): void {
  figure.wounds += wounds;
  if (figure.wounds >= woundsToKill(battle, { kind: 'figure', model: figure })) figure.status = 'dead';
}

/** The dice that pass once the rerolls that were just given have been made. */
function passesAfterRerolls(battle: Battle, referee: Referee, figure: Figure, occasion: Occasion): number {
  const { stat, roll, influences = [] } = occasion;
  if (!stat || !roll) return 0;
  const given = influences.flatMap(({ change }) => (change.kind === 'reroll' ? change.dice : []));
  const test = {
    ...statTest(battle, figure, stat),
    count: roll.faces.length,
    rerollReason: given.includes('all') ? '' : null,
    dieRerolls: given.filter((dice) => dice === 'one'),
  };
  return rollAgain(referee, test, { ...roll, score: 0 }).passes;
}

/**
 * Finishes the shot, fight or blow that a moment interrupted. What a test was for is not known once it has been
 * rolled, so then the worth of its passes to the side is returned. Otherwise the result is in the battle, and this is 0.
 */
export function playOut(battle: Battle, referee: Referee, occasion: Occasion, sideId: string): number {
  const { moment, subject, other, using, influences, harm } = occasion;
  if (!subject || !isStanding(subject)) return 0;
  if (moment === 'has-rolled') {
    const worth = trialWeights().side.passedDie * passesAfterRerolls(battle, referee, subject, occasion);
    return areAllied(battle, subject.sideId, sideId) ? worth : -worth;
  }
  if (moment === 'shoots') shoot(battle, referee, subject, occasion);
  else if (moment === 'fights') fight(battle, referee, subject, occasion);
  else if (moment === 'is-hit' && harm)
    takeHits(battle, referee, subject.id, { hits: harm.count, attacker: other, using, influences });
  else if (harm) wound(battle, subject, harm.count);
  return 0;
}
