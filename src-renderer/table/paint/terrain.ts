import { type Point, stepToward } from '../../../src-core/geometry/point';
import type { TerrainPiece } from '../../../src-core/skedaddle/terrain';
import { paintBuilding } from './building';
import { type Canvas, fill, grainOf, stroke, traceLine, traceOval, tracePolygon, traceSlab } from './pen';

type Paint = (canvas: Canvas, piece: TerrainPiece) => void;

/** Both work in inches about the piece's centre, along its own axes. */
interface TerrainPainter {
  paint: Paint;
  shadow: { trace: Paint; lengthInches: number } | null;
}

const DARK_WOOD = '#49301b';
const ORIGIN = { x: 0, y: 0 };

const traceBlock: Paint = (canvas, piece) =>
  traceSlab(canvas, 0, 0, piece.widthInches, piece.depthInches, 0.05);
const traceRound: Paint = (canvas, piece) =>
  traceOval(canvas, 0, 0, piece.widthInches / 2, piece.depthInches / 2);

const paintRoad: Paint = (canvas, { id, widthInches: length, depthInches: breadth }) => {
  const grain = grainOf(id);
  const steps = Math.ceil(length / 1.2);
  const track = (y: number, wander: number): Point[] =>
    Array.from({ length: steps + 1 }, (_, step) => ({
      x: length * (step / steps - 0.5),
      y: y + (grain() - 0.5) * wander,
    }));
  tracePolygon(canvas, [...track(-breadth / 2, 0.3), ...track(breadth / 2, 0.3).reverse()]);
  stroke(canvas, 'rgb(203 171 119 / 0.45)', 0.6);
  fill(canvas, '#cbab77');
  for (const lane of [-0.3, -0.12, 0.1, 0.28]) {
    traceLine(canvas, track(lane * breadth, 0.1));
    stroke(canvas, 'rgb(140 102 56 / 0.2)', 0.14, [3 + grain() * 6, 0.5, 2 + grain() * 3, 1]);
  }
  for (let pebble = 0; pebble < length * 2; pebble++) {
    traceOval(canvas, (grain() - 0.5) * length, (grain() - 0.5) * breadth, 0.03 + grain() * 0.04);
    fill(canvas, pebble % 2 ? 'rgb(110 78 42 / 0.25)' : 'rgb(244 228 190 / 0.5)');
  }
};

const paintFence: Paint = (canvas, { widthInches: length, depthInches: depth }) => {
  traceSlab(canvas, 0, 0, length, depth * 0.6);
  fill(canvas, '#9a7245');
  stroke(canvas, DARK_WOOD, 0.04);
  const spans = Math.ceil(length / 1.3);
  for (let post = 0; post <= spans; post++) {
    traceSlab(canvas, length * (post / spans - 0.5), 0, depth * 1.1, depth * 1.1, 0.05);
    fill(canvas, DARK_WOOD);
  }
};

const paintBarrel: Paint = (canvas, piece) => {
  const radius = Math.min(piece.widthInches, piece.depthInches) / 2;
  traceRound(canvas, piece);
  fill(canvas, '#7d5530');
  stroke(canvas, DARK_WOOD, 0.05);
  traceOval(canvas, 0, 0, radius * 0.72);
  fill(canvas, '#b1854f');
  stroke(canvas, '#3d3a38', 0.06);
  for (const x of [-0.24 * radius, 0.24 * radius]) {
    traceLine(canvas, [
      { x, y: -radius * 0.66 },
      { x, y: radius * 0.66 },
    ]);
    stroke(canvas, '#7d5530', 0.035);
  }
};

const paintCrate: Paint = (canvas, piece) => {
  const [x, y] = [piece.widthInches * 0.36, piece.depthInches * 0.36];
  traceBlock(canvas, piece);
  fill(canvas, '#c59a5c');
  stroke(canvas, DARK_WOOD, 0.05);
  traceSlab(canvas, 0, 0, x * 2, y * 2);
  fill(canvas, '#9a7040');
  stroke(canvas, DARK_WOOD, 0.03);
  for (const lean of [-1, 1]) {
    traceLine(canvas, [
      { x: -x, y: -y * lean },
      { x, y: y * lean },
    ]);
    stroke(canvas, '#c59a5c', 0.12);
  }
};

const traceWagonBed: Paint = (canvas, { widthInches: length, depthInches: breadth }) =>
  traceSlab(canvas, -length * 0.06, 0, length * 0.88, breadth * 0.78, 0.08);

const paintWagon: Paint = (canvas, piece) => {
  const { widthInches: length, depthInches: breadth } = piece;
  traceSlab(canvas, length * 0.4, 0, length * 0.2, 0.14);
  fill(canvas, DARK_WOOD);
  for (const x of [-0.3 * length, 0.2 * length]) {
    traceSlab(canvas, x, 0, 0.14, breadth);
    fill(canvas, DARK_WOOD);
    for (const side of [-1, 1]) {
      traceSlab(canvas, x, side * breadth * 0.46, length * 0.3, 0.16, 0.08);
      fill(canvas, '#33261b');
    }
  }
  traceWagonBed(canvas, piece);
  fill(canvas, '#94683a');
  stroke(canvas, DARK_WOOD, 0.06);
  traceSlab(canvas, length * 0.28, 0, length * 0.09, breadth * 0.64, 0.05);
  fill(canvas, '#5f3f22');
  const cloth = canvas.createLinearGradient(0, -breadth * 0.4, 0, breadth * 0.4);
  ['#cbbb98', '#fbf4e0', '#bfae89'].forEach((colour, index) => cloth.addColorStop(index / 2, colour));
  for (let hoop = 0; hoop < 4; hoop++) {
    traceSlab(canvas, length * (-0.4 + hoop * 0.165), 0, length * 0.165, breadth * 0.8, 0.12);
    fill(canvas, cloth);
    stroke(canvas, '#8d7b58', 0.035);
  }
};

function rockOutline({ id, widthInches, depthInches }: TerrainPiece): Point[] {
  const grain = grainOf(id);
  return Array.from({ length: 8 }, (_, corner) => {
    const { x, y } = stepToward(ORIGIN, corner * 45 + grain() * 22, 0.44 + grain() * 0.08);
    return { x: x * widthInches, y: y * depthInches };
  });
}

const paintRock: Paint = (canvas, piece) => {
  const foot = rockOutline(piece);
  const top = foot.map(({ x, y }) => ({
    x: x * 0.58 - piece.widthInches * 0.06,
    y: y * 0.55 - piece.depthInches * 0.08,
  }));
  tracePolygon(canvas, foot);
  fill(canvas, '#97826b');
  stroke(canvas, '#5b4a3a', 0.05);
  foot.forEach((corner, index) => {
    traceLine(canvas, [corner, top[index] ?? corner]);
    stroke(canvas, '#75624f', 0.04);
  });
  tracePolygon(canvas, top);
  fill(canvas, '#bba78d');
};

const paintCactus: Paint = (canvas, { id, widthInches }) => {
  const grain = grainOf(id);
  const lobe = (centre: Point, radius: number): void => {
    traceOval(canvas, centre.x, centre.y, radius);
    fill(canvas, '#5f8a4c');
    stroke(canvas, '#2f4d27', 0.05);
    for (let rib = 0; rib < 180; rib += 45) {
      traceLine(canvas, [stepToward(centre, rib, radius * 0.8), stepToward(centre, rib, -radius * 0.8)]);
      stroke(canvas, '#93b974', 0.03);
    }
  };
  for (const arm of [0, 120, 240])
    lobe(stepToward(ORIGIN, arm + grain() * 40, widthInches * 0.33), widthInches * (0.14 + grain() * 0.05));
  lobe(ORIGIN, widthInches * 0.26);
  traceOval(canvas, 0, 0, widthInches * 0.06);
  fill(canvas, '#f0a3a8');
};

const paintTrough: Paint = (canvas, piece) => {
  const { widthInches: length, depthInches: breadth } = piece;
  traceBlock(canvas, piece);
  fill(canvas, '#7d5530');
  stroke(canvas, DARK_WOOD, 0.05);
  traceSlab(canvas, 0, 0, length - 0.3, breadth - 0.3, 0.05);
  fill(canvas, '#6ba3b2');
  traceLine(canvas, [
    { x: -length * 0.3, y: -breadth * 0.08 },
    { x: length * 0.25, y: -breadth * 0.08 },
  ]);
  stroke(canvas, '#c5e4ea', 0.05, [0.5, 0.2]);
};

export const TERRAIN_PAINTERS: Record<TerrainPiece['kind'], TerrainPainter> = {
  road: { paint: paintRoad, shadow: null },
  building: { paint: paintBuilding, shadow: { trace: traceBlock, lengthInches: 0.32 } },
  fence: { paint: paintFence, shadow: { trace: traceBlock, lengthInches: 0.12 } },
  barrel: { paint: paintBarrel, shadow: { trace: traceRound, lengthInches: 0.12 } },
  crate: { paint: paintCrate, shadow: { trace: traceBlock, lengthInches: 0.13 } },
  wagon: { paint: paintWagon, shadow: { trace: traceWagonBed, lengthInches: 0.25 } },
  rock: {
    paint: paintRock,
    shadow: { trace: (canvas, piece) => tracePolygon(canvas, rockOutline(piece)), lengthInches: 0.16 },
  },
  cactus: {
    paint: paintCactus,
    shadow: {
      trace: (canvas, piece) => traceOval(canvas, 0, 0, piece.widthInches * 0.38),
      lengthInches: 0.18,
    },
  },
  wall: { paint: paintFence, shadow: null },
  'hitching-post': { paint: paintFence, shadow: null },
  water: { paint: paintTrough, shadow: null },
  rail: { paint: paintRoad, shadow: null },
  area: { paint: paintRock, shadow: null },
  'wall-line': { paint: paintFence, shadow: null },
  objective: { paint: paintBarrel, shadow: null },
  trough: { paint: paintTrough, shadow: { trace: traceBlock, lengthInches: 0.1 } },
};
