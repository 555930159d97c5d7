import type { Referee } from '../../../engine/game';
import { takeAction } from './take-action';
import type { Battle, Figure } from '../state/battle-state';
import { whyOffTable } from '../turn/current-activation';
import { type Reading, survey, whyTooFar } from '../rules/measuring';
import { abilityLevel } from '../rules/influences';
import { mention, tell } from '../events/tell';
import type { Phrase } from '../../../geometry/phrase';
import { areEnemies } from '../state/alliances';

/** For special cards and objectives. */
export function countsAsLawman(figure: Figure): boolean {
  return figure.allegiance === 'lawman' || figure.deputized;
}

export function whyCannotDeputize(battle: Battle, figure: Figure): string | null {
  return abilityLevel(battle, figure, 'deputize') > 0 ? null : `${figure.name} cannot Deputize.`;
}

export function whyNotDeputy(
  battle: Battle,
  sheriff: Figure,
  friend: Figure,
  reading?: Reading,
): Phrase | null {
  if (areEnemies(battle, friend, sheriff) || friend.id === sheriff.id)
    return 'Only a friend can be deputized.';
  if (friend.deputized) return `${friend.name} is already deputized.`;
  const reach = { of: 'Deputize', inches: battle.rules.settings.deputizeRangeInches.value };
  return (
    whyOffTable(friend) ??
    whyTooFar(battle, friend.id, survey(battle, sheriff.id, friend.id, reading).inches, reach)
  );
}

export function deputize(
  battle: Battle,
  referee: Referee,
  sheriff: Figure,
  friend: Figure,
  reading?: Reading,
): void {
  takeAction(battle, referee, sheriff, {
    kind: 'deputize',
    target: mention(friend),
    objections: [whyCannotDeputize(battle, sheriff), whyNotDeputy(battle, sheriff, friend, reading)],
    resolve() {
      friend.deputized = true;
      const gutsModifier = battle.rules.settings.deputyGutsModifier.value;
      tell(referee, { kind: 'deputized', target: mention(friend), gutsModifier });
    },
  });
}
