import type { RuleSet } from '../../games/skedaddle/state/rule-set';
import type { Roster } from '../../games/skedaddle/state/warband';
import { escapeMarkdown, markdownTable } from '../../reading/markdown';
import { extraHeadings, extraValue } from './csv';
import { rosterSummary, SUMMARY_HEADINGS, summaryCells } from './summary';

/** Only `living` count towards the total. */
export function rosterMarkdown(roster: Roster, rules: RuleSet, living = roster): string {
  const extras = extraHeadings(roster.members);
  const rows = roster.members.map((entry) => [
    ...summaryCells(entry, rules),
    entry.notes,
    ...extras.map((heading) => extraValue(entry, heading)),
  ]);
  const table = markdownTable([...SUMMARY_HEADINGS, 'Notes', ...extras], rows);
  return `# ${escapeMarkdown(roster.name)}\n\n${rosterSummary(living, rules)}\n\n${table}\n`;
}
