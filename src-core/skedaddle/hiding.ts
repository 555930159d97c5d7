import type { Referee } from '../engine/game';
import { formatLimit, toTenth } from '../geometry/inches';
import { distanceToPolygon } from '../geometry/polygon';
import { takeAction } from './actions';
import type { Battle, Figure } from './battle-state';
import { outlineOf } from './terrain';

/** With no map, or no terrain drawn on it, the players judge whether there is cover. */
export function whyNotHide(battle: Battle, figure: Figure): string | null {
  if (figure.hidden) return `${figure.name} is already hidden.`;
  if (!battle.mapped || battle.table.terrain.length === 0) return null;
  const reachInches = battle.rules.settings.hideNearCoverInches.value;
  const nearCover = battle.table.terrain
    .filter((piece) => piece.cover !== 'none')
    .some(
      (piece) =>
        toTenth(distanceToPolygon(outlineOf(piece), figure.position) - figure.baseInches / 2) <= reachInches,
    );
  return nearCover ? null : `${figure.name} has no cover within ${formatLimit(reachInches)} to hide behind.`;
}

export function hide(battle: Battle, referee: Referee, figure: Figure): void {
  takeAction(battle, referee, figure, {
    kind: 'hide',
    told: `${figure.name} hides`,
    objections: [whyNotHide(battle, figure)],
    resolve() {
      figure.hidden = true;
    },
  });
}
