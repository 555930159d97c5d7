import type { Guess, KnownTable, Sighting } from '../../camera/sighting';
import { entryToUndo, type HistoryEntry } from '../../engine/history';
import type { HostOptions, Match } from '../../engine/match';
import type { Phrase } from '../../geometry/phrase';
import { distanceBetween, type Point } from '../../geometry/point';
import { theName } from '../../table/terrain-naming';
import { roofAt } from '../../table/terrain-roofs';
import type { Fight } from './actions/close-combat';
import { whyNotMount } from './actions/horses';
import { whyNoAction } from './actions/take-action';
import type { BattleCommand } from './commands';
import { battleEventOf } from './events/battle-events';
import type { Battle, Figure } from './state/battle-state';
import { isOutOfSight } from './state/out-of-sight';
import { findPiece, isOnTable, looseHorses, type Piece, piecesOnTable, riderOf } from './state/pieces';
import { enteredMove } from './flow/past-steps';
import { knownTable } from './flow/known-table';
import { chargeSeen } from './flow/seen-charge';
import { CAMERA_ERROR_INCHES, mayMove, type SeenPiece } from './flow/seen-piece';

/** A token that is dragged by eye, or a miniature that is stood up again, comes this near to the true spot. */
const BY_EYE_INCHES = 2;
/** No other base fits this near to the middle of a horse's. */
const IN_THE_SADDLE_INCHES = 0.5;

/** What lasts only while a token stays where it was. */
interface Anchored {
  id: string;
  from: Point;
}

export type OpenGuess = Guess & Anchored;

/** A miniature stands in contact, and its token waits for the Charge to be fought. */
export interface ChargeOffer extends Anchored {
  to: Point;
  fight: Fight;
  /** Undo to before this place in the history takes the offer back too. */
  cursor: number;
}

/** A figure was seen within a building's walls, which from above may be its roof. */
export interface RoofOffer {
  id: string;
  buildingName: string;
}

interface Host {
  match: Match<Battle, BattleCommand>;
  run(command: BattleCommand, options?: HostOptions): void;
}

/** Turns what the camera sees into steps, one for each piece, and holds whatever must wait or be asked. */
export class Following {
  /** Each is one question, with its best guess first. */
  doubts: OpenGuess[][] = [];
  charges: ChargeOffer[] = [];
  private waiting: SeenPiece[] = [];
  /** A step of ours that waits for dice or an answer. */
  private unfinished: SeenPiece | null = null;
  private latest: { entry: HistoryEntry; seen: SeenPiece }[] = [];
  private readonly onRealTable = new Set<string>();
  private readonly lyingIds = new Set<string>();
  private readonly copiedMoves = new WeakSet<HistoryEntry>();

  constructor(private readonly host: Host) {}

  private get battle(): Battle {
    return this.host.match.state;
  }

  /** The pieces whose sightings wait for a roll or a question to end. */
  get waitingIds(): string[] {
    return [...new Set(this.waiting.map(({ pieceId }) => pieceId))];
  }

  /** What the rules have against the latest sighting, until play moves on. */
  get objections(): Phrase[] {
    const last = entryToUndo(this.host.match.timeline);
    return this.latest
      .slice(0, this.latest.findIndex(({ entry }) => entry === last) + 1)
      .flatMap(({ entry }) => entry.events.map(battleEventOf))
      .flatMap((event) => (event?.kind === 'pointed-out' ? [event.objection] : []));
  }

  get roofOffer(): RoofOffer | null {
    const last = this.latest.at(-1);
    if (!last?.seen.to || last.seen.roof || last.entry !== entryToUndo(this.host.match.timeline)) return null;
    const figure = this.figure(last.seen.pieceId);
    const building =
      figure?.elevationInches === 0 && figure.horseId === null && roofAt(this.battle.table, figure.position);
    return building && !this.host.match.pending ? { id: figure.id, buildingName: theName(building) } : null;
  }

  /** What to tell the camera. The fallen stay in it until they are cleared away, so that nobody else is taken for them. */
  table(): KnownTable {
    const known = knownTable(this.battle, this.onRealTable);
    for (const { id } of known.pieces) this.onRealTable.add(id);
    const ahead = new Map<string, Point | null>(this.charges.map(({ id, to }) => [id, to]));
    for (const { pieceId, to } of [...(this.unfinished ? [this.unfinished] : []), ...this.waiting])
      ahead.set(pieceId, to);
    const pieces = known.pieces.map((piece) => {
      const to = ahead.get(this.standIn(piece.id)?.model.id ?? piece.id);
      return to === undefined ? piece : { ...piece, position: to ?? piece.position, isOutOfSight: !to };
    });
    return { ...known, pieces };
  }

  see({ moved, gone, laidDown, doubts }: Sighting): void {
    if (!this.battle.mapped) return;
    for (const id of [...gone, ...moved.map(({ id }) => id)]) this.onRealTable.delete(id);
    for (const id of laidDown) this.lyingIds.add(id);
    const lost = [
      // A foot miniature is put away when its figure mounts.
      ...gone.filter((id) => gone.includes(this.figure(id)?.horseId ?? id)),
      ...laidDown.filter((id) => !this.figure(id)?.shocked),
    ];
    const sure = this.onTable([...lost.map((id) => ({ id, to: null })), ...moved]);
    const isMover = ({ id }: Guess): number => {
      const figure = this.figure(id);
      return Number(figure !== undefined && mayMove(this.battle, figure));
    };
    // Movers go last, so that their contacts and snakes are judged against where the others now stand.
    this.accept(sure.toSorted((one, other) => isMover(one) - isMover(other)));
    for (const { guesses } of doubts) this.ask(guesses);
    this.catchUp();
  }

  /** With no guess, none of them was right. */
  answer(doubt: OpenGuess[], guess?: Guess): void {
    this.doubts = this.doubts.filter((other) => other !== doubt);
    if (guess) this.accept([guess]);
    this.catchUp();
  }

  /** The miniature is in contact, but the players fight no Charge. */
  declineCharge(offer: ChargeOffer): void {
    this.charges = this.charges.filter((other) => other !== offer);
    this.waiting.push({ pieceId: offer.id, to: offer.to, isCorrection: true });
    this.catchUp();
  }

  /** Takes the last step again, so that a Move pays for its climb. */
  takeRoof(): void {
    const last = this.latest.at(-1);
    if (!last || !this.roofOffer) return;
    this.host.match.undo();
    this.latest.pop();
    this.record({ ...last.seen, roof: true });
  }

  /** Call it after every change to the match. */
  catchUp(): void {
    const { match } = this.host;
    if (this.unfinished && !match.pending) {
      // Its roll was called off, but the miniature is still there.
      this.ask([{ id: this.unfinished.pieceId, to: this.unfinished.to }]);
      this.unfinished = null;
    }
    while (!match.pending) {
      this.dropLapsed();
      const next = this.waiting.shift();
      if (!next) return;
      this.take(next);
    }
  }

  private figure(id: string): Figure | undefined {
    const piece = findPiece(this.battle, id);
    return piece?.kind === 'figure' ? piece.model : undefined;
  }

  /** The piece whose token shows this one: a rider stands for the horse. Nothing for one that is out of the battle. */
  private standIn(id: string): Piece | undefined {
    const piece = findPiece(this.battle, id);
    const rider = piece?.kind === 'horse' ? riderOf(this.battle, piece.model) : undefined;
    const shown: Piece | undefined = rider ? { kind: 'figure', model: rider } : piece;
    return shown && isOnTable(shown) ? shown : undefined;
  }

  private anchored({ id, to }: Guess): OpenGuess[] {
    const model = this.standIn(id)?.model;
    return model ? [{ id: model.id, to, from: model.position }] : [];
  }

  /** One report for each token, the last of them where there are two. */
  private onTable(reports: readonly Guess[]): Guess[] {
    return [...new Map(reports.flatMap((one) => this.anchored(one)).map((one) => [one.id, one])).values()];
  }

  private accept(reports: readonly Guess[]): void {
    if (reports.length > 0 && this.waiting.length === 0) this.latest = [];
    for (const { id, to } of reports) {
      this.waiting.push({ pieceId: id, to });
      this.keepGuesses((guess) => guess.id !== id);
    }
  }

  private ask(guesses: readonly Guess[]): void {
    const open = guesses.flatMap((guess) => this.anchored(guess));
    const isEntered = ({ id, to, from }: OpenGuess): boolean =>
      to !== null && this.uncopiedMove(id) !== undefined && distanceBetween(from, to) < CAMERA_ERROR_INCHES;
    const isNews = ({ id, to, from }: OpenGuess): boolean =>
      isOutOfSight(this.battle, id) ? to !== null : !to || distanceBetween(from, to) >= CAMERA_ERROR_INCHES;
    const asked = [...new Map(open.filter(isNews).map((one) => [JSON.stringify(one), one])).values()];
    if (asked.length > 0 && !open.some(isEntered)) this.doubts = [...this.doubts, asked];
  }

  private keepGuesses(keep: (guess: OpenGuess) => boolean): void {
    this.doubts = this.doubts
      .map((doubt) => (doubt.every(keep) ? doubt : doubt.filter(keep)))
      .filter((doubt) => doubt.length > 0);
  }

  private dropLapsed(): void {
    const { battle } = this;
    const positions = new Map(piecesOnTable(battle).map(({ model }) => [model.id, model.position]));
    const stays = ({ id, from }: Anchored): boolean => {
      const position = positions.get(id);
      return position !== undefined && distanceBetween(position, from) === 0;
    };
    // A token that is dragged to a guessed spot has answered the question.
    const isAnswered = (guess: OpenGuess): boolean => {
      const position = positions.get(guess.id);
      return (
        !stays(guess) && !!position && !!guess.to && distanceBetween(position, guess.to) <= BY_EYE_INCHES
      );
    };
    this.doubts = this.doubts.filter((doubt) => !doubt.some(isAnswered));
    this.keepGuesses(stays);
    const isUndone = ({ cursor }: ChargeOffer): boolean => this.host.match.timeline.cursor < cursor;
    this.charges = this.charges
      .filter((offer) => stays(offer) && !isUndone(offer))
      .filter(({ id, to, fight }) => {
        const figure = this.figure(id);
        const isOpen =
          figure && positions.has(fight.targetId) && whyNoAction(battle, figure, 'charge') === null;
        if (!isOpen) this.waiting.unshift({ pieceId: id, to, isCorrection: true });
        return isOpen;
      });
  }

  private uncopiedMove(id: string): HistoryEntry | undefined {
    const entry = enteredMove(this.host.match.timeline, id);
    return entry && !this.copiedMoves.has(entry) ? entry : undefined;
  }

  /** Whether a miniature has only caught up with its token, or been stood up again. */
  private isCopying(figure: Figure, to: Point): boolean {
    const entered = this.uncopiedMove(figure.id);
    if (entered) this.copiedMoves.add(entered);
    const wasLying = this.lyingIds.delete(figure.id);
    return (wasLying || entered !== undefined) && distanceBetween(figure.position, to) <= BY_EYE_INCHES;
  }

  private take(seen: SeenPiece): void {
    const { pieceId, to } = seen;
    if (this.standIn(pieceId)?.model.id !== pieceId) return;
    this.charges = this.charges.filter(({ id }) => id !== pieceId);
    const figure = this.figure(pieceId);
    if (!figure || !to || seen.isCorrection) return this.record(seen);
    if (this.isCopying(figure, to)) return this.record({ ...seen, isCorrection: true });

    const horse = looseHorses(this.battle).find(
      (one) => distanceBetween(one.position, to) <= IN_THE_SADDLE_INCHES,
    );
    const mayMount = figure.horseId === null && whyNoAction(this.battle, figure, 'mount') === null;
    if (horse && mayMount && whyNotMount(this.battle, figure, horse) === null)
      return this.host.run({ type: 'mount', figureId: pieceId, horseId: horse.id });

    const charge = chargeSeen(this.battle, figure, to);
    if (!charge) return this.record(seen);
    if (!charge.runUpTo) {
      this.charges = [
        ...this.charges,
        {
          id: pieceId,
          from: figure.position,
          to,
          fight: charge.fight,
          cursor: this.host.match.timeline.cursor,
        },
      ];
      return;
    }
    const { runUpTo } = charge;
    if (distanceBetween(figure.position, runUpTo) < CAMERA_ERROR_INCHES) return this.record(seen);
    this.record({ pieceId, to: runUpTo }, () => this.waiting.unshift(seen));
  }

  private record(seen: SeenPiece, then?: () => void): void {
    const { match } = this.host;
    const before = match.timeline;
    this.unfinished = seen;
    const ondone = (): void => {
      const entry = entryToUndo(match.timeline);
      if (entry && match.timeline !== before) this.latest.push({ entry, seen });
      this.unfinished = null;
      then?.();
    };
    this.host.run({ type: 'seen', ...seen }, { ondone });
  }
}
