import { whyRefused } from '../../engine/step';
import type { Battle } from './state/battle-state';
import { skedaddle } from './game';
import { isStanding } from './state/pieces';
import { aimOf, type SpecialPlay } from './effects/special-cards';
import { specialCardOf } from './turn/special-deck';
import { armsOf } from './state/weapons';
import type { Phrase } from '../../geometry/phrase';
import { isOnSide } from './rules/effects-in-play';
import { enemySidesOf } from './state/alliances';

export interface SpecialTarget {
  label: string;
  play: SpecialPlay;
  objection: Phrase | null;
}

function candidates(battle: Battle, sideId: string, cardId: string): Omit<SpecialTarget, 'objection'>[] {
  const aim = aimOf(specialCardOf(battle.rules, cardId));
  const on = (label: string, targetId: string, slot?: number): Omit<SpecialTarget, 'objection'> => ({
    label,
    play: { sideId, cardId, targetId, slot },
  });
  if (aim === 'spot' || aim === 'nothing') return [];
  if (aim === 'enemy-side') return enemySidesOf(battle, sideId).map(({ id, name }) => on(name, id));
  const figures = battle.figures.filter(
    (figure) =>
      isStanding(figure) && isOnSide(battle, aim === 'enemy-weapon' ? 'enemy' : aim, sideId, figure),
  );
  if (aim !== 'enemy-weapon') return figures.map(({ id, name }) => on(name, id));
  return figures.flatMap((figure) =>
    armsOf(battle.rules, figure).map(({ slot, weapon }) =>
      on(`${figure.name}’s ${weapon.name}`, figure.id, slot),
    ),
  );
}

/** What a card in hand could be played on, with those that the rules allow first. */
export function specialTargets(battle: Battle, sideId: string, cardId: string): SpecialTarget[] {
  return candidates(battle, sideId, cardId)
    .map((target) => ({
      ...target,
      objection: whyRefused(skedaddle, battle, { type: 'play-special', ...target.play }),
    }))
    .sort((first, second) => Number(first.objection !== null) - Number(second.objection !== null));
}
