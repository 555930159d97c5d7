import type { DiceRequest } from '../../../engine/game';
import type { Battle } from '../state/battle-state';

function repeated(face: number, count: number): number[] {
  return Array<number>(count).fill(face);
}

/** The faces that some effect looks for, such as the 1 that jams a gun, each with whether one die is enough. */
export type WatchedFaces = ReadonlyMap<number, boolean>;

export function watchedFaces({ rules, scenario }: Battle): WatchedFaces {
  const faces = new Map<number, boolean>();
  JSON.stringify([rules, scenario], (_, part: { kind?: unknown; face?: number; dice?: unknown } | null) => {
    if (part?.kind === 'dice-show' && part.face !== undefined)
      faces.set(part.face, faces.get(part.face) === true || part.dice === 'any');
    return part;
  });
  return faces;
}

/** Faces of which so many pass, and that set off no effect if that can be helped. Null if there are none. */
function facesPassing(
  { sides, count, needs = sides }: DiceRequest,
  passes: number,
  watched: WatchedFaces,
): number[] | null {
  const everyFace = Array.from({ length: sides }, (_, index) => index + 1);
  const plainest = (faces: number[]): number => faces.find((face) => !watched.has(face)) ?? faces[0] ?? 0;
  const faces = [
    ...repeated(plainest(everyFace.filter((face) => face >= needs)), passes),
    ...repeated(plainest(everyFace.filter((face) => face < needs)), count - passes),
  ];
  return faces.includes(0) ? null : faces;
}

/** A roll of each sort that the rules could tell apart, the plainest first. The rolls of a series differ only in how many pass. */
export function seriesWorthTrying(
  request: DiceRequest,
  watched: WatchedFaces,
  isOpposed: boolean,
): number[][][] {
  const { sides, count } = request;
  const plain = Array.from({ length: count + 1 }, (_, passes) =>
    facesPassing(request, passes, watched),
  ).filter((faces) => faces !== null);
  const telling = [...watched]
    .filter(([face]) => face <= sides)
    .flatMap(([face, isOneEnough]) => [
      [repeated(face, count)],
      // Among several watched faces, a mix may be the only roll that shows no one of them on every die.
      isOneEnough || watched.size > 1 ? plain.map((faces) => [face, ...faces.slice(1)]) : [],
    ]);
  const extremes = isOpposed ? [[repeated(1, count)], [repeated(sides, count)]] : [];
  return [plain, ...telling, ...extremes];
}
