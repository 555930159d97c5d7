import type { DiceRequest } from '../../../engine/game';
import type { Battle } from '../state/battle-state';

function repeated(face: number, count: number): number[] {
  return Array<number>(count).fill(face);
}

/** The faces that some effect looks for, such as the 1 that jams a gun. */
export function watchedFaces({ rules, scenario }: Battle): number[] {
  const faces = new Set<number>();
  JSON.stringify([rules, scenario], (_, part: { kind?: unknown; face?: number } | null) => {
    if (part?.kind === 'dice-show' && part.face !== undefined) faces.add(part.face);
    return part;
  });
  return [...faces];
}

/** Faces of which so many pass, and that set off no effect if that can be helped. Null if there are none. */
function facesPassing(
  { sides, count, needs = sides }: DiceRequest,
  passes: number,
  watched: readonly number[],
): number[] | null {
  const everyFace = Array.from({ length: sides }, (_, index) => index + 1);
  const plainest = (faces: number[]): number =>
    faces.find((face) => !watched.includes(face)) ?? faces[0] ?? 0;
  const faces = [
    ...repeated(plainest(everyFace.filter((face) => face >= needs)), passes),
    ...repeated(plainest(everyFace.filter((face) => face < needs)), count - passes),
  ];
  return faces.includes(0) ? null : faces;
}

/** A roll of each sort that the rules could tell apart, the plainest first. */
export function rollsWorthTrying(
  request: DiceRequest,
  watched: readonly number[],
  isOpposed: boolean,
): number[][] {
  const { sides, count } = request;
  const plain = Array.from({ length: count + 1 }, (_, passes) =>
    facesPassing(request, passes, watched),
  ).filter((faces) => faces !== null);
  const telling = watched
    .filter((face) => face <= sides)
    .flatMap((face) => [repeated(face, count), ...plain.map((faces) => [face, ...faces.slice(1)])]);
  const extremes = isOpposed ? [repeated(1, count), repeated(sides, count)] : [];
  return [...new Map([...plain, ...telling, ...extremes].map((faces) => [faces.join(), faces])).values()];
}
