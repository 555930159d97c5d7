/** "1 card", "2 cards". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${count} ${count === 1 ? singular : plural}`;
}

// Made on first use, because loading its locale data would slow the launch.
let conjunction: Intl.ListFormat | undefined;

/** "Ann, Bo and Cy". */
export function listed(names: readonly string[]): string {
  // Intl is slow, and a score names each side at every step.
  if (names.length < 2) return names[0] ?? '';
  conjunction ??= new Intl.ListFormat('en-GB');
  return conjunction.format(names);
}

/** As `listed`, but with semicolons where the clauses hold lists of their own. */
export function listedClauses(clauses: readonly string[]): string {
  if (clauses.length < 2 || !clauses.some((clause) => /,| and /.test(clause))) return listed(clauses);
  return `${clauses.slice(0, -1).join('; ')}; and ${clauses.at(-1)}`;
}

/** "+1", "−2". */
export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** To a tenth of a percent, and never rounded to a certainty that it is not. */
export function percent(probability: number): string {
  const tenths = Math.round(probability * 1000);
  if (tenths === 0 && probability > 1e-12) return '<0.1%';
  if (tenths === 1000 && probability < 1 - 1e-12) return '>99.9%';
  return `${tenths / 10}%`;
}

/** Cut to so many letters, the ellipsis among them. */
export function shortened(name: string, most: number): string {
  if (name.length <= most) return name;
  const letters = [...name];
  return letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : name;
}
