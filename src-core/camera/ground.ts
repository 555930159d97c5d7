import { binOf, type Palette, PaletteMixer, toneAt } from './colours';
import type { View } from './view-change';

/** What lies under the pieces. Under one that has not moved since the first view, that is unknown. */
export class Ground {
  /** For each covered pixel, its bare colour over the colour it shows now, which holds in any light. */
  private beneath = new Map<number, readonly number[]>();

  /** The bare colour of a covered pixel in the light of `view`, or null if it was never seen. */
  colourAt(view: View, index: number): Float32Array | null {
    const ratios = this.beneath.get(index);
    return ratios
      ? Float32Array.from(ratios, (ratio, channel) => ratio * lifted(view, index, channel) - LIFT)
      : null;
  }

  /** Keeps what the pieces that cover `after` are hiding. */
  remember(before: View, wasCovered: Map<number, number>, after: View, isCovered: Map<number, number>): void {
    const beneath = new Map<number, readonly number[]>();
    for (const index of isCovered.keys()) {
      const ratios = this.beneath.get(index) ?? (wasCovered.has(index) ? null : [1, 1, 1]);
      if (!ratios) continue;
      beneath.set(
        index,
        ratios.map(
          (ratio, channel) => (ratio * lifted(before, index, channel)) / lifted(after, index, channel),
        ),
      );
    }
    this.beneath = beneath;
  }
}

const LIFT = 8;

function lifted(view: View, index: number, channel: number): number {
  return Math.max(0, view.rgb[index * 3 + channel] ?? 0) + LIFT;
}

/** The colours of the bare table within `reach` pixels. */
export function groundPalette(
  view: View,
  x: number,
  y: number,
  reach: number,
  isBare: (index: number) => boolean,
): Palette {
  const mixer = new PaletteMixer();
  const step = Math.ceil(reach / 16);
  for (let row = Math.max(0, y - reach); row < Math.min(view.height, y + reach); row += step) {
    for (let column = Math.max(0, x - reach); column < Math.min(view.width, x + reach); column += step) {
      const index = row * view.width + column;
      if (isBare(index)) mixer.add(binOf(toneAt(view.rgb, index)), 1);
    }
  }
  return mixer.palette();
}
