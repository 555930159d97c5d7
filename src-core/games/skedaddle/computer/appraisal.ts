import { distanceBetween } from '../../../geometry/point';
import { sumOf } from '../../../numbers';
import { areAllied } from '../state/alliances';
import type { Battle, Figure, Side } from '../state/battle-state';
import { handsOfSide } from '../state/hands';
import { figureWorth } from './figure-worth';
import { trialWeights } from './trial-weights';

const FIELDS = ['status', 'sideId', 'wounds', 'shocked', 'hidden', 'deputized', 'horseId'] as const;

function influenceCount({ influences = [] }: Battle, { id }: Figure): number {
  return sumOf(influences, ({ figureId }) => Number(figureId === id));
}

function isAlike(one: Figure, other: Figure): boolean {
  return (
    FIELDS.every((field) => one[field] === other[field]) &&
    one.boons.length === other.boons.length &&
    one.freeActions.length === other.freeActions.length &&
    one.weapons.every(
      ({ jammed, shotsLeft }, slot) =>
        jammed === other.weapons[slot]?.jammed && shotsLeft === other.weapons[slot].shotsLeft,
    )
  );
}

function sideWorth(battle: Battle, side: Side): number {
  const { card, activation, point } = trialWeights().side;
  const awards = battle.scenario?.awards.filter(({ sideId }) => sideId === side.id) ?? [];
  return (
    card * sumOf(handsOfSide(battle, side), ({ cards }) => cards.length) +
    point * sumOf(awards, ({ points }) => points) -
    activation * side.cardsToSkip
  );
}

/** How much better for a side, in lives, a battle has become. Only the figures that have changed are valued. */
export function appraiser(before: Battle, sideId: string): (after: Battle) => number {
  const signed = (ownerId: string, worth: number): number =>
    areAllied(before, ownerId, sideId) ? worth : -worth;
  const sidesWorth = (battle: Battle): number =>
    sumOf(battle.sides, (side) => signed(side.id, sideWorth(battle, side)));
  const sidesBefore = sidesWorth(before);
  const worthsBefore: number[] = [];
  const { snakeRangeInches, horseLengthInches } = before.rules.settings;

  return (after) => {
    const newAnimals = [
      ...after.snakes.slice(before.snakes.length),
      ...after.horses.slice(before.horses.length),
    ];
    // A marker may be what another figure's trait waits for.
    const isMarked = after.statusMarkers?.length !== before.statusMarkers?.length;
    const isUntouched = (was: Figure, now: Figure): boolean =>
      !isMarked &&
      isAlike(was, now) &&
      influenceCount(before, was) === influenceCount(after, now) &&
      newAnimals.every(
        ({ position }) =>
          distanceBetween(position, now.position) > snakeRangeInches.value + horseLengthInches.value,
      );
    let gain = sidesWorth(after) - sidesBefore;
    after.figures.forEach((now, index) => {
      const was = before.figures[index];
      if (was && isUntouched(was, now)) return;
      gain += signed(now.sideId, figureWorth(after, now));
      if (was) gain -= worthsBefore[index] ??= signed(was.sideId, figureWorth(before, was));
    });
    return gain;
  };
}
