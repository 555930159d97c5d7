import { card, die, tape } from './models';
import { placed } from './solids';
import { type Actor, type Pose, Stage, type StageOptions } from './stage';
import { apart, partWay, type Spot, toward } from './vectors';

/** Where a figure truly is after an event. */
export interface Change extends Pose {
  name: string;
  /** The share of it that no scenery hides: 0 when it is off the table. */
  inView: number;
}

export interface Happening {
  kind: string;
  changes: Change[];
  /** The frames up to the last in which a hand, the light or the camera moves. Take them all before asking for the next event. */
  frames: AsyncIterable<Buffer>;
}

type Moves = [Actor, Pose][];

/** With less of it in view than this, a figure may fairly be called out of sight. */
export const PLAINLY_SEEN = 0.7;

/** How often each kind of event comes up, in a hundred. Figures that are hidden, down or off also come back. */
const ODDS = {
  move: 36,
  'short move': 8,
  contact: 8,
  several: 5,
  rider: 4,
  'slow hand': 4,
  'move and dice': 4,
  'laid down': 2,
  'taken off': 2,
  'behind a building': 2,
  'into a building': 2,
  dice: 6,
  card: 2,
  tape: 2,
  'tidying up': 2,
  'resting hand': 3,
  pointing: 1,
  lamp: 3,
  exposure: 2,
  bump: 2,
};
const DECK = Object.entries(ODDS).flatMap(([kind, count]) => Array<string>(count).fill(kind));

/** A table of miniatures and an endless game on it, one event at a time. */
export function skirmish(options: StageOptions) {
  const stage = new Stage(options);
  return { stage, happenings: story(stage) };
}

function* story(stage: Stage): Generator<Happening, never> {
  for (;;) {
    const absent = stage.actors.filter((actor) => !isUpAndSeen(stage, actor));
    const happening = stage.chance.odds(0.2 * absent.length)
      ? comeBack(stage, stage.chance.pick(absent))
      : happen(stage, stage.chance.pick(DECK));
    if (happening) yield happening;
  }
}

const isUpAndSeen = (stage: Stage, { at, isLaidDown }: Actor) =>
  at !== null && !isLaidDown && stage.inView(at) >= PLAINLY_SEEN;

export function handled(
  stage: Stage,
  kind: string,
  moves: Moves,
  frames: AsyncIterable<Buffer> = stage.handle(moves),
): Happening {
  const changes = moves.map(([{ name }, pose]) => ({
    name,
    ...pose,
    inView: pose.at ? stage.inView(pose.at) : 0,
  }));
  return { kind, changes, frames };
}

function openSpot(stage: Stage, actor: Actor, propose: () => Spot, taken: Moves = []) {
  return stage.findSpot(
    propose,
    (spot) =>
      stage.isFree(spot, actor.baseInches / 2, actor) &&
      stage.inView(spot) >= PLAINLY_SEEN &&
      (!actor.at || apart(actor.at, spot) >= 0.5) &&
      taken.every(([, { at }]) => apart(at!, spot) > 1.3),
  );
}

function comeBack(stage: Stage, actor: Actor) {
  const { chance } = stage;
  const from = actor.at;
  const at = openSpot(stage, actor, () =>
    from ? toward(from, chance.turn(), chance.between(1, 8)) : stage.anywhere(),
  );
  const kind = actor.isLaidDown ? 'stood up' : from ? 'out of hiding' : 'put back';
  return at && handled(stage, kind, [[actor, { at, heading: chance.turn() }]]);
}

function happen(stage: Stage, kind: string): Happening | null {
  const { chance } = stage;
  const ready = stage.actors.filter((actor) => isUpAndSeen(stage, actor));
  const onFoot = ready.filter((actor) => !actor.isMounted);
  const actor = kind === 'rider' ? ready.find((each) => each.isMounted) : chance.pick(onFoot);
  if (!actor) return null;
  const from = actor.at!;
  const walk = (walker: Actor, least: number, most: number, taken?: Moves) =>
    openSpot(stage, walker, () => toward(walker.at!, chance.turn(), chance.between(least, most)), taken);
  const goes = (at: Spot | null, act = (moves: Moves): AsyncIterable<Buffer> => stage.handle(moves)) => {
    const moves: Moves = [[actor, { at, heading: chance.turn() }]];
    return at && handled(stage, kind, moves, act(moves));
  };
  const nothingMoves = (frames: AsyncIterable<Buffer>) => ({ kind, changes: [], frames });

  switch (kind) {
    case 'move':
    case 'rider':
      return goes(walk(actor, 1.5, 12));
    case 'short move':
      return goes(walk(actor, 0.5, 1.5));
    case 'slow hand':
      return goes(walk(actor, 3, 12), (moves) => stage.handle(moves, chance.whole(4, 8)));
    case 'move and dice':
      return goes(walk(actor, 1.5, 12), async function* (moves) {
        yield* stage.handle(moves);
        yield* drop(stage, 'dice', actor.at!);
      });
    case 'contact': {
      const target = chance.pick(ready.filter((other) => other !== actor && apart(other.at!, from) < 13));
      return target
        ? goes(
            openSpot(stage, actor, () =>
              toward(target.at!, chance.turn(), (actor.baseInches + target.baseInches) / 2 + 0.02),
            ),
          )
        : null;
    }
    case 'several': {
      const moves: Moves = [];
      for (const each of onFoot
        .toSorted((a, b) => apart(a.at!, from) - apart(b.at!, from))
        .slice(0, chance.whole(2, 3))) {
        const at = walk(each, 2, 8, moves);
        if (at) moves.push([each, { at, heading: chance.turn() }]);
      }
      return moves.length > 1 ? handled(stage, kind, moves) : null;
    }
    case 'laid down':
      return stage.isFree(from, 0.9, actor)
        ? handled(stage, kind, [[actor, { at: from, heading: chance.turn(), isLaidDown: true }]])
        : null;
    case 'taken off':
      return handled(stage, kind, [[actor, { at: null, heading: 0 }]]);
    case 'behind a building':
      return goes(
        stage.findSpot(
          () => toward(from, chance.turn(), chance.between(1, 12)),
          (spot) => stage.isFree(spot, 0.5, actor) && stage.inView(spot) < PLAINLY_SEEN,
        ),
      );
    case 'into a building':
      return goes(stage.houses.find(({ at }) => apart(at, from) < 12)?.at ?? null);
    case 'dice':
    case 'card':
    case 'tape':
      return nothingMoves(drop(stage, kind, from));
    case 'tidying up':
      return stage.strays.length > 0 ? nothingMoves(tidyUp(stage)) : null;
    case 'resting hand':
      return nothingMoves(linger(stage, toward(from, chance.turn(), chance.between(0, 3)), true));
    case 'pointing':
      return nothingMoves(linger(stage, from, false));
    default:
      return nothingMoves(disturb(stage, kind));
  }
}

async function* drop(stage: Stage, kind: string, near: Spot) {
  const { chance } = stage;
  const player = stage.playerNear(near);
  yield await stage.shoot(player.armAt(partWay(player.edge, near, 0.5), 3));
  // Old dice are picked up to be rolled again.
  stage.strays = stage.strays.slice(-3);
  for (let count = kind === 'dice' ? chance.whole(1, 3) : 1; count > 0; count--) {
    const heading = chance.turn();
    const blade = chance.whole(4, 10);
    const model = kind === 'dice' ? die(chance) : kind === 'card' ? card(chance) : tape(blade);
    const ring = (at: Spot, radius: number) =>
      Array.from({ length: 12 }, (_, step) => toward(at, (step * Math.PI) / 6, radius));
    const covers = (at: Spot) => [
      at,
      ...(kind === 'dice' ? [] : ring(at, kind === 'card' ? 1.5 : 0.7)),
      ...(kind === 'tape'
        ? Array.from({ length: blade + 1 }, (_, inch) => toward(at, heading, inch + 1))
        : []),
    ];
    const at = stage.findSpot(
      () => toward(near, chance.turn(), chance.between(1, 9)),
      (spot) => covers(spot).every((each) => stage.isFree(each, 0.45)),
    );
    if (at) stage.strays.push({ solids: placed(model, at, heading), covers: covers(at) });
  }
  yield await stage.shoot(player.armAt(partWay(player.edge, near, 0.8), 2));
}

async function* tidyUp(stage: Stage) {
  while (stage.strays.length > 0) {
    const [at] = stage.strays.pop()!.covers;
    yield await stage.shoot(stage.playerNear(at).armAt(at, 0.5));
  }
}

/** A hand lies on the table, or hangs over it, almost still, for up to three seconds. */
async function* linger(stage: Stage, at: Spot, isResting: boolean) {
  const player = stage.playerNear(at);
  const onTheWay = player.armAt(partWay(player.edge, at, 0.5), 3);
  yield await stage.shoot(onTheWay);
  for (let frames = stage.chance.whole(5, 15); frames > 0; frames--)
    yield await stage.shoot(
      player.armAt(toward(at, stage.chance.turn(), isResting ? 0.005 : 0.08), isResting ? 0.1 : 2, isResting),
    );
  yield await stage.shoot(onTheWay);
}

export async function* disturb(stage: Stage, kind: string) {
  const { chance, exposure } = stage;
  if (kind === 'bump') stage.webcam = stage.webcam.bumped(chance);
  else {
    if (kind === 'lamp') stage.lamp = stage.lamp > 0 ? 0 : chance.between(0.6, 1.3);
    stage.exposure = chance.between(0.7, 1.25) / (1 + 0.3 * stage.lamp);
  }
  // The camera takes a few frames to find its new exposure.
  for (const left of kind === 'bump' ? [0] : [1, 0.5, 0.2])
    yield await stage.shoot([], (exposure / stage.exposure) ** (left / 2));
}
