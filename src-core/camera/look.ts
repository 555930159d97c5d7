import { blend, overlapOf, type Palette, PaletteMixer } from './colours';
import type { Evidence } from './evidence';
import type { Speck } from './silhouette';

/** A piece's colours by height, which stay much the same however it is turned. */
export interface Look {
  rim: Palette;
  base: Palette;
  lower: Palette;
  upper: Palette;
}

/** The likelihood of any colour on a piece whose look is unknown. */
const UNKNOWN = 0.012;
/** A piece that is turned shows colours that were never seen on it. */
const UNSEEN = 0.0006;
/** No one pixel may say more than this, since neighbours' errors go together. */
const MOST_ODDS = 8;

/** The log odds that a piece stands in the silhouette, shifted by whole pixels, rather than nothing. Every `stride`th pixel is read. */
export function fitOf(
  evidence: Evidence,
  specks: readonly Speck[],
  look: Look | null,
  dx = 0,
  dy = 0,
  stride = 1,
): number {
  let total = 0;
  // Odds are multiplied for as long as a number can hold them, which spares most logarithms.
  let product = 1;
  for (let each = 0; each < specks.length; each += stride) {
    const speck = specks[each];
    const clue = speck && evidence.at(speck.x + dx, speck.y + dy);
    if (!clue) continue;
    const { base, body, up, out } = speck;
    const { bin, bare, hidden } = clue;
    const asBase = look ? (look.base[bin] ?? 0) * (1 - out) + (look.rim[bin] ?? 0) * out + UNSEEN : UNKNOWN;
    const asBody = look ? (look.lower[bin] ?? 0) * (1 - up) + (look.upper[bin] ?? 0) * up + UNSEEN : UNKNOWN;
    const odds =
      1 - base - body + base * Math.min(MOST_ODDS, asBase / bare) + body * Math.min(MOST_ODDS, asBody / bare);
    if (hidden > 0) total += (1 - hidden) * Math.log(odds);
    else product *= odds;
    if (product < 1e-200 || product > 1e200) {
      total += Math.log(product);
      product = 1;
    }
  }
  return (total + Math.log(product)) * stride;
}

/** How many pixels a piece covers. */
export function areaOf(specks: readonly Speck[]): number {
  return specks.reduce((total, { base, body }) => total + base + body, 0);
}

export function lookIn(evidence: Evidence, specks: readonly Speck[]): Look {
  const [rim, onBase, lower, upper] = [
    new PaletteMixer(),
    new PaletteMixer(),
    new PaletteMixer(),
    new PaletteMixer(),
  ];
  for (const { x, y, base, body, up, out } of specks) {
    const clue = evidence.at(x, y);
    if (!clue) continue;
    const weight = ((1 - clue.hidden) * UNKNOWN) / ((base + body) * UNKNOWN + (1 - base - body) * clue.bare);
    const standsOut = 0.15 + (0.85 * UNKNOWN) / (UNKNOWN + clue.bare);
    rim.add(clue.bin, weight * standsOut * base * base * out);
    onBase.add(clue.bin, weight * standsOut * base * base * (1 - out));
    lower.add(clue.bin, weight * standsOut * body * (1 - up));
    upper.add(clue.bin, weight * standsOut * body * up);
  }
  return { rim: rim.palette(), base: onBase.palette(), lower: lower.palette(), upper: upper.palette() };
}

/** From 0 to 1. Bases count least, since a whole gang's are alike. */
export function likenessOf(one: Look, other: Look, overlap = overlapOf): number {
  return (
    0.12 * overlap(one.rim, other.rim) +
    0.12 * overlap(one.base, other.base) +
    0.38 * overlap(one.lower, other.lower) +
    0.38 * overlap(one.upper, other.upper)
  );
}

export function blendLooks(one: Look, other: Look, share: number): Look {
  return {
    rim: blend(one.rim, other.rim, share),
    base: blend(one.base, other.base, share),
    lower: blend(one.lower, other.lower, share),
    upper: blend(one.upper, other.upper, share),
  };
}
