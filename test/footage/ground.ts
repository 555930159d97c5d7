import type { Chance } from './chance';
import type { Colour } from './solids';

/** Writes the colour of the table, or of the room round it, at a spot. */
export type Ground = (x: number, y: number, into: Float64Array) => void;
export type Surface = 'mat' | 'chequers' | 'grid';

const MATS: [Colour, Colour][] = [
  [
    [196, 165, 116],
    [150, 116, 78],
  ],
  [
    [176, 140, 100],
    [112, 118, 70],
  ],
  [
    [124, 134, 78],
    [140, 112, 76],
  ],
  [
    [182, 126, 88],
    [128, 92, 68],
  ],
];
const RIM_INCHES = 2;

/** Smooth blotches between -0.5 and 0.5, about one unit across. */
function blotches(chance: Chance) {
  const heights = Float32Array.from({ length: 128 * 128 }, () => chance.around(0.5));
  return (x: number, y: number) => {
    const left = Math.floor(x),
      top = Math.floor(y);
    const across = x - left,
      down = y - top;
    const above = (top & 127) << 7,
      below = ((top + 1) & 127) << 7;
    const upper = heights[above + (left & 127)] * (1 - across) + heights[above + ((left + 1) & 127)] * across;
    const lower = heights[below + (left & 127)] * (1 - across) + heights[below + ((left + 1) & 127)] * across;
    return upper + (lower - upper) * down;
  };
}

/** A printed mat with a street and scrub, or a games board with squares of `cell` inches, on a wooden table in a room. */
export function layGround(chance: Chance, [wide, deep]: number[], surface: Surface, cell: number): Ground {
  const noise = blotches(chance);
  const [pale, dark]: Colour[] =
    surface === 'mat'
      ? chance.pick(MATS)
      : [
          [214, 178, 120],
          [92, 62, 42],
        ];
  const wood: Colour = chance.pick([
    [104, 70, 44],
    [70, 50, 40],
    [168, 132, 90],
  ]);
  const floor: Colour = chance.pick([
    [88, 90, 98],
    [120, 96, 74],
    [64, 54, 60],
  ]);
  const roughness = chance.between(0.6, 1.3);
  const mix = (into: Float64Array, from: Colour, to: Colour, share: number, brightness: number) => {
    for (let each = 0; each < 3; each++)
      into[each] = (from[each] + (to[each] - from[each]) * share) * brightness;
  };
  const within = (value: number) => Math.max(0, Math.min(1, value));

  return (x, y, into) => {
    const outside = Math.max(-x, -y, x - wide, y - deep);
    if (outside > RIM_INCHES)
      return mix(into, floor, wood, ((x + 500) / 4) % 1 < 0.06 ? 1 : 0, 0.8 + 0.2 * noise(x * 2, y / 3));
    if (outside > 0) return mix(into, wood, wood, 0, 1 + 0.25 * noise(x / 2, y * 5));
    if (surface !== 'mat') {
      const isDark =
        surface === 'chequers'
          ? (Math.floor(x / cell) + Math.floor(y / cell)) % 2
          : Math.min(Math.abs((x % cell) - cell / 2), Math.abs((y % cell) - cell / 2)) < 0.035;
      return mix(into, pale, dark, Number(isDark), 1 + 0.1 * noise(x / 2, y * 6));
    }
    const patch = noise(x / 6 + y / 17, y / 6 - x / 17);
    const clump = noise(x * 1.1 + y * 0.5, y * 1.1 - x * 0.5);
    const grit = noise(x * 5 - y * 3, y * 5 + x * 3);
    const street = within(3.5 - Math.abs(y - deep / 2 - 3 * patch));
    const scrub = within((clump + 0.35 * grit - 0.36) * 9) * (1 - street);
    mix(
      into,
      pale,
      dark,
      within(0.5 + 1.3 * patch + 0.5 * clump - 0.6 * street),
      1 + roughness * (0.2 * grit + 0.08 * clump - 0.35 * scrub),
    );
  };
}
