import { EXPIRY_WORDS } from '../../../src-core/games/skedaddle/events/status-marker-events';
import type { Battle } from '../../../src-core/games/skedaddle/state/battle-state';
import { EXPIRIES } from '../../../src-core/games/skedaddle/state/status-marker';
import { preference, rememberPreference } from '../../ui/preferences';

const PREFERENCE = 'status-marker-names';
const MOST_REMEMBERED = 8;

export const EXPIRY_OPTIONS = EXPIRIES.map((until) => [until, EXPIRY_WORDS[until]] as const);

function rememberedNames(): string[] {
  return new URLSearchParams(preference(PREFERENCE)).getAll('name');
}

/** The names used before on this computer, latest first, and any others on the table. */
export function usedMarkerNames({ statusMarkers = [] }: Battle): string[] {
  return [...new Set([...rememberedNames(), ...statusMarkers.map(({ name }) => name)])];
}

export function rememberMarkerName(name: string): void {
  const names = [...new Set([name, ...rememberedNames()])].slice(0, MOST_REMEMBERED);
  rememberPreference(PREFERENCE, String(new URLSearchParams(names.map((one) => ['name', one]))));
}
