import { rehearse } from '../../src-core/camera/rehearsal';
import type { KnownPiece, Sighting } from '../../src-core/camera/sighting';
import { type Report, Tracker } from '../../src-core/camera/tracker';
import type { Corners } from '../../src-core/geometry/perspective';
import { estimateBend } from '../../src-core/pictures/estimate-bend';
import type { Pixels } from '../../src-core/pictures/straighten';
import { clickedSetup } from '../footage/clips';
import { type Mark, marked } from '../footage/marking';
import type { Stage } from '../footage/stage';
import { type Change, PLAINLY_SEEN } from '../footage/story';

const HORSE = 'horse';

/**
 * A tracker, and the players who answer it and put its mistakes right after each event, so that one mistake counts once.
 * In a battle it knows who acts, and the horse. On the command line it knows neither.
 */
export class Follower {
  state: Report['state'] = 'watching';
  /** Everything that it said in this event. */
  sightings: Sighting[] = [];
  private tracker!: Tracker;
  private readonly pieces: KnownPiece[];
  private unseen = new Map<string, Change['at']>();
  private expected: string[] = [];

  constructor(
    private readonly stage: Stage,
    readonly isInBattle: boolean,
    first: Pixels,
  ) {
    this.pieces = clickedSetup(stage).figures.map(({ name, x, y, baseInches }) => ({
      id: name,
      position: { x, y },
      baseInches,
    }));
    this.calibrate(first);
  }

  begin(expected: string[]) {
    this.expected = expected;
    this.sightings = [];
    this.unseen = new Map(
      this.stage.actors.filter(({ name }) => this.piece(name).isOutOfSight).map(({ name, at }) => [name, at]),
    );
    this.tracker.know(this.table());
  }

  /** Gives the processor time that the frame took, in milliseconds. */
  see(frame: Pixels, isStill: boolean) {
    const before = process.cpuUsage();
    const { state, sighting } = isStill ? this.tracker.seeStill(frame) : this.tracker.see(frame);
    const { user, system } = process.cpuUsage(before);
    this.state = state;
    if (sighting) this.take(sighting);
    return (user + system) / 1000;
  }

  finish(changes: Change[], view: Pixels): Mark[] {
    const marks = marked(changes, this.sightings, this.unseen);
    for (const { name, verdict } of marks) {
      if (verdict === 'right') continue;
      const { at } = this.stage.actors.find((actor) => actor.name === name)!;
      Object.assign(
        this.piece(name),
        { isOutOfSight: !at || this.stage.inView(at) < PLAINLY_SEEN },
        at && { position: at },
      );
    }
    if (this.state !== 'lost') return marks;
    // It has asked for the corners, which is a question.
    this.calibrate(view);
    if (changes.length === 0) marks.push({ name: 'the corners', verdict: 'needless' });
    return marks.map((mark) => (mark.verdict === 'missed' ? { ...mark, verdict: 'asked' } : mark));
  }

  private calibrate(view: Pixels) {
    const { widthInches, heightInches, corners: clicks } = clickedSetup(this.stage);
    const corners = clicks.map(([x, y]) => ({ x, y })) as unknown as Corners;
    const setup = { widthInches, heightInches, corners, bend: estimateBend(view, corners) ?? 0 };
    this.tracker = new Tracker(setup, view, this.table());
    // As the app's worker does.
    if (this.isInBattle) rehearse(setup, view, this.table());
  }

  private take({ moved, gone, laidDown, doubts }: Sighting) {
    // A horse and its rider count as one figure.
    const named = (id: string) => (id === HORSE ? this.rider()!.id : id);
    const renamed = <T extends { id: string }>(each: T) => ({ ...each, id: named(each.id) });
    const sighting = {
      moved: moved.map(renamed),
      gone: gone.map(named),
      laidDown: laidDown.map(named),
      doubts: doubts.map(({ guesses }) => ({ guesses: guesses.map(renamed) })),
    };
    if (Object.values(sighting).every((list) => list.length === 0)) return;
    this.sightings.push(sighting);
    for (const { id, to } of sighting.moved)
      Object.assign(this.piece(id), { position: to, isOutOfSight: false });
    for (const id of sighting.gone) this.piece(id).isOutOfSight = true;
    this.tracker.know(this.table());
  }

  private table() {
    const pieces = structuredClone(this.pieces);
    if (!this.isInBattle) return { pieces };
    const rider = this.rider();
    const mounted = pieces.flatMap((piece) =>
      piece.id === rider?.id
        ? [
            { ...piece, id: HORSE },
            { ...piece, baseInches: 1, carriedBy: HORSE },
          ]
        : piece,
    );
    return { pieces: mounted, expected: this.expected };
  }

  private piece(name: string) {
    return this.pieces.find(({ id }) => id === name)!;
  }

  private rider() {
    const actor = this.stage.actors.find(({ isMounted }) => isMounted);
    return actor && this.piece(actor.name);
  }
}
