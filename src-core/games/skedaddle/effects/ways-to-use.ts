import { partyIn } from '../rules/effect-conditions';
import {
  generalFindings,
  namedBy,
  sideChosenFrom,
  standingOn,
  targetFindings,
} from '../rules/effect-targets';
import { bearsOn } from '../rules/influences';
import type { Situation } from '../rules/occasion';
import type { Battle, Figure } from '../state/battle-state';
import { fallsOnFigures, isOfTheTable } from '../state/effect-faults';
import { isStanding } from '../state/pieces';
import { bestFreeShot } from './free-shot';

/** Whether any of the effect's changes could do something for this figure. */
export function isOfUse(battle: Battle, situation: Situation, figure: Figure): boolean {
  return situation.held.effect.do.some((change) => {
    if (isOfTheTable(change)) return true;
    if (!isStanding(figure)) return false;
    if (change.kind === 'heal') return figure.wounds > 0;
    if (change.kind === 'rally') return figure.shocked;
    if (change.kind === 'cancel-hits' || change.kind === 'ignore-wound')
      return figure.id === situation.occasion.subject?.id;
    const { roll, stat, subject } = situation.occasion;
    if (
      change.kind === 'reroll' &&
      roll &&
      figure.id === subject?.id &&
      situation.held.effect.until === 'now'
    )
      return bearsOn(change, stat) && roll.passes < (change.dice === 'all' ? 1 : roll.faces.length);
    if (change.kind !== 'shoot-at') return true;
    const reading = battle.mapped ? undefined : ({ band: 'point-blank' } as const);
    return bestFreeShot(battle, figure, partyIn(situation, change.at), reading) !== undefined;
  });
}

/** Each way that an effect might go ahead, one for each figure that could be chosen. It asks and rolls nothing. */
export function waysToUse(battle: Battle, situation: Situation): Situation[] {
  const { effect, sideId } = situation.held;
  if (generalFindings(battle, situation).includes(false)) return [];
  if (!fallsOnFigures(effect)) return [situation];
  const side = sideChosenFrom(effect);
  const ways = side
    ? standingOn(battle, side, sideId).map((chosen) => ({ ...situation, chosen }))
    : [situation];
  return ways.filter((way) =>
    namedBy(battle, way).some(
      (figure) => !targetFindings(battle, way, figure).includes(false) && isOfUse(battle, way, figure),
    ),
  );
}
