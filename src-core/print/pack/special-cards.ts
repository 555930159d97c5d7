import type { Battle, Side } from '../../games/skedaddle/state/battle-state';
import { STAT_NAMES, STATS } from '../../games/skedaddle/state/character';
import { entryText } from '../../games/skedaddle/state/entry-text';
import type { RuleSet, SpecialCard } from '../../games/skedaddle/state/rule-set';
import { formatLimit } from '../../geometry/inches';
import type { Units } from '../../geometry/units';
import { findNamed } from '../../reading/names';
import { FACE_WIDTH_POINTS, type TwoSidedCard } from '../pages/card-sheets';
import { type Content, html, type Html } from '../pages/html';
import { displayName, emblem } from '../pages/ornaments';
import { wrappedLines } from '../pages/text-fit';
import { cardBack } from './card-back';
import { markedName, sideMark } from './side-marks';

const NAME_BOX = { widthPoints: FACE_WIDTH_POINTS, heightPoints: 40, largestPoints: 18 };
const LEADING = 1.25;
const TEXT_HEIGHT_POINTS = 150;
const PICTURE_POINTS = 62;
const SMALLEST_POINTS = 7;
const TEXT_POINTS = [11, 10, 9, 8, SMALLEST_POINTS];
const MARK_WORDS = { published: 'Published', house: 'House rule', yours: 'Your rule' };

/** A card that brings someone on gives their profile, since no sheet does. */
function wordsOf(rules: RuleSet, card: SpecialCard, units: Units): string {
  const type = card.effect.kind === 'recruit' && findNamed(rules.characterTypes, card.effect.characterType);
  const profile = type && [
    ...STATS.map((stat) => `${STAT_NAMES[stat]}\u00a0D${type.stats[stat]}`),
    `Move\u00a0${formatLimit(type.moveInches, units)}`,
    ...type.traits,
    ...type.weapons,
  ];
  const text = entryText(card, units);
  return [
    text,
    card.lawmenOnly && !/lawm[ae]n/i.test(text) && 'Only on a Lawman.',
    profile && `${profile.join(', ')}.`,
  ]
    .filter(Boolean)
    .join('\n');
}

/** The largest type that holds the words. `isCut` when not even the smallest does. */
function fitted(words: string): { text: string; points: number; hasPicture: boolean; isCut: boolean } {
  const linesAt = (points: number): string[] => wrappedLines(words, FACE_WIDTH_POINTS / points);
  for (const points of TEXT_POINTS) {
    const spare = TEXT_HEIGHT_POINTS - linesAt(points).length * points * LEADING;
    if (spare >= 0) return { text: words, points, hasPicture: spare >= PICTURE_POINTS, isCut: false };
  }
  const kept = linesAt(SMALLEST_POINTS).slice(
    0,
    Math.floor(TEXT_HEIGHT_POINTS / SMALLEST_POINTS / LEADING) - 2,
  );
  const text = `${kept.join('').trimEnd()}…\nThe rest is on the sheet of long cards.`;
  return { text, points: SMALLEST_POINTS, hasPicture: false, isCut: true };
}

function face(battle: Battle, side: Side, card: SpecialCard, units: Units): Html {
  const { text, points, hasPicture } = fitted(wordsOf(battle.rules, card, units));
  return html`<div class="special">
    ${displayName(card.name, NAME_BOX)}
    <div class="middle">
      ${hasPicture && emblem(side.allegiance)}
      <p style="font-size: ${points}pt"><bdi class="as-typed">${text}</bdi></p>
    </div>
    <footer>
      <span class="one-line">${markedName(battle, side)}</span
      ><span class="caps">${MARK_WORDS[card.mark]}</span>
    </footer>
  </div>`;
}

export function deckOf({ specialCards }: RuleSet, { allegiance }: Side): SpecialCard[] {
  return specialCards.filter(({ decks, copies }) => decks.includes(allegiance) && copies > 0);
}

/** Each side's whole deck in the rules' order, so that the pages say nothing of hands or of the draw. */
export function specialCards(battle: Battle, units: Units): TwoSidedCard[] {
  return battle.sides.flatMap((side) => {
    const back = cardBack(emblem(side.allegiance), side.name, html`${sideMark(battle, side)} Special card`);
    return deckOf(battle.rules, side).flatMap((card) =>
      Array<TwoSidedCard>(card.copies).fill({ face: face(battle, side, card, units), back }),
    );
  });
}

/** The whole words of any card that is too long for its face. */
export function longCards({ rules, sides }: Battle, units: Units): Content {
  const long = [...new Set(sides.flatMap((side) => deckOf(rules, side)))]
    .map((card) => ({ name: card.name, words: wordsOf(rules, card, units) }))
    .filter(({ words }) => fitted(words).isCut);
  return (
    long.length > 0 &&
    html`<section class="leaf">
      <h1>Long cards</h1>
      ${long.map(
        ({ name, words }) =>
          html`<h2><bdi>${name}</bdi></h2>
            <p class="as-typed">${words}</p>`,
      )}
    </section>`
  );
}

export const SPECIAL_CARD_CSS = `
.special { text-align: center; }
.special .name { display: grid; place-content: center; min-height: 30pt; padding: 2pt 0 4pt; border-bottom: 0.75pt solid var(--ink); }
.card > .special > .middle { display: flex; flex: 1; flex-direction: column; align-items: center; justify-content: center; gap: 8pt; min-height: 0; line-height: ${LEADING}; }
.special .emblem { flex: none; width: ${PICTURE_POINTS - 8}pt; height: ${PICTURE_POINTS - 8}pt; }
.special footer { display: flex; align-items: baseline; justify-content: space-between; gap: 4pt; padding-top: 3pt; border-top: 0.5pt solid var(--line); font-size: 8pt; }
.special footer .caps { flex: none; }`;
