import { distanceBetween, type Point } from '../geometry/point';
import { doubtVanishings } from './arrivals';
import { changedShare, pixelsNearChange, upsetOf } from './changes';
import { Evidence, type Scene } from './evidence';
import { type Fate, fatesOf, type Search, stayingCost } from './fates';
import { Ground } from './ground';
import { blendLooks } from './look';
import { type Miniature, moveToken, reconcile } from './miniatures';
import { PoseFitter } from './pose-fit';
import type { Guess, KnownTable, Sighting } from './sighting';
import { collide, coverOf, type Pose, silhouetteOf, type Speck, type ViewCamera } from './silhouette';
import { likeliest, type Verdict, verdictsOn } from './verdicts';
import type { ViewChange } from './view-change';

/** A piece is looked at more closely once this share of it has changed. */
const STIRRED = 0.15;
/** In widths of the base. A piece that is turned or knocked less than this has not moved. */
const LEAST_MOVE = 0.25;

function guessOf({ miniature, pose }: Fate): Guess {
  return { id: miniature.id, to: pose?.at ?? null };
}

/** Works out from each pair of settled views who went where. */
export class SpotReader {
  private miniatures: Miniature[] = [];
  private expected: readonly string[] = [];
  private ground = new Ground();
  private readonly silhouettes = new WeakMap<Pose, Speck[]>();

  constructor(
    private readonly camera: ViewCamera,
    private readonly size: { widthInches: number; heightInches: number },
    table: KnownTable,
  ) {
    this.know(table);
  }

  know(table: KnownTable): void {
    this.miniatures = reconcile(this.miniatures, table.pieces);
    this.expected = table.pieces
      .filter(({ id }) => table.expected?.includes(id))
      .map(({ id, carriedBy }) => carriedBy ?? id);
  }

  /** Call it for every pair of views in turn. Null when no piece moved. */
  read(views: ViewChange): Sighting | null {
    const loose = this.miniatures.filter(({ carriedBy }) => !carriedBy);
    for (const miniature of loose) this.testClaim(views, miniature);
    const seen = loose.filter(({ state }) => state === 'seen');
    const wasCovered = this.coverBy(seen);
    const stirred = seen.filter(({ pose }) => changedShare(views, this.specksOf(pose)) > STIRRED);
    const sought = [...stirred, ...loose.filter(({ state }) => state !== 'seen')];
    const sighting: Sighting = { moved: [], gone: [], laidDown: [], doubts: [] };
    if (sought.length > 0) {
      const search = this.searchIn(
        views,
        stirred,
        seen.filter((miniature) => !stirred.includes(miniature)),
      );
      const strangers = sought.filter(({ look }) => !look);
      const lists = sought.map((miniature) => fatesOf(search, miniature));
      this.excuseNeighbours(views, lists);
      const verdicts = verdictsOn(lists);
      if (!this.isHandOverTable(search)) doubtVanishings(search, verdicts);
      for (const verdict of verdicts) this.report(sighting, verdict, search, verdicts);
      // What stirred a piece that stayed was the light, so the look just learnt is already out of date.
      for (const { fate } of verdicts)
        if (fate.kind === 'stays' && strangers.includes(fate.miniature)) fate.miniature.look = null;
    }
    this.ground.remember(
      views.before,
      wasCovered,
      views.after,
      this.coverBy(loose.filter(({ state }) => state === 'seen')),
    );
    return Object.values(sighting).some((list: unknown[]) => list.length > 0) ? sighting : null;
  }

  /** Where each piece that has surely moved stood, and stands. Nothing is remembered. */
  preview(views: ViewChange): Point[] {
    const { miniatures, ground } = this;
    this.miniatures = miniatures.map((miniature) => ({ ...miniature }));
    this.ground = Object.assign(new Ground(), ground);
    const moved = this.read(views)?.moved ?? [];
    [this.miniatures, this.ground] = [miniatures, ground];
    return moved.flatMap(({ id, to }) => {
      const was = miniatures.find((miniature) => miniature.id === id);
      return was?.state === 'seen' ? [was.pose.at, to] : [];
    });
  }

  private specksOf(pose: Pose): Speck[] {
    const specks = this.silhouettes.get(pose) ?? silhouetteOf(this.camera, pose);
    this.silhouettes.set(pose, specks);
    return specks;
  }

  private coverBy(pieces: readonly { pose: Pose | null }[]): Map<number, number> {
    return coverOf(
      this.camera,
      pieces.flatMap(({ pose }) => (pose ? [this.specksOf(pose)] : [])),
    );
  }

  private isOnTable({ x, y }: Point, margin: number): boolean {
    return (
      x > -margin && y > -margin && x < this.size.widthInches + margin && y < this.size.heightInches + margin
    );
  }

  /** If something leaves the place where the players put a token, and nothing leaves the place the camera had, they were right. */
  private testClaim(views: ViewChange, miniature: Miniature): void {
    if (!miniature.claimed) return;
    const pose = { ...miniature.pose, at: miniature.claimed };
    if (
      this.miniatures.some(
        (other) => other !== miniature && other.state === 'seen' && collide(other.pose, pose),
      )
    )
      return;
    const there = upsetOf(views, this.specksOf(pose));
    const isHere =
      miniature.state === 'seen' && changedShare(views, this.specksOf(miniature.pose)) > there.share;
    if (!isHere && there.share > 0.4 && there.edges < 0.85)
      Object.assign(miniature, { pose, state: 'seen', isMeasured: false, look: null, claimed: null });
  }

  private searchIn(
    views: ViewChange,
    stirred: readonly Miniature[],
    bystanders: readonly Miniature[],
  ): Search {
    const { camera, size, ground, expected } = this;
    const baseInches = Math.min(...this.miniatures.map(({ pose }) => pose.baseInches));
    const middle = { x: size.widthInches / 2, y: size.heightInches / 2 };
    const basePixels = distanceBetween(
      camera.toPixel(middle),
      camera.toPixel({ ...middle, x: middle.x + baseInches }),
    );
    const scene: Scene = {
      ...views,
      ground,
      stirred: this.coverBy(stirred),
      still: this.coverBy(bystanders),
      basePixels,
    };
    return {
      camera,
      before: new Evidence(scene, 'before'),
      after: new Evidence(scene, 'after'),
      pixels: pixelsNearChange(views, basePixels).filter((pixel) =>
        this.isOnTable(camera.toTable(pixel), baseInches / 2),
      ),
      bystanders: bystanders.map(({ pose }) => pose),
      expected,
      isOnTable: (spot) => this.isOnTable(spot, 0),
    };
  }

  /** A piece's pixels also change when a neighbour steps in front of it, or away. */
  private excuseNeighbours(views: ViewChange, lists: readonly Fate[][]): void {
    const changed = likeliest(lists).filter(({ kind }) => kind !== 'stays');
    for (const stay of lists.flat().filter(({ kind }) => kind === 'stays')) {
      const { miniature } = stay;
      const others = changed
        .filter((fate) => fate.miniature !== miniature)
        .flatMap((fate) => [fate, ...(fate.miniature.state === 'seen' ? [fate.miniature] : [])])
        .filter(
          ({ pose }) => pose && !collide(pose, miniature.pose) && this.isInFront(pose.at, miniature.pose.at),
        );
      stay.cost = Math.min(
        stay.cost,
        0.5 + stayingCost(upsetOf(views, this.specksOf(miniature.pose), this.coverBy(others))),
      );
    }
  }

  /** Whether a piece at `spot` leans toward `other`. */
  private isInFront(spot: Point, other: Point): boolean {
    const head = this.camera.toTable(this.camera.toPixel(spot, 1));
    return (head.x - spot.x) * (other.x - spot.x) + (head.y - spot.y) * (other.y - spot.y) > 0;
  }

  private isHandOverTable({ after }: Search): boolean {
    const { covered, basePixels } = after.scene;
    const { width, height } = this.camera;
    const step = Math.ceil(basePixels);
    for (let y = 0; y < height; y += step) {
      for (let x = 0; x < width; x += step)
        if (covered[y * width + x] && this.isOnTable(this.camera.toTable({ x, y }), -1)) return true;
    }
    return false;
  }

  private report(
    sighting: Sighting,
    { fate, rivals }: Verdict,
    search: Search,
    all: readonly Verdict[],
  ): void {
    const { miniature, pose, look } = fate;
    if (fate.kind === 'stays') return;
    const party = [miniature, ...this.miniatures.filter(({ carriedBy }) => carriedBy === miniature.id)];
    const was = { ...miniature };
    if (!pose || !look) {
      if (was.state === 'lost') return;
      const isTaken = all.some((other) => other.fate.pose && collide(other.fate.pose, was.pose));
      miniature.state = !isTaken && rivals.length === 0 && this.isHandOverTable(search) ? 'lifted' : 'lost';
      if (rivals.some((rival) => rival.kind === 'stands'))
        sighting.doubts.push({ guesses: [fate, ...rivals].map(guessOf) });
      else if (miniature.state === 'lost') sighting.gone.push(...party.map(({ id }) => id));
      return;
    }
    const isLying = pose.lyingDegrees !== undefined;
    const found = !fate.isPlain
      ? pose
      : new PoseFitter(search.camera, search.after, was.look && blendLooks(was.look, look, 0.3)).measure(
          pose,
          0.4 * pose.baseInches,
        ).pose;
    const isGuessed = rivals.length > 0;
    Object.assign(miniature, { pose: found, isMeasured: true, state: 'seen', isGuessed, claimed: null });
    if (!isGuessed && fate.isPlain) miniature.look = was.look ? blendLooks(was.look, look, 0.4) : look;
    const isNear = (spot: Point): boolean =>
      distanceBetween(found.at, spot) < (isLying ? 1.2 : LEAST_MOVE) * found.baseInches;
    if (isLying && was.pose.lyingDegrees === undefined) sighting.laidDown.push(miniature.id);
    if (
      was.state !== 'lost' &&
      (isNear(was.token) ||
        (isNear(was.pose.at) && !was.isMeasured) ||
        (isNear(was.pose.at) && distanceBetween(was.token, was.pose.at) > found.baseInches))
    )
      return;
    if (isGuessed) {
      sighting.doubts.push({ guesses: [{ ...fate, pose: found }, ...rivals].map(guessOf) });
      return;
    }
    for (const member of party) {
      moveToken(member, found.at);
      sighting.moved.push({ id: member.id, to: found.at });
    }
  }
}
