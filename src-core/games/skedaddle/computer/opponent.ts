import type { HistoryEntry, Timeline } from '../../../engine/history';
import type { HostOptions, Match, Pending, PendingQuestion } from '../../../engine/match';
import type { Question } from '../../../engine/questions';
import { whyRefused } from '../../../engine/step';
import { distanceBetween } from '../../../geometry/point';
import type { BattleCommand } from '../commands';
import { battleEventOf } from '../events/battle-events';
import { skedaddle } from '../game';
import type { Battle, Figure } from '../state/battle-state';
import { skillOfSeat } from '../state/computer-seats';
import { findPiece } from '../state/pieces';
import { seatOfFigure } from '../state/players';
import type { Skill } from '../state/skills';
import { battleView } from '../view';
import type { Consulted } from './no-map/consult';
import type { TableAnswer, TableQuestion } from './no-map/inquiry';
import type { Decision } from './plan';
import { computerAsked, computerMayDraw, computerToPlay, isPersonReady } from './whose-move';

/** A miniature that is moved by tape to where it was told ends this near the spot. */
const AS_TOLD_INCHES = 1.5;
const HINT_SKILL: Skill = 'legend';

/** All that the thinking is told. */
export interface Position {
  view: Battle;
  seatId: string;
  skill: Skill;
  seed: string;
  /** With no map, what the players have said of the table on this card. */
  answers: readonly TableAnswer[];
}

export interface Thinker {
  decide(position: Position): Promise<Consulted>;
  answer(position: Position, question: Question): Promise<string>;
}

/** A seat's turn to think, and in time its decision: null if it has nothing to do. */
export interface Advice {
  battle: Battle;
  seatId: string;
  isHint: boolean;
  decision?: Decision | null;
  /** What it must be told first. */
  question?: TableQuestion;
}

interface Host {
  match: Match<Battle, BattleCommand>;
  thinker: Thinker;
  run(command: BattleCommand, options?: HostOptions): void;
  onchange(): void;
  onfailure(error: unknown): void;
}

interface Moment {
  timeline: Timeline<Battle>;
  pending: Pending | null;
  seatId: string | undefined;
}

function positionOf(battle: Battle, seatId: string, answers: readonly TableAnswer[] = []): Position {
  const skill = skillOfSeat(battle, seatId) ?? HINT_SKILL;
  return { view: battleView(battle, seatId), seatId, skill, seed: battle.title, answers };
}

function kindsIn(steps: readonly HistoryEntry[]): (string | undefined)[] {
  return steps.flatMap(({ events }) =>
    events.map((event) => (event.type === 'rolled' ? 'rolled' : battleEventOf(event)?.kind)),
  );
}

function isSeenByCamera(steps: readonly HistoryEntry[]): boolean {
  return steps.some(({ events }) => events.map(battleEventOf).some((event) => event && 'isSeen' in event));
}

function isMoveMade(battle: Battle, command: BattleCommand): boolean {
  if (command.type !== 'move') return false;
  const [piece, spot] = [findPiece(battle, command.figureId), command.waypoints.at(-1)];
  return !!piece && !!spot && distanceBetween(piece.model.position, spot) <= AS_TOLD_INCHES;
}

/** Stands between the computer's thinking and a `Match`. It keeps no clock: a screen asks what is `due`, and gives it in time. */
export class Opponent {
  /** For the battle as it stands. */
  advice: Advice | null = null;
  /** By the player. */
  private isPaused = false;
  /** By Undo, a cancelled roll or a refusal, until somebody plays on. */
  private isHeld: boolean;
  private answers: TableAnswer[] = [];
  private last: Moment | undefined;
  private accepted: { advice: Advice; options: HostOptions } | undefined;

  constructor(private readonly host: Host) {
    const { cursor, entries } = host.match.timeline;
    this.isHeld = cursor < entries.length;
  }

  private get battle(): Battle {
    return this.host.match.state;
  }

  get isStopped(): boolean {
    return this.isPaused || this.isHeld;
  }

  private get isRunning(): boolean {
    return this.battle.computerPace !== undefined && !this.isStopped && !isPersonReady(this.battle);
  }

  /** What it would do next by itself. */
  get due(): 'play' | 'draw' | null {
    const { advice, host } = this;
    if (!this.isRunning || host.match.pending || advice?.isHint || advice?.decision === undefined)
      return null;
    return advice.decision ? 'play' : computerMayDraw(this.battle) ? 'draw' : null;
  }

  setPaused(isPaused: boolean): void {
    this.isPaused = isPaused;
    this.isHeld = false;
    this.host.onchange();
  }

  hint(figure: Figure): void {
    this.catchUp(figure);
    if (!this.host.match.pending && !this.advice) this.think(seatOfFigure(figure), true);
    this.host.onchange();
  }

  /** Whether the players have said anything on this card that they could correct. */
  get hasAnswers(): boolean {
    return this.answers.length > 0;
  }

  tell(answer: TableAnswer): void {
    if (this.advice?.question?.key === answer.key) this.thinkAgain([...this.answers, answer]);
  }

  takeBackAnswer(): void {
    if (this.hasAnswers) this.thinkAgain(this.answers.slice(0, -1));
  }

  dropHint(): void {
    if (this.advice?.isHint) this.advice = null;
    this.host.onchange();
  }

  /** Gives the plan's first command. The rest follows, unless dice or a card come between. */
  accept(options: HostOptions = {}): void {
    const { advice, host } = this;
    const command = advice?.decision?.commands[0];
    if (!advice || !command || host.match.pending) return;
    const typeDice = options.typeDice;
    host.run(command, { typeDice, ondone: () => (this.accepted = { advice, options }) });
    if (host.match.refusal) this.isHeld = true;
    host.onchange();
  }

  /** Call it after every change to the match, or to who is picked to act, but not from within the match's listeners. */
  catchUp(actor?: Figure): void {
    const { timeline, pending, pendingQuestion } = this.host.match;
    const [last, now] = [this.last, { timeline, pending, seatId: computerToPlay(timeline.state, actor) }];
    this.last = now;
    const isBack = last !== undefined && hasGoneBack(last, now);
    if (isBack) this.isHeld = true;
    if (timeline !== last?.timeline || now.seatId !== last.seatId) this.reconsider(last, now);
    if (pendingQuestion && pendingQuestion !== last?.pending) this.reply(pendingQuestion, isBack);
    this.host.onchange();
  }

  private reconsider(last: Moment | undefined, { timeline, seatId }: Moment): void {
    const { advice, accepted } = this;
    this.advice = null;
    this.accepted = undefined;
    const steps = last ? newSteps(last.timeline, timeline) : [];
    if (steps.length > 0) this.isHeld = false;
    const isSameCard = timeline.state.activation?.cardId === last?.timeline.state.activation?.cardId;
    if (!isSameCard || steps.length === 0) this.answers = [];
    const wasAccepted = accepted !== undefined && accepted.advice === advice;
    const rest =
      advice && (advice.isHint || advice.seatId === seatId) && this.restOf(advice, steps, wasAccepted);
    if (!rest) return seatId === undefined ? undefined : this.think(seatId, false);
    this.advice = { ...advice, battle: this.battle, decision: rest };
    const isPaced = this.isRunning && !advice.isHint;
    if (wasAccepted ? !isPaced : isSeenByCamera(steps)) this.accept(accepted?.options);
  }

  /** What is left of a plan whose first command has been carried out, by the app or by hand, as foreseen. */
  private restOf({ decision }: Advice, steps: HistoryEntry[], wasAccepted: boolean): Decision | null {
    const [first, next, ...later] = decision?.commands ?? [];
    if (!decision || !first || !next || steps.length === 0) return null;
    const kinds = kindsIn(steps);
    const isDone = wasAccepted || (kinds.includes('move') && isMoveMade(this.battle, first));
    const isForeseen =
      !kinds.includes('rolled') && (first.type === 'play-special' || !kinds.includes('special'));
    return isDone && isForeseen && whyRefused(skedaddle, this.battle, next) === null
      ? { ...decision, commands: [next, ...later] }
      : null;
  }

  private thinkAgain(answers: TableAnswer[]): void {
    this.answers = answers;
    if (this.advice) this.think(this.advice.seatId, this.advice.isHint);
    this.host.onchange();
  }

  private think(seatId: string, isHint: boolean): void {
    const { battle, host } = this;
    const thinking = (this.advice = { battle, seatId, isHint });
    const conclude = (advice: Advice | null): void => {
      if (this.advice !== thinking || this.battle !== battle) return;
      this.advice = advice;
      host.onchange();
    };
    host.thinker.decide(positionOf(battle, seatId, this.answers)).then(
      (thought) => conclude({ ...thinking, ...thought }),
      (error: unknown) => {
        conclude(null);
        host.onfailure(error);
      },
    );
  }

  /** Going back skips its answers, which it would only give again. */
  private reply(asked: PendingQuestion, isBack: boolean): void {
    const { match, thinker } = this.host;
    const seatId = computerAsked(this.battle, asked.question);
    if (seatId === undefined) return;
    if (isBack) {
      match.undo();
      return this.catchUp();
    }
    const choose = (optionId: string): void =>
      void (match.pendingQuestion === asked && match.choose(optionId));
    thinker
      .answer(positionOf(asked.stateSoFar as Battle, seatId), asked.question)
      .then(choose, (error: unknown) => {
        choose(asked.question.options[0].id);
        this.host.onfailure(error);
      });
  }
}

function hasGoneBack(last: Moment, { timeline, pending }: Moment): boolean {
  if (timeline !== last.timeline) return timeline.cursor < last.timeline.cursor;
  return last.pending !== null && (pending?.given.length ?? -1) < last.pending.given.length;
}

/** Those just played. Redo plays nothing new. */
function newSteps(before: Timeline<Battle>, now: Timeline<Battle>): HistoryEntry[] {
  return now.entries.slice(before.cursor, now.cursor).filter((entry) => !before.entries.includes(entry));
}
