import { formatLimit } from '../../geometry/inches';
import { faceOf } from '../../games/skedaddle/turn/activation-cards';
import type { Allegiance } from '../../games/skedaddle/state/character';
import { STAT_NAMES, STATS } from '../../games/skedaddle/state/character';
import { type Content, html, type Html } from './html';
import type { PrintedCharacter } from './printed-posse';
import { fittedName, NAME_LEADING, type NameBox } from './text-fit';

export const STAT_HEADINGS = [...STATS.map((stat) => STAT_NAMES[stat]), 'Move'];

const MOST_BOXES = 10;
const BOX_PITCH_POINTS = 6.5;
const BLANK_POINTS = 42;

/** Each die's own outline, to find it by in a handful. */
const DIE_OUTLINES: Record<number, string> = {
  4: 'M15 1 29.5 26H.5z',
  6: 'M4 4h22v22H4z',
  8: 'M15 .5 29.5 15 15 29.5.5 15z',
  10: 'M15 1 29 13v6L15 29 1 19v-6z',
  12: 'M15 1 29 11.5 23.5 28h-17L1 11.5z',
  20: 'M15 1 27.5 8v14L15 29 2.5 22V8z',
};
const ROUND_OUTLINE = 'M15 2a13 13 0 1 0 0 26 13 13 0 0 0 0-26z';

const HAT = html`<path
    d="M21 15c4-4 8 1 11 1s7-5 11-1l4 20c6 0 10-2 14-7 0 12-13 18-29 18S3 40 3 28c4 5 8 7 14 7z"
  /><path d="M17 35c9 4 21 4 30 0M18 30c9 4 19 4 28 0M32 16v7" />`;
const EMBLEMS: Record<Allegiance, Html> = {
  lawman: html`<path d="M32 8l7 12h14l-7 12 7 12H39l-7 12-7-12H11l7-12-7-12h14z" /><circle
      cx="32"
      cy="32"
      r="9"
    /><circle cx="32" cy="32" r="6" />${[
      [32, 5.5],
      [55, 18.7],
      [55, 45.3],
      [32, 58.5],
      [9, 45.3],
      [9, 18.7],
    ].map(([x, y]) => html`<circle cx="${x}" cy="${y}" r="2.5" />`)}`,
  outlaw: html`<path
      d="M24 21h16l3 4c8 0 16-5 15-17 7 13 0 23-15 24l-1 7-4 5-2 14h-8l-2-14-4-5-1-7C6 31-1 21 6 8c-1 12 7 17 15 17z"
    /><path d="M24.5 33l4.5 2-2 3zM39.5 33 35 35l2 3zM32 23v7M30.5 50v4M33.5 50v4" />`,
  neutral: html`<path
      d="M17 8h8v5c-3 5-5 11-5 18 0 10 5 16 12 16s12-6 12-16c0-7-2-13-5-18V8h8c4 7 7 15 7 24 0 15-9 25-22 25S10 47 10 32c0-9 3-17 7-24z"
    /><path d="M17 20v2M15 31v2M18 42l1 2M47 20v2M49 31v2M46 42l-1 2M31 52h2" />`,
};

export function drawing(className: string, strokes: Html): Html {
  return html`<svg class="drawing ${className}" viewBox="0 0 64 64" aria-hidden="true">${strokes}</svg>`;
}

/** A star, a steer's skull or a horseshoe. */
export function emblem(allegiance: Allegiance): Html {
  return drawing('emblem', EMBLEMS[allegiance]);
}

export function portrait({ portraitUrl }: Pick<PrintedCharacter, 'portraitUrl'>): Html {
  return html`<div class="portrait">
    ${portraitUrl ? html`<img src="${portraitUrl}" alt="" />` : drawing('hat', HAT)}
  </div>`;
}

function dieFace(sides: number): Html {
  return html`<span class="die"
    ><svg class="drawing" viewBox="0 0 30 30" aria-hidden="true">
      <path d="${DIE_OUTLINES[sides] ?? ROUND_OUTLINE}" /></svg
    ><b>D${sides}</b></span
  >`;
}

/** In the order of `STAT_HEADINGS`. */
export function statFaces({ entry: { stats, moveInches }, units }: PrintedCharacter): Html[] {
  return [
    ...STATS.map((stat) => dieFace(stats[stat])),
    html`<span class="die ${units}"><b>${formatLimit(moveInches, units).replace('\u00a0', ' ')}</b></span>`,
  ];
}

/** Boxes to tick, or a blank to write in where there would be too many. */
export function tally(kind: 'shots' | 'wounds', count: number, ticked = 0): Content {
  const boxes =
    count > MOST_BOXES
      ? `${ticked || '___'} of ${count}`
      : Array.from({ length: count }, (_, box) =>
          box < ticked ? html`<i class="ticked"></i>` : html`<i></i>`,
        );
  return (
    count > 0 && html`<span class="tally ${kind}" role="img" aria-label="${count} ${kind}">${boxes}</span>`
  );
}

export function shotsWidthPoints(count: number): number {
  return count > MOST_BOXES ? BLANK_POINTS : count * BOX_PITCH_POINTS;
}

export function cardChip({ card }: PrintedCharacter): Content {
  return card && html`<span class="chip ${card.colour}">${faceOf(card)}</span>`;
}

export function displayName(name: string, box: NameBox): Html {
  return html`<div class="name" style="font-size: ${fittedName(name, box).sizePoints}pt">
    <bdi>${name}</bdi>
  </div>`;
}

export const ORNAMENT_CSS = `
h1, h2, p { margin: 0; }
h1, h2, .name { font-family: 'Alfa Slab One', var(--font-text); font-weight: 400; line-height: ${NAME_LEADING}; }
/* Alphabets that the display face lacks fall back on the text face, in its bold. */
.name { font-weight: 800; font-synthesis: none; }
.soft { color: var(--ink-soft); }
.red, .injury { color: var(--ink-red); }
.as-typed { white-space: pre-line; }
.note { font-style: italic; }
.caps { font-size: 6pt; font-weight: 700; text-transform: uppercase; color: var(--ink-soft); }
.drawing { fill: none; stroke: currentColor; stroke-width: 1; stroke-linejoin: round; stroke-linecap: round; }
.emblem { color: var(--ink-red); stroke-width: 1.5; }
.portrait { position: relative; overflow: hidden; border: 0.5pt solid var(--line); border-radius: 3pt; }
.portrait > * { position: absolute; inset: 0; width: 100%; height: 100%; object-fit: cover; object-position: 50% 25%; }
.hat { padding: 3pt; color: var(--line); }
.die { position: relative; display: inline-grid; place-items: center; width: 26pt; height: 26pt; font-size: 9pt; line-height: 1; white-space: nowrap; vertical-align: top; }
.die.centimetres { text-align: center; white-space: normal; }
.die svg { position: absolute; inset: 0; color: var(--line); }
.die b { position: relative; }
.tally { display: inline-flex; flex-wrap: wrap; align-items: center; gap: 1.5pt; white-space: nowrap; }
.tally i { border: 0.6pt solid var(--ink); }
.tally .ticked { background: var(--ink); }
/* A shade lower than its line, or the next weapon's would catch on it. */
.shots { float: right; margin-left: 1.5pt; height: 1.15em; }
.shots i { width: 5pt; height: 8pt; border-radius: 2.5pt 2.5pt 0 0 / 4pt 4pt 0 0; }
.wounds i { width: 9pt; height: 9pt; border-color: var(--ink-red); border-radius: 50%; }
.chip { flex: none; padding: 0 2.5pt; border: 0.6pt solid; border-radius: 2pt; font-size: 9pt; font-weight: 700; white-space: nowrap; font-variant-emoji: text; }
`;
