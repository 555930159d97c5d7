import { type GangMatch, gangMatchSchema } from './state';
import { buildProblems } from './sheet-limits';

function danglingReference({ rules, players, fighters, waitlist, covers }: GangMatch): string | undefined {
  const has = (entries: readonly { id: unknown }[], id: unknown): boolean =>
    entries.some((entry) => entry.id === id);
  for (const { playerId, sheet } of [...fighters, ...waitlist]) {
    if (!has(players, playerId)) return `${sheet.name} has no player`;
    const [problem] = buildProblems(rules, sheet);
    if (problem) return `${sheet.name}: ${problem}`;
  }
  for (const { sheet, coverId, order } of fighters) {
    const coverIds = [coverId, order && 'coverId' in order ? order.coverId : null];
    if (coverIds.some((id) => id !== null && !has(covers, id))) return `${sheet.name}’s cover is missing`;
    if (order && 'itemId' in order && !has(rules.items, order.itemId))
      return `“${order.itemId}” is not an item`;
  }
  const odd = covers.find(({ kind }) => !has(rules.covers, kind));
  return odd && `“${odd.kind}” is not a cover`;
}

/** So that a damaged save is refused when it is opened, and does not break in mid-turn. */
export const soundMatchSchema = gangMatchSchema.superRefine((match, context) => {
  const message = danglingReference(match);
  if (message) context.addIssue({ code: 'custom', message });
});
