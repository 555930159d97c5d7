import type { Battle } from '../../games/skedaddle/state/battle-state';
import type { Units } from '../../geometry/units';
import { ACTIVATION_CARD_CSS } from '../pages/activation-deck';
import { CARD_SHEET_CSS, cardSheets, twoSidedSheets } from '../pages/card-sheets';
import { CHARACTER_CARD_CSS, characterCards } from '../pages/character-cards';
import { type Html, printablePage } from '../pages/html';
import { ORNAMENT_CSS } from '../pages/ornaments';
import type { Paper } from '../pages/paper';
import { ROSTER_CSS } from '../pages/roster-section';
import { SECTION_CSS } from '../pages/sections';
import { activationCards, OWNER_CSS } from './activation-cards';
import { CARD_BACK_CSS } from './card-back';
import { fieldedIn } from './fielded';
import { MARKER_CSS, markerSheets } from './markers';
import { MASTHEAD_CSS } from './masthead';
import type { PackPart } from './parts';
import { playerSheet } from './player-sheets';
import { QUICK_REFERENCE_CSS, quickReference } from './quick-reference';
import { SCENARIO_CSS, scenarioSheet } from './scenario-sheet';
import { secretBriefings } from './secret-briefings';
import { SIDE_MARK_CSS } from './side-marks';
import { longCards, SPECIAL_CARD_CSS, specialCards } from './special-cards';

/** A section that is made elsewhere, with styles that reach no further than itself. */
export interface Insert {
  body: Html;
  css: string;
}

interface PackOptions {
  parts: readonly PackPart[];
  paper: Paper;
  units: Units;
  hasBacks: boolean;
  portraits?: ReadonlyMap<string, string>;
  /** The renderer's, since it lays out labels as the screen does. */
  map?: () => Insert;
}

export interface Pack {
  html: string;
  /** How many pages, from the first, are printed on both sides. */
  twoSidedPages: number;
}

const PACK_CSS = [
  ORNAMENT_CSS,
  ROSTER_CSS,
  CARD_SHEET_CSS,
  CHARACTER_CARD_CSS,
  ACTIVATION_CARD_CSS,
  OWNER_CSS,
  SPECIAL_CARD_CSS,
  CARD_BACK_CSS,
  SIDE_MARK_CSS,
  MASTHEAD_CSS,
  SCENARIO_CSS,
  QUICK_REFERENCE_CSS,
  MARKER_CSS,
  SECTION_CSS,
].join('');

/** Cards with backs come first: after a sheet of unknown length, a page of faces could fall on the paper's reverse. */
export function printPack(battle: Battle, options: PackOptions): Pack {
  const { paper, units, hasBacks, portraits } = options;
  const has = (part: PackPart): boolean => options.parts.includes(part);
  const fielded = fieldedIn(battle, { units, portraits });
  const decks = [
    ...(has('specials') ? specialCards(battle, units) : []),
    ...(has('activation') ? activationCards(battle, fielded) : []),
  ];
  const twoSided = hasBacks ? twoSidedSheets(decks) : [];
  const oneSided = [
    ...(hasBacks ? [] : decks.map(({ face }) => face)),
    ...(has('characters') ? fielded.flatMap(({ posse }) => characterCards(posse)) : []),
  ];
  const map = has('map') ? options.map?.() : undefined;
  const body = [
    twoSided,
    has('scenario') && scenarioSheet(battle, units),
    map?.body,
    has('reference') && quickReference(battle, units),
    has('sheets') && fielded.map((group) => playerSheet(battle, group)),
    cardSheets(oneSided),
    has('specials') && longCards(battle, units),
    has('markers') && markerSheets(battle, fielded),
    has('secrets') && secretBriefings(battle),
  ];
  const html = printablePage({
    title: `${battle.title}: print pack`,
    paper,
    css: PACK_CSS + (map?.css ?? ''),
    body,
  });
  return { html, twoSidedPages: twoSided.length };
}
