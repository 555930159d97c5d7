import type { Battle } from '../../games/skedaddle/state/battle-state';
import { roleOf } from '../../games/skedaddle/state/scenario-state';
import { type Content, html } from '../pages/html';
import { emblem } from '../pages/ornaments';
import { masthead } from './masthead';
import { sideMark } from './side-marks';

/** A page for each side that has one, so that no other sheet need be kept from view. */
export function secretBriefings(battle: Battle): Content {
  const { scenario } = battle;
  return battle.sides.map((side) => {
    const secret = scenario?.terms.secretBriefings?.[roleOf(battle, scenario, side.id)];
    return (
      secret &&
      html`<section class="leaf scenario secret">
        ${masthead(emblem(side.allegiance), side.name, 'Secret briefing. Fold it, and show it to no enemy.', sideMark(battle, side))}
        <p class="story as-typed">${secret}</p>
      </section>`
    );
  });
}
