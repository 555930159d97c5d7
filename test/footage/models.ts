import type { Chance } from './chance';
import { type Colour, limb, type Paint, placed, Solid, upright } from './solids';
import type { Vector } from './vectors';

// Every model stands on the origin and faces along x.

const CLOTH: Colour[] = [
  [112, 78, 50],
  [58, 54, 52],
  [62, 80, 120],
  [150, 48, 42],
  [200, 190, 168],
  [122, 120, 116],
  [72, 96, 64],
  [172, 138, 88],
  [38, 44, 72],
  [96, 52, 60],
];
const SKIN: Colour[] = [
  [224, 172, 142],
  [198, 146, 110],
  [150, 104, 74],
  [104, 72, 54],
];
const EARTH: Colour[] = [
  [168, 138, 94],
  [118, 90, 62],
  [106, 116, 68],
];
const IRON: Colour = [48, 48, 54];
const WHITE: Colour = [232, 228, 216];

const shaded = (colour: Colour, by: number) => colour.map((each) => each * by) as Colour;

/** Washes and highlights, or folds in cloth. */
function mottled(colour: Colour, fineness = 4): Paint {
  const tones = [shaded(colour, 0.78), colour, shaded(colour, 1.1)];
  return (x, y, z) =>
    tones[Math.round(1 + Math.sin(x * fineness + z * 3) * Math.sin(y * fineness + x * 2 + 1))];
}

/** What a posse has in common: one painter's bases, and one coat and hat for those in uniform. */
export const posseColours = (chance: Chance) => ({
  earth: chance.pick(EARTH),
  rim: chance.pick<Colour>([
    [30, 28, 28],
    [84, 60, 42],
  ]),
  coat: chance.pick(CLOTH),
  hat: chance.pick(CLOTH),
  trousers: chance.pick(CLOTH),
});
type Colours = ReturnType<typeof posseColours>;

const base = (inches: number, { earth, rim }: Colours) => [
  upright('drum', [0, 0, 0.055], [inches / 2, inches / 2, 0.055], rim),
  upright('drum', [0, 0, 0.07], [inches / 2 - 0.05, inches / 2 - 0.05, 0.06], mottled(earth, 9)),
];

function person(chance: Chance, { coat, hat, trousers }: Colours) {
  const stride = chance.around(0.14);
  const hand: Vector = [chance.between(0.15, 0.36), chance.between(0.05, 0.3), chance.between(0.7, 0.95)];
  const brim = chance.between(0.16, 0.21);
  return [
    limb([stride, 0.15, 0.15], [0, 0.07, 0.65], 0.09, mottled(trousers)),
    limb([-stride, -0.15, 0.15], [0, -0.07, 0.65], 0.09, mottled(trousers)),
    upright('ball', [0, 0, 0.78], [0.15, 0.21, chance.between(0.28, 0.36)], mottled(coat)),
    upright('ball', [0.08, 0, 0.88], [0.09, 0.08, 0.16], chance.pick(CLOTH)),
    limb([0, 0.19, 0.98], hand, 0.065, coat),
    limb([0, -0.19, 0.98], [chance.around(0.15), -0.3, 0.66], 0.065, coat),
    limb(hand, [hand[0] + chance.between(0.14, 0.3), hand[1] - 0.05, hand[2] + 0.05], 0.03, IRON),
    upright('ball', [0.01, 0, 1.13], [0.095, 0.09, 0.11], chance.pick(SKIN)),
    upright('ball', [0, 0, 1.2], [brim, brim, 0.03], hat),
    upright('ball', [0, 0, 1.24], [0.1, 0.09, 0.08], shaded(hat, 0.85)),
  ];
}

/** About 1.3" tall, and glued a little off the middle of the base. */
export const miniature = (chance: Chance, colours: Colours, baseInches: number) => [
  ...base(baseInches, colours),
  ...placed(person(chance, colours), { x: chance.around(0.06), y: chance.around(0.06) }, 0),
];

export function horseman(chance: Chance, colours: Colours, baseInches: number) {
  const hide = mottled(
    chance.pick<Colour>([
      [110, 68, 40],
      [52, 42, 38],
      [190, 180, 164],
    ]),
  );
  return [
    ...base(baseInches, colours),
    ...[0.45, -0.45].flatMap((x) =>
      [0.12, -0.12].map((y) => limb([x * 1.1, y, 0.15], [x, y, 0.8], 0.07, hide)),
    ),
    upright('ball', [0, 0, 0.9], [0.68, 0.23, 0.26], hide),
    limb([0.45, 0, 1], [0.78, 0, 1.38], 0.14, hide),
    limb([0.76, 0, 1.4], [1.02, 0, 1.2], 0.09, hide),
    limb([-0.65, 0, 1], [-0.85, 0, 0.55], 0.06, IRON),
    ...placed(person(chance, colours), { x: 0, y: 0 }, 0, 0.58),
  ];
}

/** A draughtsman or a Go stone. Those of one side are all the same. */
export const counter = (shape: 'drum' | 'ball', inches: number, isWhite: boolean) => [
  upright(shape, [0, 0, 0.16], [inches / 2, inches / 2, 0.16], isWhite ? WHITE : [36, 32, 32]),
];

/** Plank walls under a pitched roof. */
export function building(chance: Chance, long: number, wide: number) {
  const tall = chance.between(2.2, 3.2);
  const ridge = chance.between(0.6, 1.1);
  const boards = (colour: Colour) =>
    Array.from({ length: 32 }, () => shaded(colour, chance.between(0.8, 1.1)));
  const planks = boards(
    chance.pick<Colour>([
      [140, 104, 70],
      [150, 70, 56],
      [176, 168, 148],
    ]),
  );
  const shingles = boards(
    chance.pick<Colour>([
      [96, 84, 74],
      [122, 92, 64],
      [116, 120, 122],
    ]),
  );
  const walls: Paint = (x, y, z) =>
    Math.abs(z) < 0.35 && Math.abs(Math.min(Math.abs(x), Math.abs(y)) - 0.5) < 0.14
      ? IRON
      : planks[Math.floor(z * 6 + 7)];
  const roof: Paint = (x, y, z) =>
    shingles[(Math.floor(x * 8 + 9) * 7 + Math.floor((y - z) * 3 + 7) * 11) % 32];
  return [
    upright('box', [0, 0, tall / 2], [long / 2, wide / 2, tall / 2], walls),
    new Solid(
      'box',
      [0, 0, tall],
      [
        [long / 2 - 0.01, 0, 0],
        [0, wide / 4, ridge / 2],
        [0, -wide / 4, ridge / 2],
      ],
      roof,
    ),
  ];
}

export const barrel = () => [upright('drum', [0, 0, 0.4], [0.32, 0.32, 0.4], mottled([116, 82, 52]))];

export function die(chance: Chance) {
  const colour = chance.pick<Colour>([WHITE, [186, 36, 36], [34, 34, 38], [40, 76, 168], [44, 128, 72]]);
  const pip = colour === WHITE ? IRON : WHITE;
  const paint: Paint = (...point) => {
    const [low, middle] = point.map(Math.abs).sort((a, b) => a - b);
    return Math.hypot(low - 0.5, middle - 0.5) < 0.2 || middle < 0.18 ? pip : colour;
  };
  return [upright('box', [0, 0, 0.31], [0.31, 0.31, 0.31], paint)];
}

export function card(chance: Chance) {
  const ink = chance.pick<Colour>([
    [170, 40, 40],
    [40, 50, 110],
  ]);
  const paint: Paint = (x, y) =>
    Math.max(Math.abs(x), Math.abs(y)) < 0.8 && Math.sin(x * 9) * Math.sin(y * 7) > 0.4 ? ink : WHITE;
  return [upright('box', [0, 0, 0.01], [1.75, 1.25, 0.01], paint)];
}

/** Its case, with `inches` of blade pulled out. */
export function tape(inches: number) {
  const blade: Paint = (x) => (((x + 1) * inches) % 2 < 0.16 ? IRON : [226, 196, 52]);
  return [
    upright('drum', [0, 0, 0.5], [1.1, 1.1, 0.5], [196, 52, 40]),
    upright('box', [1 + inches / 2, 0, 0.03], [inches / 2, 0.25, 0.02], blade),
  ];
}

/** An arm that comes from far along x, with its fingertips at the origin. It slopes up to the shoulder, or lies `flat`. */
export function armOf(chance: Chance) {
  const skin = chance.pick(SKIN);
  const sleeve = mottled(chance.pick(CLOTH), 11);
  const forearm = chance.odds(0.5) ? sleeve : skin;
  return (flat: boolean) => {
    const rise = flat ? 0.3 : 1;
    const at = (x: number, y: number, z: number): Vector => [x, y, 0.3 + z * rise];
    return [
      ...[-0.9, -0.3, 0.3, 0.9].map((y) =>
        limb(at(0.2, y * (flat ? 1.4 : 0.6), 0), at(2.4, y * 1.3, 1.6), 0.38, skin),
      ),
      limb(at(0.5, -1, 0), at(3.6, -1.7, 1.3), 0.44, skin),
      upright('ball', at(3.8, 0, 1.9), [2.3, 1.7, 0.8], skin),
      limb(at(5, 0, 2.1), at(10, 0, 3.8), 1.15, skin),
      limb(at(8, 0, 3.1), at(17, 0, 6), 1.6, forearm),
      limb(at(15, 0, 5.5), at(30, 1, 10), 2.1, sleeve),
      upright('ball', at(33, 5, 10), [5, 9, 5], sleeve),
    ];
  };
}
