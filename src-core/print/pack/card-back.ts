import { type Content, html, type Html } from '../pages/html';
import { displayName } from '../pages/ornaments';

const TITLE_BOX = { widthPoints: 108, heightPoints: 44, largestPoints: 22 };

export function cardBack(picture: Html, title: string, under: Content): Html {
  return html`<div>
    <p class="stars">★ ★ ★</p>
    <div class="roundel">${picture}</div>
    ${displayName(title, TITLE_BOX)}
    <p class="under">${under}</p>
    <p class="stars">★ ★ ★</p>
  </div>`;
}

/** The wide white border leaves room for a printer's drift between the two sides. */
export const CARD_BACK_CSS = `
.back { padding: 19pt; }
.back > div { display: flex; flex-direction: column; align-items: center; justify-content: space-between; height: 214pt; padding: 13pt 12pt; border: 1.5pt solid var(--ink); border-radius: 12pt; corner-shape: scoop; outline: 0.5pt solid var(--ink); outline-offset: -5pt; background: #f6eedd; text-align: center; }
.roundel { display: grid; place-content: center; width: 88pt; height: 88pt; border: 3pt double var(--ink); border-radius: 50%; background: #fff; }
.roundel > svg { width: 64pt; height: 64pt; }
.back .under { font-size: 8pt; font-weight: 700; letter-spacing: 0.06em; text-transform: uppercase; }
.stars { color: var(--ink-red); font-size: 8pt; line-height: 1; }`;
