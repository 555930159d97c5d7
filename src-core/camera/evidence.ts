import { clamp } from '../numbers';
import { binOf, type Palette, type Tone, toneAt } from './colours';
import { type Ground, groundPalette } from './ground';
import type { View, ViewChange } from './view-change';

/** What one pixel says about a piece being there. */
export interface Clue {
  bin: number;
  /** How likely its colour is if no piece is there, on the scale of a palette. */
  bare: number;
  /** The chance that something else hides it, so that it says nothing. */
  hidden: number;
}

export interface Scene extends ViewChange {
  ground: Ground;
  /** What the pieces that may have moved covered in `before`, and what all the others cover. */
  stirred: Map<number, number>;
  still: Map<number, number>;
  /** The width of an ordinary base, in pixels. */
  basePixels: number;
}

/** The likelihoods of a colour that is just as expected, of one in or out of a shadow, and of any colour at all. */
const SAME = 0.07;
const SHADED = 0.025;
const ANY = 0.0005;

/** From 0 for noise to 1 for a sure change. */
export function changedAt({ change }: ViewChange, index: number): number {
  return clamp(((change[index] ?? 0) - 2) / 2.5, 0, 1);
}

function asShade(seen: Tone, bare: Tone): number {
  const darkening = bare.light - seen.light;
  const slack = 0.035 + 0.07 * Math.abs(darkening);
  const hue = ((seen.red - bare.red) ** 2 + (seen.blue - bare.blue) ** 2) / (2 * slack ** 2);
  return SHADED * Math.exp(-hue - (darkening / 0.85) ** 4);
}

function asRemembered(seen: Tone, bare: Tone): number {
  const off =
    ((seen.light - bare.light) / 0.12) ** 2 +
    ((seen.red - bare.red) ** 2 + (seen.blue - bare.blue) ** 2) / 0.06 ** 2;
  return SAME * Math.exp(-off / 2) + asShade(seen, bare);
}

/** Reads one of the two views pixel by pixel, as far as it is asked to. */
export class Evidence {
  readonly view: View;
  private readonly clues: (Clue | undefined)[][] = [];
  private readonly palettes = new Map<number, Palette>();

  constructor(
    readonly scene: Scene,
    private readonly side: 'before' | 'after',
  ) {
    this.view = scene[side];
  }

  /** Null outside the view and under a hand. */
  at(x: number, y: number): Clue | null {
    const { width, height } = this.view;
    if (x < 0 || y < 0 || x >= width || y >= height || this.scene.covered[y * width + x]) return null;
    const row = (this.clues[y] ??= new Array<Clue | undefined>(width));
    return (row[x] ??= this.read(x, y));
  }

  private read(x: number, y: number): Clue {
    const { scene, side, view } = this;
    const index = y * view.width + x;
    const tone = toneAt(view.rgb, index);
    const bin = binOf(tone);
    const changed = changedAt(scene, index);
    const nearby = this.paletteNear(x, y)[bin] ?? 0;
    const other = toneAt(scene[side === 'after' ? 'before' : 'after'].rgb, index);
    let bare = (1 - changed) * SAME + changed * asShade(tone, other);
    const stirred = scene.stirred.get(index) ?? 0;
    if (stirred > 0) {
      const remembered = scene.ground.colourAt(scene.before, index);
      if (remembered) bare = asRemembered(tone, toneAt(remembered, 0));
      else {
        const unknown = Math.min(1, stirred * 1.3) * (side === 'after' ? 1 : 1 - changed);
        bare = (1 - unknown) * bare + unknown * nearby;
      }
    }
    const hidden = Math.min(1, (scene.still.get(index) ?? 0) * 1.2) * (1 - changed);
    return { bin, bare: bare + 0.1 * nearby + ANY, hidden };
  }

  private paletteNear(x: number, y: number): Palette {
    const { scene } = this;
    const cell = Math.ceil(scene.basePixels * 1.5);
    const [column, row] = [Math.floor(x / cell), Math.floor(y / cell)];
    const key = row * scene.after.width + column;
    let palette = this.palettes.get(key);
    if (!palette) {
      const isBare = (index: number): boolean =>
        changedAt(scene, index) < 0.5 && !scene.stirred.has(index) && !scene.still.has(index);
      palette = groundPalette(
        scene.after,
        column * cell + (cell >> 1),
        row * cell + (cell >> 1),
        Math.round(cell * 1.4),
        isBare,
      );
      this.palettes.set(key, palette);
    }
    return palette;
  }
}
