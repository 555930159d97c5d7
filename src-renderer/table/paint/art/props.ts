import { ORIGIN, stepToward } from '../../../../src-core/geometry/point';
import { starPoints } from '../pen';
import { discs, joints, lines, oval, partsOf, polygons, slab, type Slab, slabs, spread } from './paths';
import { type Artist, DARK_WOOD, type Sketch } from './sketch';

const IRON = '#3d3a38';
const WATER = '#6ba9b8';
/** A barrel wider than this is an open tank, and a wagon lower than this has no canvas. */
const WIDEST_BARREL_INCHES = 2;
const COVERED_WAGON_INCHES = 1.5;

/** A made thing that has been given another outline stands on a base of that shape, and is cut to it. */
export function cutToShape(artist: Artist): Artist {
  return (sketch, piece) => {
    if (!piece.points) return artist(sketch, piece);
    const shape = polygons([sketch.outline]);
    sketch.castShadow();
    sketch.fill(shape, '#7d5530');
    sketch.within(shape, () => artist(sketch, piece));
    sketch.stroke(shape, DARK_WOOD, 0.07);
  };
}

function drawGlints(sketch: Sketch, width: number, depth: number): void {
  const glint = (from: number, to: number, y: number): { x: number; y: number }[] => [
    { x: width * from, y: depth * y },
    { x: width * to, y: depth * y },
  ];
  const glints = [glint(-0.3, -0.05, -0.13), glint(0.03, 0.1, -0.13), glint(0.02, 0.28, 0.12)];
  sketch.stroke(lines(glints), '#cdeaf0', 0.05, { cap: 'round' });
}

export const drawBarrel: Artist = (sketch, { widthInches: width, depthInches: depth }) => {
  const rim = Math.min(width, depth, 1.8) * 0.3;
  const [lidWidth, lidDepth] = [width - rim, depth - rim];
  const isTank = Math.min(width, depth) > WIDEST_BARREL_INCHES;
  sketch.dropShadow(oval(width, depth));
  sketch.solid(oval(width, depth), '#8a5d33');
  if (sketch.detail === 'flat') return;
  if (sketch.detail === 'fine') {
    const count = partsOf(width + depth, 0.14);
    const staves = spread(360, count)
      .map((degrees) => stepToward(ORIGIN, degrees, 0.5))
      .map(({ x, y }) => [ORIGIN, { x: x * width, y: y * depth }]);
    sketch.stroke(lines(staves), DARK_WOOD, 0.018);
  }
  sketch.solid(oval(lidWidth, lidDepth), isTank ? WATER : '#c4975c', IRON, 0.06);
  if (isTank) return drawGlints(sketch, lidWidth, lidDepth);
  const seams = joints(1, 4).map((x) =>
    [-1, 1].map((end) => ({ x: x * lidWidth, y: end * Math.sqrt(0.22 - x * x) * lidDepth })),
  );
  sketch.stroke(lines(seams), '#8a5d33', 0.025);
  sketch.fill(discs([{ x: lidWidth * 0.125, y: lidDepth * 0.2, radius: rim * 0.17 }]), DARK_WOOD);
};

/** A long or large piece is a stack of crates. */
export const drawCrate: Artist = (sketch, { widthInches: width, depthInches: depth }) => {
  const side = Math.max(Math.min(width, depth, 1.5), Math.max(width, depth) / 24);
  const [columns, rows] = [partsOf(width, side), partsOf(depth, side)];
  const [across, down] = [width / columns, depth / rows];
  const centres = spread(width, columns).flatMap((x) => spread(depth, rows).map((y) => ({ x, y })));
  const boxes = (share: number): Path2D =>
    slabs(
      centres.map(({ x, y }) => [x, y, across * share, down * share]),
      0.02,
    );
  sketch.castShadow();
  if (sketch.detail === 'flat') return sketch.fill(slab(width, depth), '#a2753f');
  sketch.solid(boxes(1), '#d2a765');
  sketch.solid(boxes(0.72), '#9f7340', DARK_WOOD, 0.03);
  if (sketch.detail === 'fine') {
    const seams = centres.flatMap(({ x, y }) =>
      joints(down * 0.72, 4).map((seam): Slab => [x, y + seam, across * 0.72, 0.018]),
    );
    sketch.fill(slabs(seams), '#6b492b');
  }
  const braces = lines(
    centres.flatMap(({ x, y }) =>
      [-1, 1].map((lean) => [-0.36, 0.36].map((end) => ({ x: x + across * end, y: y + down * end * lean }))),
    ),
  );
  sketch.stroke(braces, '#d2a765', Math.min(across, down) * 0.12);
};

function drawCanvasTop(sketch: Sketch, length: number, breadth: number): void {
  const [middle, span] = [-0.13 * length, 0.72 * length];
  const hoops = Math.max(2, partsOf(span, breadth * 0.35));
  const bays = slabs(
    spread(span, hoops).map((x) => [middle + x, 0, span / hoops, breadth * 0.82]),
    breadth * 0.05,
  );
  const sunward = -Math.sign(sketch.shade.y) * breadth;
  sketch.fill(bays, '#d3c4a1');
  if (sketch.detail === 'flat') return;
  sketch.fill(slabs([[middle, sunward * 0.06, span, breadth * 0.58]]), '#ebe0c4');
  sketch.fill(slabs([[middle, sunward * 0.1, span, breadth * 0.3]]), '#fbf5e3');
  sketch.stroke(bays, '#85724e', 0.035);
}

function drawLoad(sketch: Sketch, length: number, breadth: number): void {
  const [middle, span] = [-0.13 * length, 0.66 * length];
  sketch.solid(slabs([[middle, 0, span, breadth * 0.6]]), '#bd9158', DARK_WOOD, 0.03);
  if (sketch.detail === 'flat') return;
  sketch.fill(slabs(joints(breadth * 0.6, 4).map((y) => [middle, y, span, 0.025])), '#7d5530');
  const sacks = [
    [0.08, -0.14],
    [0.06, 0.13],
    [-0.11, -0.12],
  ].map(([x = 0, y = 0]): Slab => [x * length, y * breadth, length * 0.17, breadth * 0.23]);
  sketch.solid(slabs(sacks, breadth * 0.08), '#e6d6ae', '#85724e', 0.035);
}

export const drawWagon: Artist = (sketch, { widthInches: length, depthInches: breadth, heightInches }) => {
  const bed = slabs([[-length * 0.06, 0, length * 0.88, breadth * 0.74]], 0.06);
  const wheels = [-1, 1].flatMap((side): Slab[] => [
    [-0.29 * length, side * breadth * 0.465, length * 0.34, breadth * 0.07],
    [0.21 * length, side * breadth * 0.465, length * 0.27, breadth * 0.07],
  ]);
  const gear: Slab[] = [
    [-0.29 * length, 0, breadth * 0.07, breadth],
    [0.21 * length, 0, breadth * 0.07, breadth],
    [0.42 * length, 0, length * 0.16, breadth * 0.06],
    [0.46 * length, 0, breadth * 0.045, breadth * 0.5],
  ];
  sketch.dropShadow(bed);
  sketch.fill(slabs(gear, 0.04), DARK_WOOD);
  sketch.solid(slabs(wheels, 0.08), '#8c3b26', '#2b1d13');
  sketch.solid(bed, '#8f6236');
  sketch.solid(slabs([[length * 0.3, 0, length * 0.09, breadth * 0.62]], 0.05), '#5d7566');
  (heightInches < COVERED_WAGON_INCHES ? drawLoad : drawCanvasTop)(sketch, length, breadth);
};

export const drawTrough: Artist = (sketch, { widthInches: length, depthInches: breadth }) => {
  const rim = Math.min(0.32, breadth * 0.32);
  sketch.castShadow();
  sketch.solid(slab(length, breadth, 0.04), '#94683a');
  sketch.solid(slab(length - rim, breadth - rim, 0.04), WATER, '#3c6670', 0.04);
  if (sketch.detail === 'flat') return;
  const straps = [-0.3, 0.3].flatMap((x) =>
    [-1, 1].map((side): Slab => [x * length, side * (breadth / 2 - rim / 4), 0.09, rim / 2]),
  );
  sketch.fill(slabs(straps), IRON);
  drawGlints(sketch, length, breadth);
};

/** A brass token with a star, in a diamond so that it is never taken for a figure's base. */
export const drawObjective: Artist = (sketch, { points, widthInches: width, depthInches: depth }) => {
  const size = points ? Math.min(width, depth, 1.2) : Math.min(width, depth, 2);
  if (points || Math.max(width, depth) > size) {
    const ground = polygons([sketch.outline]);
    sketch.fill(ground, 'rgb(255 205 70 / 0.22)');
    sketch.stroke(ground, '#7a4f08', 0.06, { leastPixels: 1, dashes: [4, 3] });
  }
  const spikes = (count: number, outer: number, inner: number): Path2D =>
    polygons([starPoints(ORIGIN, count, size * outer, size * inner)]);
  const diamond = spikes(2, 0.66, 0.66);
  sketch.dropShadow(diamond, 0.07);
  sketch.stroke(diamond, '#2b1d13', size * 0.16, { leastPixels: 3 });
  sketch.fill(diamond, '#7d2318');
  sketch.stroke(diamond, '#ffd45e', size * 0.07, { leastPixels: 1 });
  sketch.fill(spikes(5, 0.38, 0.16), '#ffd45e');
};
