/** Clockwise. */
export const SIDES = ['north', 'east', 'south', 'west'] as const;

export type Side = (typeof SIDES)[number];

export interface Cell {
  x: number;
  y: number;
}

const STEPS: Record<Side, Cell> = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
};

export function turned(side: Side, quarterTurns: number): Side {
  return SIDES[(SIDES.indexOf(side) + quarterTurns) % SIDES.length] ?? side;
}

export function opposite(side: Side): Side {
  return turned(side, 2);
}

export function beside({ x, y }: Cell, side: Side): Cell {
  return { x: x + STEPS[side].x, y: y + STEPS[side].y };
}

export function sameCell(one: Cell, other: Cell): boolean {
  return one.x === other.x && one.y === other.y;
}
