import type { Referee } from '../../../engine/game';
import { stepToward } from '../../../geometry/point';
import { takeAction } from './take-action';
import type { Animal, Battle, Figure } from '../state/battle-state';
import { type Reading, survey, whyTooFar } from '../rules/measuring';
import { engageByContact } from '../rules/melees';
import { looseHorses, mountOf, putAt } from '../state/pieces';
import { mentionPiece } from '../events/tell';
import type { Phrase } from '../../../geometry/phrase';

export function whyNotMount(battle: Battle, figure: Figure, horse: Animal, reading?: Reading): Phrase | null {
  const reach = { of: 'mounting', inches: battle.rules.settings.mountRangeInches.value };
  return whyTooFar(battle, horse.id, survey(battle, figure.id, horse.id, reading).inches, reach);
}

export function seatRider(battle: Battle, figure: Figure, horse: Animal): void {
  figure.horseId = horse.id;
  putAt(battle, figure.id, horse.position, horse.facingDegrees);
}

/** The rider steps down on the horse's left, in base contact. */
export function unseatRider(battle: Battle, figure: Figure, horse: Animal): void {
  const inches = (battle.rules.settings.horseWidthInches.value + figure.baseInches) / 2;
  figure.horseId = null;
  putAt(battle, figure.id, stepToward(horse.position, horse.facingDegrees - 90, inches));
}

export function mount(
  battle: Battle,
  referee: Referee,
  figure: Figure,
  horseId: string,
  reading?: Reading,
): void {
  if (figure.horseId !== null) referee.refuse(`${figure.name} is already mounted.`);
  const horse =
    looseHorses(battle).find(({ id }) => id === horseId) ?? referee.refuse('That horse is not loose.');
  takeAction(battle, referee, figure, {
    kind: 'mount',
    horse: mentionPiece(battle, horseId),
    objections: [whyNotMount(battle, figure, horse, reading)],
    resolve() {
      figure.hidden = false;
      seatRider(battle, figure, horse);
      engageByContact(battle, figure);
    },
  });
}

export function dismount(battle: Battle, referee: Referee, figure: Figure): void {
  const horse = mountOf(battle, figure) ?? referee.refuse(`${figure.name} is not mounted.`);
  takeAction(battle, referee, figure, {
    kind: 'dismount',

    resolve() {
      figure.hidden = false;
      unseatRider(battle, figure, horse);
      engageByContact(battle, figure);
    },
  });
}
