import { type Point, turned } from './point';

/** The axes of something that lies turned on the table. */
interface Frame {
  centre: Point;
  rotationDegrees: number;
}

/** A spot on the table, about the frame's centre and along its own axes. */
export function intoFrame({ centre, rotationDegrees }: Frame, { x, y }: Point): Point {
  return turned({ x: x - centre.x, y: y - centre.y }, -rotationDegrees);
}

export function outOfFrame({ centre, rotationDegrees }: Frame, local: Point): Point {
  const { x, y } = turned(local, rotationDegrees);
  return { x: centre.x + x, y: centre.y + y };
}
