import type { RuleSet } from '../../games/skedaddle/state/rule-set';
import { readCents } from '../../reading/cells';
import { findNamed } from '../../reading/names';
import { attempt } from '../../reading/spreadsheet';
import type { RosterRow } from './columns';

const AMOUNT_OR_END = String.raw`(?:[\s:=(\[\-–—]*$|[\s:=(\[\-–—]+[$€£]?\s?\d)`;
const TOTAL = new RegExp(
  String.raw`^(?:(?:\S+ ){0,2}(?:sub-?)?totals?(?: (?:cost|price|value|points|pts|spent|figures|models))?|sub-?total .*|sum(?: cost)?|(?:(?:points|cash|money|budget) )?(?:spent|unspent|remaining|left(?: ?over)?)|remaining (?:points|cash|budget)|remainder|balance|gesamt|summe|suma|totale|totaal|итого)${AMOUNT_OR_END}`,
  'i',
);
const BUDGET = new RegExp(
  String.raw`^(?:(?:total|warband|starting) )?(?:budget|(?:points? )?limit|funds)${AMOUNT_OR_END}`,
  'i',
);
const SECTION_WORD =
  /^(?:leaders?|heroes|henchmen|characters|figures|models|members|hired (?:guns|hands)|troops|followers|sidekicks|specialists|recruits|reserves?|extras|others|mounted|on foot)$/i;
const DECORATED = /^(?:#+ |[-=+~*]{2})|:$/;

/** A title without the marks that set it off: "== Heroes ==", "Heroes:". */
export function undecorated(text: string): string {
  return /[^-=+~*#\s](?:.*[^-=+~*#:\s])?/s.exec(text)?.[0] ?? text;
}

/** A character type, or several of one: "Thugs", "Deputies". */
export function typeNamed({ characterTypes }: RuleSet, text: string): string | undefined {
  const spellings = [text, text.replace(/s$/i, ''), text.replace(/ies$/i, 'y'), text.replace(/men$/i, 'man')];
  return spellings.map((spelling) => findNamed(characterTypes, spelling)?.name).find(Boolean);
}

/** "Heroes" or "Thugs": a part of a warband, and never the name of one. */
export function namesSection(rules: RuleSet, text: string): boolean {
  const bare = undecorated(text);
  return SECTION_WORD.test(bare) || (!findNamed(rules.characterTypes, bare) && !!typeNamed(rules, bare));
}

/** "The Vultures" or "Crowe Gang", but not "The Kid". */
export function soundsLikeWarband(text: string): boolean {
  return /^the (?:.*[^s]s|law)$|\b(?:gang|posse|warband|roster|list|boys|crew)$/i.test(undecorated(text));
}

export function looksLikeTitle(rules: RuleSet, text: string): boolean {
  return DECORATED.test(text) || /^(?:outlaws|lawmen|neutrals)$/i.test(text) || namesSection(rules, text);
}

/** What a row is if its label makes it one of the sums round a list. `others` is the rest of the row. */
export function sumAside(
  place: string,
  label: string,
  others: string[],
): Pick<RosterRow, 'aside' | 'tells'> | undefined {
  const bare = undecorated(label.slice(0, 100));
  if (!BUDGET.test(bare)) return TOTAL.test(bare) ? { aside: 'a total' } : undefined;
  const budget = [/[$€£]?\s?\d[\d.,' ]*/.exec(bare)?.[0] ?? '', ...others]
    .map((text) => ({ place, text: text.trim() }))
    .find((cell) => !attempt(() => readCents(cell)).fault);
  return budget ? { aside: 'the budget', tells: { budget } } : { aside: 'a total' };
}
