import { clamp } from '../../../numbers';
import type { Effect, Row } from './rules';
import { livingSeats, type Shootout, type Shot } from './state';

/** One way to play a row: which of its effects, and who is hit other than the target. */
export interface Choice {
  effect: number;
  others: number[];
}

export function rowOf({ rules }: Shootout, { face }: Shot): Row {
  return rules.chart[face - 1] as Row;
}

/** Everyone alive but the shooter and the target. */
export function bystanders(state: Shootout, { shooter, target }: Shot): number[] {
  return livingSeats(state).filter((seat) => seat !== shooter && seat !== target);
}

function groupsOfUpTo(most: number, seats: readonly number[]): number[][] {
  if (most === 0) return [[]];
  const led = seats.flatMap((seat, index) =>
    groupsOfUpTo(most - 1, seats.slice(index + 1)).map((rest) => [seat, ...rest]),
  );
  return [[], ...led];
}

function othersAllowed(state: Shootout, shot: Shot, effect: Effect): number[][] {
  const seats = bystanders(state, shot);
  if (effect.kind === 'ricochet') return seats.length > 0 ? seats.map((seat) => [seat]) : [[shot.shooter]];
  return groupsOfUpTo(effect.kind === 'hit' ? effect.extraTargets : 0, seats);
}

/** Every lawful way to play the rolled row, with `others` in seat order. */
export function choicesFor(state: Shootout, shot: Shot): Choice[] {
  return rowOf(state, shot).effects.flatMap((effect, index) =>
    othersAllowed(state, shot, effect).map((others) => ({ effect: index, others })),
  );
}

function changeAt(seat: number, { shooter, target }: Shot, effect: Effect, others: number[]): number {
  switch (effect.kind) {
    case 'miss':
      return 0;
    case 'heal':
      return seat === shooter ? effect.tokens : 0;
    case 'backfire':
      return seat === shooter ? -effect.tokens : 0;
    case 'everyone':
      return -effect.tokens;
    case 'ricochet':
      return others.includes(seat) ? -effect.tokens : 0;
    case 'hit':
      return seat === target || others.includes(seat) ? -effect.tokens : 0;
  }
}

/** Tokens gained or lost by each seat, kept between none and a full stack. */
export function changesFrom(state: Shootout, shot: Shot, choice: Choice): number[] {
  const effect = rowOf(state, shot).effects[choice.effect] as Effect;
  const full = state.rules.health.tokens;
  return state.seats.map(({ health }, seat) => {
    const wanted = health + changeAt(seat, shot, effect, choice.others);
    return clamp(wanted, 0, full) - health;
  });
}
