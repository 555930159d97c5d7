import { bearingDegrees, type Point, turned } from '../../../../geometry/point';

/** Clockwise on screen from the x axis, so north is the top of the map. */
const POINTS = ['east', 'south-east', 'south', 'south-west', 'west', 'north-west', 'north', 'north-east'];

export function compassPoint(degrees: number, count: 4 | 8 = 8): string {
  const index = Math.round((degrees / 360) * count) * (POINTS.length / count);
  return POINTS.at(index % POINTS.length) ?? 'east';
}

export function headingOf(from: Point, to: Point): string {
  return compassPoint(bearingDegrees(from, to));
}

// Less than this between two things does not show which is the farther west.
const CLEAR_INCHES = 0.4;
const ORDINALS = ['second', 'third', 'fourth', 'fifth'];

/** What picks one thing from its like: "northern" before its name, or "second" before and "from the west" after. */
export interface Rank {
  before: string;
  after: string;
}

/** Null where no direction sets it clearly apart, or it would take too much counting. */
export function rankAmong(own: Point, others: readonly Point[]): Rank | null {
  const ranks = [180, 270, 0, 90, 225, 315, 45, 135].map((degrees, index) => {
    const leads = others.map(({ x, y }) => turned({ x: x - own.x, y: y - own.y }, -degrees).x);
    const ahead = leads.filter((lead) => lead > 0).length;
    return { degrees, ahead, gap: Math.min(...leads.map(Math.abs)), isSlanted: index >= 4 };
  });
  const [best] = ranks
    .filter(({ gap, ahead }) => gap >= CLEAR_INCHES && ahead <= ORDINALS.length)
    .sort(
      (one, other) => one.ahead - other.ahead || +one.isSlanted - +other.isSlanted || other.gap - one.gap,
    );
  if (!best) return null;
  const point = compassPoint(best.degrees);
  if (best.ahead === 0) return { before: `${point}ern${others.length > 1 ? 'most' : ''}`, after: '' };
  if (others.length === 2) return { before: 'middle', after: '' };
  return { before: ORDINALS[best.ahead - 1] ?? '', after: ` from the ${point}` };
}
