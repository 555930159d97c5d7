import type { Referee } from '../../../engine/game';
import { takeAction } from './take-action';
import type { Battle, Figure } from '../state/battle-state';
import { baseOf, enemiesOf } from '../state/pieces';
import { isWithin, standsWithin } from '../../../table/sight-barriers';
import { barriersOn, bodiesOn } from '../rules/line-of-sight';
import { areLevel } from '../rules/measuring';
import { gapBetween } from '../../../geometry/base';
import { toTenth } from '../../../geometry/inches';
import { asLimit, phrase, type Phrase } from '../../../geometry/phrase';

/** A friend or a loose horse, where those give cover. */
function hasBodyToHideBehind(battle: Battle, figure: Figure, reachInches: number): boolean {
  const unfit = new Set([figure, ...enemiesOf(battle, figure)].map(({ id }) => id));
  return bodiesOn(battle).some(
    ({ id, base, cover, elevationInches }) =>
      cover !== 'none' &&
      !unfit.has(id) &&
      areLevel(battle, figure.elevationInches, elevationInches) &&
      toTenth(gapBetween(baseOf(battle, figure.id), base).inches) <= reachInches,
  );
}

/** With no map, or no terrain drawn on it, the players judge whether there is cover. */
export function whyNotHide(battle: Battle, figure: Figure): Phrase | null {
  if (figure.hidden) return `${figure.name} is already hidden.`;
  if (!battle.mapped || battle.table.terrain.length === 0) return null;
  const reachInches = battle.rules.settings.hideNearCoverInches.value;
  const base = baseOf(battle, figure.id);
  const nearCover = barriersOn(battle)
    .near(base, reachInches)
    .filter(({ piece }) => piece.cover !== 'none')
    .some((barrier) =>
      'segment' in barrier ? isWithin(base, barrier.segment, reachInches) : standsWithin(base, barrier),
    );
  return nearCover || hasBodyToHideBehind(battle, figure, reachInches)
    ? null
    : phrase`${figure.name} has no cover within ${asLimit(reachInches)} to hide behind.`;
}

export function hide(battle: Battle, referee: Referee, figure: Figure): void {
  takeAction(battle, referee, figure, {
    kind: 'hide',

    objections: [whyNotHide(battle, figure)],
    resolve() {
      figure.hidden = true;
    },
  });
}
