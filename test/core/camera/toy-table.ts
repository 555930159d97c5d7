import type { Point } from '../../../src-core/geometry/point';
import type { KnownTable } from '../../../src-core/camera/sighting';
import { SpotReader } from '../../../src-core/camera/spot-reader';

type Colour = readonly [number, number, number];

export interface Toy extends Point {
  id: string;
  colour: Colour;
  shape?: 'figure' | 'counter' | 'lying' | 'die' | 'card' | 'shadow' | 'hand';
  tall?: number;
}

const [WIDE, DEEP, SCALE] = [12, 9, 14];
/** How far up the picture an inch of height goes, in inches. */
const LEAN = 0.8;
const BASE: Colour = [50, 40, 34];
const camera = {
  width: WIDE * SCALE,
  height: DEEP * SCALE,
  toPixel: ({ x, y }: Point, height = 0) => ({ x: x * SCALE, y: (y - height * LEAN) * SCALE }),
  toTable: ({ x, y }: Point, height = 0) => ({ x: x / SCALE, y: y / SCALE + height * LEAN }),
};

function paint({ shape = 'figure', colour, tall = 1.3 }: Toy, x: number, y: number, under: Colour): Colour {
  const within = (wide: number, deep: number) => Math.abs(x) < wide / 2 && Math.abs(y) < deep / 2;
  if (shape === 'die') return within(0.6, 0.6) ? colour : under;
  if (shape === 'card') return within(3.5, 2.5) ? colour : under;
  if (shape === 'counter') return Math.hypot(x, y) < 0.5 ? colour : under;
  if (shape === 'shadow') return within(2.5, 2.5) ? [under[0] * 0.6, under[1] * 0.6, under[2] * 0.6] : under;
  if (shape === 'hand') return under;
  if (shape === 'lying') {
    if (Math.abs(x + 0.65) < 0.1 && Math.abs(y + 0.4) < 0.6) return BASE;
    return Math.abs(x) < 0.65 && Math.abs(y + 0.25) < 0.25 ? colour : under;
  }
  if (Math.abs(x) < 0.25 && y < 0.05 && y > -tall * LEAN - 0.1) return colour;
  if (Math.hypot(x, y + 0.04) < 0.5) return BASE;
  return x > 0 && x < 1.3 && Math.abs(y) < 0.25 ? [under[0] * 0.7, under[1] * 0.7, under[2] * 0.7] : under;
}

function viewOf(toys: Toy[]) {
  const { width, height } = camera;
  const rgb = new Float32Array(width * height * 3);
  const covered = new Uint8Array(width * height);
  const farFirst = toys.toSorted(
    (a, b) => (a.shape === 'shadow' ? 99 : a.y) - (b.shape === 'shadow' ? 99 : b.y),
  );
  for (let index = 0; index < width * height; index++) {
    const { x, y } = camera.toTable({ x: (index % width) + 0.5, y: Math.floor(index / width) + 0.5 });
    const grain = 6 * Math.sin(x * 5) * Math.sin(y * 7);
    const mat: Colour = [190 + grain, 160 + grain, 110 + grain];
    rgb.set(
      farFirst.reduce((under, toy) => paint(toy, x - toy.x, y - toy.y, under), mat),
      index * 3,
    );
    covered[index] = Number(toys.some((toy) => toy.shape === 'hand' && Math.hypot(x - toy.x, y - toy.y) < 2));
  }
  return { width, height, rgb, covered };
}

export const tokensOf = (toys: Toy[]) =>
  toys.map(({ id, x, y }) => ({ id, position: { x, y }, baseInches: 1 }));

/** A small table seen at a slant, with a reader that is shown each arrangement in turn. */
export function toyTable(start: Toy[], table: KnownTable = { pieces: tokensOf(start) }) {
  const reader = new SpotReader(camera, { widthInches: WIDE, heightInches: DEEP }, table);
  let before = viewOf(start);
  function show(toys: Toy[]) {
    const after = viewOf(toys);
    const { covered } = after;
    after.rgb.forEach((_, at) => {
      if (covered[Math.floor(at / 3)]) after.rgb[at] = before.rgb[at];
    });
    const change = Float32Array.from(
      covered,
      (_, index) =>
        Math.hypot(
          ...[0, 1, 2].map((channel) => after.rgb[index * 3 + channel] - before.rgb[index * 3 + channel]),
        ) / 5,
    );
    const sighting = reader.read({ before, after, change, covered, noise: 2 });
    before = after;
    return sighting;
  }
  return { reader, show };
}
