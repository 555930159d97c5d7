import type { RuleSet } from '../../games/skedaddle/state/rule-set';
import type { Roster } from '../../games/skedaddle/state/warband';
import { ACTIVATION_CARD_CSS, activationDeck } from './activation-deck';
import { CARD_SHEET_CSS, cardSheets } from './card-sheets';
import { CHARACTER_CARD_CSS, characterCards } from './character-cards';
import { printablePage } from './html';
import { ORNAMENT_CSS } from './ornaments';
import { printedPosse, type PrintOptions } from './printed-posse';
import { ROSTER_CSS, rosterSection } from './roster-section';
import { SECTION_CSS } from './sections';

export type PrintedPart = 'roster sheet' | 'character cards' | 'activation cards';

/** The chosen parts as one document. The two kinds of card share their pages, to save card stock. */
export function warbandPages(
  roster: Roster,
  rules: RuleSet,
  parts: readonly PrintedPart[],
  options: PrintOptions = {},
): string {
  const posse = printedPosse(roster, rules, options);
  const cards = [
    ...(parts.includes('character cards') ? characterCards(posse) : []),
    ...(parts.includes('activation cards') ? activationDeck(posse) : []),
  ];
  const cardCss = cards.length > 0 ? CARD_SHEET_CSS + CHARACTER_CARD_CSS + ACTIVATION_CARD_CSS : '';
  return printablePage({
    title: roster.name,
    paper: options.paper ?? 'a4',
    css: ORNAMENT_CSS + ROSTER_CSS + cardCss + SECTION_CSS,
    body: [parts.includes('roster sheet') && rosterSection(posse), cardSheets(cards)],
  });
}

export function rosterSheetPage(roster: Roster, rules: RuleSet, options: PrintOptions = {}): string {
  return warbandPages(roster, rules, ['roster sheet'], options);
}
