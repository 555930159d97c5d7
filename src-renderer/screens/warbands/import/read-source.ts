import { checkSize, limits } from '../../../../src-core/reading/limits';
import { readRoster } from '../../../../src-core/formats/roster/read-roster';
import type { RosterImport } from '../../../../src-core/formats/roster/rows';
import type { RuleSet } from '../../../../src-core/games/skedaddle/state/rule-set';
import { pictureUrl } from '../../../services/pictures';

export type Reading = { roster: RosterImport; faults?: never } | { roster?: never; faults: string[] };

async function missingPortraits({ members }: RosterImport): Promise<string[]> {
  const remarks = members.map(async ({ name, portrait }) =>
    portrait === null || (await pictureUrl(portrait))
      ? []
      : [`${name}'s portrait is not among this campaign's pictures.`],
  );
  return (await Promise.all(remarks)).flat();
}

/** Reads a file or pasted text. Whatever goes wrong comes back as lines for the player. */
export async function readSource(source: File | string, rules: RuleSet): Promise<Reading> {
  try {
    if (source instanceof File) checkSize(source.name, source.size, limits.spreadsheetBytes);
    const roster =
      source instanceof File
        ? readRoster(source.name, new Uint8Array(await source.arrayBuffer()), rules)
        : readRoster('Pasted roster', source, rules);
    return { roster: { ...roster, remarks: [...roster.remarks, ...(await missingPortraits(roster))] } };
  } catch (error) {
    return { faults: (error as Error).message.split('\n') };
  }
}
