import { type Chance, chanceFrom } from './chance';
import { layGround, type Surface } from './ground';
import { armOf, barrel, building, counter, horseman, miniature, posseColours } from './models';
import { Renderer } from './renderer';
import { sensorOf } from './sensor';
import { placed, type Solid } from './solids';
import { apart, minus, partWay, type Spot, toward, unit, type Vector } from './vectors';
import { mountWebcam, tableCorners, type Webcam } from './webcam';

export interface Casting extends Spot {
  name: string;
  baseInches?: number;
  isMounted?: boolean;
}

export interface StageOptions {
  seed: string;
  /** Degrees from straight down. */
  tilt?: number;
  /** Even numbers. */
  pixels?: [number, number];
  inches?: [number, number];
  /** Where the figures start. Without it, twelve are scattered. */
  figures?: Casting[];
  buildings?: number;
  bendsLines?: boolean;
  /** A games board in place of the mat, and flat pieces in place of miniatures. */
  board?: { surface: Surface; cell: number; pieces?: 'drum' | 'ball' };
}

export interface Pose {
  /** Null when it is off the table. */
  at: Spot | null;
  heading: number;
  isLaidDown?: boolean;
}

export interface Actor extends Pose {
  name: string;
  baseInches: number;
  isMounted: boolean;
  model: Solid[];
  solids: Solid[];
}

interface House {
  at: Spot;
  heading: number;
  long: number;
  wide: number;
}

const NAMES = [
  'Abel',
  'Belle',
  'Cole',
  'Dutch',
  'Etta',
  'Frank',
  'Gus',
  'Hattie',
  'Ike',
  'Jesse',
  'Kate',
  'Luke',
];

/** A table, all that is on it, and the camera that watches. Change it, and `shoot` gives the next frame. */
export class Stage {
  readonly chance: Chance;
  readonly inches: [number, number];
  readonly houses: House[] = [];
  readonly actors: Actor[] = [];
  /** Dice, cards and tapes, each with the spots that it covers. */
  strays: { solids: Solid[]; covers: Spot[] }[] = [];
  webcam: Webcam;
  lamp = 0;
  exposure = 1;
  private isFilming = true;
  private readonly barrels: Spot[] = [];
  private readonly scenery: Solid[] = [];
  private readonly arms;
  private readonly renderer;
  private readonly sensor;

  constructor({
    seed,
    tilt = 0,
    pixels = [1920, 1080],
    inches = [48, 36],
    figures,
    buildings = 4,
    bendsLines = true,
    board,
  }: StageOptions) {
    const chance = (this.chance = chanceFrom(`${seed} ${tilt}`));
    this.inches = inches;
    this.webcam = mountWebcam(chance, pixels, inches, tilt, bendsLines);
    this.arms = [armOf(chance), armOf(chance)];
    const lightAt = (heading: number, slant: number) =>
      unit([Math.cos(heading) * slant, Math.sin(heading) * slant, 1]);
    const lampSide = chance.turn();
    const pool = toward({ x: inches[0] / 2, y: inches[1] / 2 }, lampSide, inches[1] / 3);
    this.renderer = new Renderer(
      ...pixels,
      layGround(chance, inches, board?.surface ?? 'mat', board?.cell ?? 1),
      {
        ceiling: lightAt(chance.turn(), chance.between(0.3, 0.8)),
        lamp: lightAt(lampSide, chance.between(0.8, 1.2)),
        pool: [pool.x, pool.y, inches[0] * 0.45],
      },
    );
    this.sensor = sensorOf(chanceFrom(`${seed} sensor`), ...pixels);
    this.exposure = chance.between(0.8, 1.15);

    const posses = [posseColours(chance), posseColours(chance)];
    const cast = (
      { name, x, y, isMounted = false, baseInches = isMounted ? 1.5 : 1 }: Casting,
      index: number,
    ) => {
      const posse = posses[index % 2];
      // Three of each posse are dressed alike.
      const colours = index < 6 ? posse : { ...posseColours(chance), earth: posse.earth, rim: posse.rim };
      const model = board?.pieces
        ? counter(board.pieces, baseInches, index % 2 === 0)
        : (isMounted ? horseman : miniature)(chance, colours, baseInches);
      const actor = { name, baseInches, isMounted, model, solids: [], at: null, heading: 0 };
      this.actors.push(actor);
      this.pose(actor, { at: { x, y }, heading: chance.turn() });
    };
    figures?.forEach(cast);
    this.build(buildings);
    if (figures) return;
    NAMES.forEach((name, index) => {
      const spot = this.findSpot(
        () => this.anywhere(),
        (at) => this.isFree(at, 1) && this.inView(at) === 1,
      )!;
      cast({ name, ...spot, isMounted: index === NAMES.length - 1 }, index);
    });
  }

  /** The next frame, as a JPEG. */
  async shoot(passing: Solid[] = [], gain = 1) {
    if (!this.isFilming) return Buffer.alloc(0);
    const { webcam, lamp, exposure } = this;
    const standing = [...this.scenery, ...[...this.actors, ...this.strays].flatMap((each) => each.solids)];
    return this.sensor(this.renderer.draw({ webcam, lamp, exposure, standing, passing }), gain);
  }

  /** Lets an event happen without the cost of drawing it. */
  async unfilmed(frames: AsyncIterable<Buffer>) {
    const steps = frames[Symbol.asyncIterator]();
    this.isFilming = false;
    while (!(await steps.next()).done);
    this.isFilming = true;
  }

  /** The table's corners in the picture, clockwise from top left. */
  corners() {
    return tableCorners(...this.inches).map((corner) => this.webcam.pixel(corner));
  }

  outlines() {
    return this.houses.map(({ at, heading, long, wide }) =>
      [
        [-1, -1],
        [1, -1],
        [1, 1],
        [-1, 1],
      ].map(([x, y]) => toward(toward(at, heading, (x * long) / 2), heading + Math.PI / 2, (y * wide) / 2)),
    );
  }

  pose(actor: Actor, { at, heading, isLaidDown = false }: Pose) {
    Object.assign(actor, { at, heading, isLaidDown });
    if (!at) actor.solids = [];
    // On its side, it rests on its hat and the rim of its base, across the spot where it stood.
    else if (isLaidDown) actor.solids = placed(actor.model, toward(at, heading, -0.55), heading, 0.48, 1.8);
    else actor.solids = placed(actor.model, at, heading);
  }

  /** A player at the nearest edge: where their hand comes in, and their arm with its fingertips at a spot. */
  playerNear({ x, y }: Spot) {
    const [wide, deep] = this.inches;
    const gaps = [wide - x, deep - y, x, y];
    const gap = Math.min(...gaps);
    const heading = (gaps.indexOf(gap) * Math.PI) / 2 + this.chance.around(0.45);
    const arm = this.chance.pick(this.arms);
    return {
      edge: toward({ x, y }, heading, gap + 2),
      armAt: (spot: Spot, lift: number, flat = false) => placed(arm(flat), spot, heading, lift),
    };
  }

  /** The frames in which a hand comes in, puts each actor in its new pose, and goes. It may stop on the way for `dawdle` frames. */
  async *handle(moves: [Actor, Pose][], dawdle = 0) {
    const { chance } = this;
    const player = this.playerNear(moves[0][0].at ?? moves[0][1].at!);
    // Some cameras chase the arm with their exposure.
    const gain = chance.odds(0.4) ? 1 + chance.around(0.06) : 1;
    let hand = player.edge;
    for (const [actor, pose] of moves) {
      const [from, to] = [actor.at ?? player.edge, pose.at ?? player.edge];
      if (hand === player.edge) yield await this.shoot(player.armAt(partWay(hand, from, 0.5), 3));
      yield await this.shoot(player.armAt(from, 0.8), gain);
      this.pose(actor, { ...pose, at: null });
      for (let frame = 0; frame <= dawdle; frame++) {
        const held = toward(partWay(from, to, 0.5), chance.turn(), 0.03);
        const lift = dawdle > 0 && this.isFree(held, 0.5) ? 0 : 1.5;
        yield await this.shoot(
          [...player.armAt(held, lift + 0.8), ...placed(actor.model, held, pose.heading, lift)],
          gain,
        );
      }
      this.pose(actor, pose);
      yield await this.shoot(player.armAt(to, 0.8), gain);
      hand = to;
    }
    yield await this.shoot(player.armAt(partWay(hand, player.edge, 0.6), 3), gain);
  }

  anywhere(): Spot {
    return { x: this.chance.between(0, this.inches[0]), y: this.chance.between(0, this.inches[1]) };
  }

  findSpot(propose: () => Spot, suits: (spot: Spot) => boolean) {
    for (let attempt = 0; attempt < 300; attempt++) {
      const spot = propose();
      if (suits(spot)) return spot;
    }
    return null;
  }

  /** Whether a circle fits on the table there, clear of everything but `mover`. */
  isFree(spot: Spot, radius: number, mover?: Actor) {
    const { x, y } = spot;
    const room = (actor: Actor) => (actor.isLaidDown ? 0.9 : actor.baseInches / 2);
    return (
      Math.min(x, y, this.inches[0] - x, this.inches[1] - y) > radius &&
      this.houses.every(({ at, heading, long, wide }) => {
        const along = (x - at.x) * Math.cos(heading) + (y - at.y) * Math.sin(heading);
        const across = (y - at.y) * Math.cos(heading) - (x - at.x) * Math.sin(heading);
        return (
          Math.hypot(Math.max(0, Math.abs(along) - long / 2), Math.max(0, Math.abs(across) - wide / 2)) >
          radius
        );
      }) &&
      [...this.barrels, ...this.strays.flatMap((stray) => stray.covers)].every(
        (each) => apart(each, spot) > radius + 0.45,
      ) &&
      this.actors.every(
        (actor) => actor === mover || !actor.at || apart(actor.at, spot) >= radius + room(actor),
      )
    );
  }

  /** The share of a figure standing there that the scenery leaves in the camera's view. */
  inView({ x, y }: Spot) {
    const { eye } = this.webcam.mounting;
    const points: Vector[] = [
      ...[0, 1, 2, 3].map((side): Vector => [
        x + 0.4 * Math.cos((side * Math.PI) / 2),
        y + 0.4 * Math.sin((side * Math.PI) / 2),
        0.1,
      ]),
      ...[0.3, 0.55, 0.75, 0.9, 1.05, 1.25].map((z): Vector => [x, y, z]),
    ];
    const isSeen = (point: Vector) =>
      this.scenery.every(
        (solid) => solid.hit(Float64Array.from(eye), Float64Array.from(minus(point, eye))) > 1,
      );
    return points.filter(isSeen).length / points.length;
  }

  private build(buildings: number) {
    const { chance } = this;
    for (let count = 0; count < buildings; count++) {
      const [long, wide] = [chance.between(5, 8), chance.between(4, 5.5)];
      const at = this.findSpot(
        () => this.anywhere(),
        (spot) => this.isFree(spot, Math.hypot(long, wide) / 2 + 1.5),
      );
      if (!at) continue;
      const heading = chance.pick([0, 0, Math.PI / 2]) + chance.around(0.25);
      this.houses.push({ at, heading, long, wide });
      this.scenery.push(...placed(building(chance, long, wide), at, heading));
      const beside = this.findSpot(
        () => toward(at, chance.turn(), long / 2 + 1),
        (spot) => this.isFree(spot, 0.5),
      );
      if (!beside) continue;
      this.barrels.push(beside);
      this.scenery.push(...placed(barrel(), beside, 0));
    }
  }
}
