import { counted } from '../../words';
import type { RuleSet } from '../../games/skedaddle/state/rule-set';
import { ALLEGIANCE_NAMES, STATS } from '../../games/skedaddle/state/character';
import { costCents, totalCents } from '../../games/skedaddle/posse/prices';
import { formatCents } from '../../reading/money';
import type { Roster, RosterEntry } from '../../games/skedaddle/state/warband';
import { ROSTER_COLUMNS } from './columns';

/** The columns that a reader wants at a glance. */
export const SUMMARY_HEADINGS = (
  ['name', 'type', 'side', ...STATS, 'move', 'traits', 'weapons', 'cost'] as const
).map((column) => ROSTER_COLUMNS[column][0]);

export function summaryCells(entry: RosterEntry, rules: RuleSet): string[] {
  return [
    entry.name,
    entry.type,
    ALLEGIANCE_NAMES[entry.allegiance],
    ...STATS.map((stat) => `D${entry.stats[stat]}`),
    `${entry.moveInches}″`,
    entry.traits.join(', '),
    entry.weapons.join(', '),
    formatCents(costCents(rules, entry)),
  ];
}

export function rosterSummary({ allegiance, budgetCents, members }: Roster, rules: RuleSet): string {
  const budget = budgetCents === null ? '' : ` of ${formatCents(budgetCents)}`;
  const cost = formatCents(totalCents(rules, members)) + budget;
  return `${ALLEGIANCE_NAMES[allegiance]} posse · ${counted(members.length, 'character')} · ${cost}`;
}
