import { sumOf } from '../../../numbers';
import { TESTED_STATS } from '../actions/tested-stats';
import { oddsOfPassing } from '../rules/dice-test';
import { opponentsOf } from '../rules/melees';
import { statTest } from '../rules/stat-tests';
import type { HarmOdds } from '../rules/wounds';
import type { Actor } from './actor';
import { type Attack, chargeAt, scraps } from './attacks';
import { type Duel, duelsOf, harmWorth } from './harm';
import { bestFew, moveTo, stopsOf } from './moves';
import type { Plan } from './plan';
import { OPEN } from './quick-sight';
import { type Idea, shortlist } from './shortlist';
import type { Fighter } from './situation';
import { cautionOf } from './spot-terms';

/** Blows given less blows taken. */
function exchange(actor: Actor, target: Fighter, odds: HarmOdds, risk?: HarmOdds): number {
  const { situation, self } = actor;
  const taken = risk ? harmWorth(situation, self, risk) : 0;
  return harmWorth(situation, target, odds) - situation.weights.fighting.meleeRisk * cautionOf(actor) * taken;
}

function planOf(actor: Actor, { commands, reason, target, odds, risk }: Attack, extra = 0): Plan {
  return { commands, reason, worth: exchange(actor, target, odds, risk) + extra };
}

function chargesAt(actor: Actor, { enemy, walks }: Duel): Idea[] {
  const { situation, self, actions } = actor;
  const reachInches = self.strideInches + self.radiusInches + enemy.radiusInches;
  const inches = walks[self.spot] as number;
  const isAloft = self.figure.elevationInches + enemy.figure.elevationInches > 0;
  if (!isAloft && inches > reachInches + (actions - 1) * self.strideInches + 1) return [];
  const there = actor.gainAt(enemy.spot);
  const extra = there < 0 ? there * (1 - situation.weights.fighting.meleeShelter) : there;
  return situation.odds
    .fight(self.figure, enemy.figure, [self.arms, enemy.arms])
    .map(({ slot, odds, risk }) => {
      const make = (): Plan | null => {
        const direct = chargeAt(actor, actor, self.spot, enemy, slot);
        if (direct) return planOf(actor, direct, extra);
        const stops = actor.once(stopsOf).filter((stop) => stop.actions < actions);
        const [stop] = bestFew(stops, 1, ({ spot }) => -(walks[spot] as number));
        const move = stop && moveTo(actor, stop);
        const charge = move && chargeAt(actor, move, stop.spot, enemy, slot);
        return charge
          ? planOf(actor, { ...charge, commands: [move.command, ...charge.commands] }, extra)
          : null;
      };
      return { worth: exchange(actor, enemy, odds, risk) + extra, make };
    });
}

/** With a blade, fists or a derringer, from here or after a Move. */
export function charges(actor: Actor): Plan[] {
  return actor.can('charge')
    ? shortlist(
        actor,
        actor.once(duelsOf).flatMap((duel) => chargesAt(actor, duel)),
      )
    : [];
}

/** Fighting on, or breaking away to escape a better fighter or to bring a gun to bear. */
export function closeCombat(actor: Actor): Plan[] {
  const { view, figure, self, situation, actions } = actor;
  if (!self.isFighting) return [];
  const blows = scraps(actor).map((attack) => planOf(actor, attack));
  const opponents = opponentsOf(view, figure);
  const duels = actor.once(duelsOf).filter(({ enemy }) => opponents.some(({ id }) => id === enemy.figure.id));
  const [first] = duels;
  if (!first || !actor.can('break-away')) return blows;

  const { nextShot, threat } = situation.weights.fighting;
  const chance = oddsOfPassing(statTest(view, figure, TESTED_STATS['break-away']));
  const outmatched = sumOf(duels, ({ enemy }) => {
    const ways = situation.odds.fight(enemy.figure, figure, [enemy.arms, self.arms]);
    const worst = Math.max(...ways.map(({ odds, risk }) => -exchange(actor, enemy, risk, odds)));
    // Once free, he may fire too.
    return (
      worst -
      (duels.find((duel) => duel.enemy === enemy)?.enemyFire(0, OPEN) ?? 0) * threat * cautionOf(actor)
    );
  });
  const shot = Math.max(...duels.map(({ readyFire, priority }) => priority * readyFire(0, OPEN)));
  const hasTime = actions > 1 && actor.can('scrap');
  const ifFree = outmatched + (hasTime ? shot : nextShot * shot);
  const ifHeld = hasTime ? Math.max(0, ...blows.map(({ worth }) => worth)) : 0;
  const breaking: Plan = {
    commands: [{ type: 'break-away', figureId: figure.id }],
    reason: { kind: 'break-away', fromId: first.enemy.figure.id },
    worth: chance * ifFree + (1 - chance) * ifHeld,
  };
  return [...blows, breaking];
}
