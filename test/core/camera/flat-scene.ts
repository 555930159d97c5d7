import seedrandom from 'seedrandom';
import type { Corners } from '../../../src-core/geometry/perspective';
import type { Point } from '../../../src-core/geometry/point';

type Colour = [number, number, number];

export interface Scene {
  red?: Point;
  blue?: Point;
  mat?: 'mottled' | 'chequered' | 'plain';
  /** Each arm comes straight in from the left, up to its fingertips. */
  arm?: Point;
  /** How far the picture has moved, in pixels. */
  shift?: Point;
  /** The light on a spot in a row of the frame, for each channel. */
  light?: (spot: Point, row: number) => Colour;
  /** Something that moves beside the table. */
  onlooker?: number;
  grain?: number;
}

const [WIDTH, HEIGHT, SCALE] = [240, 190, 10];
const ORIGIN = { x: 40, y: 35 };
export const RED = { x: 3, y: 3 };
export const BLUE = { x: 11, y: 9 };

export const cornersAt = (shift = { x: 0, y: 0 }) =>
  [
    [0, 0],
    [160, 0],
    [160, 120],
    [0, 120],
  ].map(([x, y]) => ({ x: ORIGIN.x + x + shift.x, y: ORIGIN.y + y + shift.y })) as unknown as Corners;

export const SETUP = { widthInches: 16, heightInches: 12, corners: cornersAt() };

const chance = seedrandom('flat scene');
const GRAIN = Float32Array.from({ length: 65_537 }, () => (chance() + chance() + chance() - 1.5) * 2);
const BLOTCHES = Float32Array.from({ length: 64 * 64 }, () => chance() - 0.5);

function mottle(x: number, y: number) {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const along = (at: number) => BLOTCHES[at] + (BLOTCHES[at + 1] - BLOTCHES[at]) * (x - column);
  return along(row * 64 + column) * (1 - y + row) + along(row * 64 + 64 + column) * (y - row);
}

/** How much of a pixel is inside an edge that is so many inches away. */
const inside = (inches: number) => Math.max(0, Math.min(1, 0.5 + inches * SCALE));

function paint(onto: Colour, colour: Colour, share: number) {
  if (share > 0) for (let each = 0; each < 3; each++) onto[each] += (colour[each] - onto[each]) * share;
}

function colourAt({ red = RED, blue = BLUE, mat = 'mottled', arm, onlooker }: Scene, x: number, y: number) {
  const colour: Colour = [70, 70, 80];
  const onTable = inside(Math.min(x, y, 16 - x, 12 - y));
  if (onTable > 0) {
    const squares = Math.tanh(12 * Math.sin((x * Math.PI) / 2) * Math.sin((y * Math.PI) / 2));
    const shade =
      1 + (mat === 'plain' ? 0 : 0.3 * (mat === 'mottled' ? mottle(2 * x + 1, 2 * y + 1) : squares));
    paint(colour, [150 * shade, 135 * shade, 100 * shade], onTable);
  }
  paint(colour, [200, 30, 30], inside(0.5 - Math.sqrt((x - red.x) ** 2 + (y - red.y) ** 2)));
  paint(colour, [30, 50, 190], inside(0.5 - Math.sqrt((x - blue.x) ** 2 + (y - blue.y) ** 2)));
  if (arm) paint(colour, [205, 140, 120], inside(Math.min(arm.x - x, 1.4 - Math.abs(y - arm.y))));
  if (onlooker) paint(colour, [20, 90, 30], inside(Math.min(x - 17.2, 3 - Math.abs(y - onlooker))));
  return colour;
}

/** A camera above a 16" by 12" table with two counters on it. Each frame has its own grain. */
export function flatCamera() {
  let grainAt = 0;
  return (scene: Scene = {}) => {
    const { shift = { x: 0, y: 0 }, light, grain = 2 } = scene;
    const data = new Uint8ClampedArray(4 * WIDTH * HEIGHT);
    for (let row = 0, at = 0; row < HEIGHT; row++) {
      for (let column = 0; column < WIDTH; column++, at += 4) {
        const x = (column + 0.5 - ORIGIN.x - shift.x) / SCALE;
        const y = (row + 0.5 - ORIGIN.y - shift.y) / SCALE;
        const colour = colourAt(scene, x, y);
        const gains = light?.({ x, y }, row);
        for (let each = 0; each < 3; each++)
          data[at + each] = colour[each] * (gains?.[each] ?? 1) + grain * GRAIN[grainAt++ % GRAIN.length];
      }
    }
    return { width: WIDTH, height: HEIGHT, data };
  };
}
