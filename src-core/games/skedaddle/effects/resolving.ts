import type { Referee } from '../../../engine/game';
import { mention, tell } from '../events/tell';
import { describeTest, rollTest } from '../rules/dice-test';
import { isAboutTarget, partyIn } from '../rules/effect-conditions';
import { freeSpotNear } from '../rules/free-spots';
import type { Situation } from '../rules/occasion';
import { passesTest } from '../rules/stat-tests';
import type { Battle, Figure, Side } from '../state/battle-state';
import type { Condition } from '../state/effect';
import { fallsOnFigures, isOfTheTable } from '../state/effect-faults';
import { atLevel } from '../state/effects-of';
import { isStanding, sideOf } from '../state/pieces';
import { isFull } from '../turn/arrivals';
import { type Aimed, changeFigure, changeTable } from './changes';
import { enemySidesOf } from '../state/alliances';

function rollHolds(battle: Battle, referee: Referee, condition: Condition, situation: Situation): boolean {
  const { holder, name, sideId, effect } = situation.held;
  if (condition.kind === 'die-rolls') {
    const who = (holder ?? sideOf(battle, sideId)).name;
    const request = {
      who,
      what: name,
      baseSides: condition.sides,
      count: 1,
      modifiers: [],
      rerollReason: null,
    };
    const test = { ...describeTest(battle.rules, request), needs: condition.atLeast };
    return rollTest(referee, test).passes > 0 === !condition.not;
  }
  if (condition.kind !== 'passes-test') return true;
  const figure = partyIn(situation, condition.of);
  if (!figure) return false;
  const passes = passesTest(battle, referee, figure, condition.stat);
  if (passes && condition.not) {
    const isTempted = effect.do.some(({ kind }) => kind === 'change-sides');
    tell(referee, { kind: isTempted ? 'stayed-loyal' : 'stood-firm', target: mention(figure) });
  }
  return passes === !condition.not;
}

function sidesOf(battle: Battle, { held, side }: Aimed, targets: readonly Figure[]): Side[] {
  if (fallsOnFigures(held.effect))
    return battle.sides.filter(({ id }) => targets.some(({ sideId }) => sideId === id));
  if (held.effect.who.kind !== 'enemy-side') return [sideOf(battle, held.sideId)];
  return side ? [side] : enemySidesOf(battle, held.sideId);
}

/** Makes the rolls and the changes of an effect whose other conditions hold. It is used up however the rolls fall. */
export function resolveEffect(
  battle: Battle,
  referee: Referee,
  aimed: Aimed,
  reached: readonly Figure[],
): void {
  const { effect, key, level = 1, holder } = aimed.held;
  aimed.occasion.answeredBy?.push(aimed.held.name);
  if (effect.limit) (battle.effectsUsed ??= {})[key] = battle.turn;
  const rollsHold = (target?: Figure): boolean =>
    effect.if
      .filter((condition) => isAboutTarget(condition) === (target !== undefined))
      .every((condition) => rollHolds(battle, referee, condition, { ...aimed, target }));
  if (!rollsHold()) return;
  const targets = reached.filter(rollsHold);
  if (fallsOnFigures(effect) && targets.length === 0) return;

  for (const change of effect.do.map((one) => atLevel(one, level))) {
    if (isOfTheTable(change)) {
      const isPlaced = change.kind === 'recruit' || change.kind === 'place-animal';
      // A refusal here would hold up whatever set the effect off, for good.
      if (isPlaced && effect.when !== 'played' && isFull(battle)) continue;
      const beside = isPlaced ? (targets[0] ?? holder) : undefined;
      const at = aimed.at ?? (beside && freeSpotNear(battle, beside.position));
      changeTable(battle, referee, { ...aimed, at }, change, sidesOf(battle, aimed, targets));
    } else {
      for (const target of targets)
        if (isStanding(target)) changeFigure(battle, referee, aimed, change, target);
    }
  }
}
