import { sumOf } from '../../../numbers';
import { attacksAgainst } from './attack';
import { canReload, fits, itemOf, mustDismount } from './gear';
import type { Encounter, Gear, Pocket, PocketCommand } from './state';

export interface Advice {
  command: PocketCommand;
  text: string;
}

const SAMPLE_FIGHTS: Encounter[] = [
  { kind: 'fight', enemy: 'hired-gun', count: 3 },
  { kind: 'fight', enemy: 'rifleman', count: 1 },
  { kind: 'fight', enemy: 'gunslinger', count: 1 },
];

/** The health that a few typical fights would cost with this gear. */
export function exposure(state: Pocket, gear: Gear[]): number {
  const armed = { ...state, gear };
  return sumOf(SAMPLE_FIGHTS, (fight) => attacksAgainst(armed, fight)[0]?.damage ?? 0);
}

function adviseTaking(state: Pocket, piece: Gear, index: number): Advice | null {
  const { name, kind } = itemOf(state, piece);
  if (kind === 'ammunition') {
    const isNeeded = state.ammunition === 0 && state.gear.some((gun) => itemOf(state, gun).shots > 0);
    return isNeeded ? { command: { type: 'take', index }, text: `Take the ${name} for your gun.` } : null;
  }
  const choices = fits(state, piece)
    ? [undefined]
    : [...state.gear.keys()].filter((at) => fits(state, piece, at));
  const [best] = choices
    .map((dropping) => ({
      dropping,
      exposure: exposure(state, [...state.gear.filter((_, at) => at !== dropping), piece]),
    }))
    .sort((one, other) => one.exposure - other.exposure);
  const gainWanted = mustDismount(state) ? 3 : 1;
  if (!best || exposure(state, state.gear) - best.exposure < gainWanted) return null;
  const dropped = state.gear.find((_, at) => at === best.dropping);
  return {
    command: { type: 'take', index, dropping: best.dropping },
    text: `Take the ${name}${dropped ? ` in place of the ${itemOf(state, dropped).name}` : ''}: you will fight better.`,
  };
}

export function adviseOnGear(state: Pocket, cardsToSpare: number): Advice | null {
  const wounds = state.rules.settings.mostHealth - state.health;
  for (const [index, piece] of state.gear.entries()) {
    const { name, kind, health, shots } = itemOf(state, piece);
    if (kind === 'food' && wounds >= health)
      return { command: { type: 'eat', from: 'gear', index }, text: `Eat the ${name}: it costs no time.` };
    if (canReload(state, piece) && piece.shots < Math.min(shots / 2, 3))
      return { command: { type: 'reload', index }, text: `Reload the ${name} before the next fight.` };
  }
  if (mustDismount(state) && cardsToSpare < 2) return null;
  for (const [index, piece] of state.visit.ground.entries()) {
    const { name, kind } = itemOf(state, piece);
    if (kind === 'food' && wounds > 0)
      return { command: { type: 'eat', from: 'ground', index }, text: `Eat the ${name} before you go.` };
    const advice = adviseTaking(state, piece, index);
    if (advice) return advice;
  }
  return null;
}
