import { FACE_HEIGHT_POINTS, FACE_WIDTH_POINTS } from './card-sheets';
import { html, type Html } from './html';
import {
  cardChip,
  displayName,
  portrait,
  shotsWidthPoints,
  STAT_HEADINGS,
  statFaces,
  tally,
} from './ornaments';
import type { Item, PrintedCharacter, PrintedPosse } from './printed-posse';
import { fittedName, wrappedLines } from './text-fit';

const LARGE_TEXT_POINTS = 9;
const SMALL_TEXT_POINTS = 7.5;
const LEADING = 1.2;
const GAP_POINTS = 1.5;
/** Leaves room for the bold of a heading. */
const LINE_WIDTH_POINTS = FACE_WIDTH_POINTS * 0.97;
const ROOMY_PORTRAIT_POINTS = 60;
const NAME_BOX = { widthPoints: FACE_WIDTH_POINTS - 28, heightPoints: 34, largestPoints: 15 };
const CALLING_POINTS = 11;
const STATS_POINTS = 39;
const FOOTER_POINTS = 17;
const SMALLEST_PORTRAIT_POINTS = 36;
const CONTINUED_POINTS = 26;

interface Paragraph extends Item {
  className: string;
}

function paragraphsOf({ calling, weapons, traits, injuries, notes }: PrintedCharacter): Paragraph[] {
  const styled = (className: string, items: Item[], separator = ' '): Paragraph[] =>
    items.map((item) => ({ ...item, className, name: item.name && item.name + (item.text && separator) }));
  const isCallingCut = wrappedLines(calling, LINE_WIDTH_POINTS / SMALL_TEXT_POINTS).length > 1;
  return [
    ...styled('weapon', weapons),
    ...styled('injury', injuries),
    ...styled('trait', traits, ': '),
    ...styled('note', isCallingCut ? [{ name: '', text: calling }, ...notes] : notes),
  ];
}

/** The part of a paragraph between two offsets into its name and text together. */
function excerpt(paragraph: Paragraph, from: number, to: number): Paragraph {
  const { name, text, shots } = paragraph;
  return {
    ...paragraph,
    name: name.slice(from, to),
    text: text.slice(Math.max(0, from - name.length), Math.max(0, to - name.length)),
    shots: from === 0 ? shots : 0,
  };
}

/** Nothing is cut off or shrunk past reading: what does not fit goes on to further cards. */
function spreadOverCards(
  paragraphs: readonly Paragraph[],
  textPoints: number,
  firstRoomPoints: number,
): Paragraph[][] {
  const cards: Paragraph[][] = [[]];
  const linePoints = textPoints * LEADING;
  let roomPoints = firstRoomPoints;
  for (const paragraph of paragraphs) {
    const indentEms = shotsWidthPoints(paragraph.shots ?? 0) / textPoints;
    const lines = wrappedLines(paragraph.name + paragraph.text, LINE_WIDTH_POINTS / textPoints, indentEms);
    for (let offset = 0; lines.length > 0;) {
      const fitting = Math.floor((roomPoints - GAP_POINTS) / linePoints);
      if (fitting < Math.min(lines.length, 3)) {
        cards.push([]);
        roomPoints = FACE_HEIGHT_POINTS - CONTINUED_POINTS;
        continue;
      }
      const taken = lines.splice(0, fitting);
      const end = offset + taken.join('').length;
      cards.at(-1)?.push(excerpt(paragraph, offset, end));
      roomPoints -= taken.length * linePoints + GAP_POINTS;
      offset = end;
    }
  }
  return cards;
}

function paragraphHtml({ className, name, text, shots = 0, shotsSpent }: Paragraph): Html {
  return html`<p class="item ${className}">
    ${tally('shots', shots, shotsSpent)}<b>${name}</b><span class="as-typed">${text}</span>
  </p>`;
}

function cardsOf(character: PrintedCharacter): Html[] {
  const { entry } = character;
  const namePoints = Math.max(13, fittedName(entry.name, NAME_BOX).heightPoints);
  const roomPoints = FACE_HEIGHT_POINTS - namePoints - CALLING_POINTS - STATS_POINTS - FOOTER_POINTS;
  const all = paragraphsOf(character);
  const large = spreadOverCards(all, LARGE_TEXT_POINTS, roomPoints - ROOMY_PORTRAIT_POINTS);
  const isLarge = large.length === 1;
  const [first = [], ...rest] = isLarge
    ? large
    : spreadOverCards(all, SMALL_TEXT_POINTS, roomPoints - SMALLEST_PORTRAIT_POINTS);
  const front = html`<div class="character ${isLarge && 'large'}">
    <header>${displayName(entry.name, NAME_BOX)}${cardChip(character)}</header>
    <p class="calling soft one-line">${character.calling}</p>
    ${portrait(character)}
    <div class="stats">
      ${statFaces(character).map(
        (face, index) =>
          html`<div>
            ${face}
            <p class="caps">${STAT_HEADINGS[index]}</p>
          </div>`,
      )}
    </div>
    ${first.map(paragraphHtml)}
    <footer>
      ${tally('wounds', character.wounds, character.woundsTaken)}<span class="caps one-line">Wounds</span
      >${rest.length > 0 && html`<span class="caps">1 of ${rest.length + 1}</span>`}<b>${character.cost}</b>
    </footer>
  </div>`;
  const further = rest.map(
    (paragraphs, index) =>
      html`<div class="character">
        <div class="continued">
          <h2 class="one-line">${entry.name}</h2>
          <p class="caps">Continued, ${index + 2} of ${rest.length + 1}</p>
        </div>
        ${paragraphs.map(paragraphHtml)}
      </div>`,
  );
  return [front, ...further];
}

export function characterCards({ characters }: PrintedPosse): Html[] {
  return characters.flatMap(cardsOf);
}

export const CHARACTER_CARD_CSS = `
.character { font-size: ${SMALL_TEXT_POINTS}pt; line-height: ${LEADING}; }
.large .item { font-size: ${LARGE_TEXT_POINTS}pt; }
.character header { display: flex; align-items: start; justify-content: space-between; gap: 2pt; }
.character .chip { line-height: 11pt; }
.character .calling { height: ${CALLING_POINTS}pt; }
.card > .character > .portrait { flex: 1; border-width: 0; }
.character .portrait img { object-fit: contain; }
.character .stats { display: flex; justify-content: space-between; height: ${STATS_POINTS}pt; padding-top: 3pt; border-bottom: 0.5pt solid var(--line); text-align: center; white-space: nowrap; }
.character .item { margin-top: ${GAP_POINTS}pt; }
.character footer { display: flex; align-items: center; gap: 3pt; height: ${FOOTER_POINTS - 2}pt; margin-top: 2pt; padding-top: 2pt; border-top: 0.5pt solid var(--line); white-space: nowrap; }
.character footer .wounds { flex-wrap: nowrap; }
.character footer .one-line { flex: 1; }
.character footer b { font-size: 9pt; line-height: 1; }
.continued { height: ${CONTINUED_POINTS}pt; border-bottom: 0.5pt solid var(--line); }
.continued h2 { font-weight: 800; font-synthesis: none; font-size: 11pt; line-height: 14pt; }
`;
