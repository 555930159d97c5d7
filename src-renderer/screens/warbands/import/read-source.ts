import { checkSize, limits } from '../../../../src-core/reading/limits';
import { type RosterSource, rosterSource } from '../../../../src-core/formats/roster/read-roster';
import type { RosterEntry } from '../../../../src-core/games/skedaddle/state/warband';
import { pictureUrl } from '../../../services/picture-source';

export type Opened =
  { name: string; source: RosterSource; fault?: never } | { name?: never; source?: never; fault: string };

export async function missingPortraits(members: readonly RosterEntry[]): Promise<string[]> {
  const remarks = members.map(async ({ name, portrait }) =>
    portrait === null || (await pictureUrl(portrait))
      ? []
      : [`${name}'s portrait is not among this campaign's pictures.`],
  );
  return (await Promise.all(remarks)).flat();
}

/** Opens a file or pasted text. Whatever goes wrong comes back as words for the player. */
export async function openSource(source: File | string): Promise<Opened> {
  if (typeof source === 'string') return { name: 'Pasted roster', source };
  const { name, size } = source;
  try {
    checkSize(name, size, limits.spreadsheetBytes);
    return { name, source: await rosterSource(name, new Uint8Array(await source.arrayBuffer())) };
  } catch (error) {
    return { fault: (error as Error).message };
  }
}
