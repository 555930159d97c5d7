import { difference } from '../engine/difference';
import { entryLabel, entryToUndo, type HistoryEntry } from '../engine/history';
import type { Answer } from '../engine/match';
import { type GameSeat, type Grants, type Viewer, WATCHER } from '../engine/seats';
import { skillOfSeat } from '../games/skedaddle/state/computer-seats';
import { type BattleSeat, seatsOf } from '../games/skedaddle/state/players';
import { MOST_MESSAGE_BYTES } from './limits';
import { Moments } from './moments';
import { OwnSteps } from './own-steps';
import { PhotoParts } from './photo-parts';
import {
  type LaptopMessage,
  type Moment,
  parseWish,
  type PhoneMessage,
  phoneMessageSchema,
  type PhoneRefusal,
  type PhotoPart,
  type Play,
  type Reply,
  type Role,
  type Scene,
  type Sight,
} from './protocol';
import { type RoomMemory, SeatClaims } from './seat-claims';
import { type BattleMatch, NO_SIGHT, sightOf } from './sight';

const MOST_REPLIES = 512;

export interface RoomOptions {
  /** From `memory`, before a restart. */
  memory?: RoomMemory;
  /** The bytes are whatever the phone sent: read them as any picture file. */
  onphoto?: (photo: { from: GameSeat; bytes: Uint8Array<ArrayBuffer> }) => void;
}

export interface SeatInRoom extends GameSeat {
  /** A phone that is `away` keeps its seat. */
  phone: 'none' | 'here' | 'away';
  grants: Grants;
}

interface Guest {
  role: Role;
  token?: string;
  reply: Reply | null;
  sent?: { scene: Scene; serial: number };
}

function refusalOf(reason: string | null | undefined): PhoneRefusal | null {
  return reason ? { reason, waivable: false } : null;
}

function parseMessage(text: string): PhoneMessage | undefined {
  if (text.length > MOST_MESSAGE_BYTES) return undefined;
  try {
    return phoneMessageSchema.safeParse(JSON.parse(text)).data;
  } catch {
    return undefined;
  }
}

/** The laptop's end of the talk with its phones. It knows no socket: the relay checks the links, and carries text. */
export class Room {
  private readonly guests = new Map<string, Guest>();
  private readonly claims: SeatClaims;
  private readonly moments: Moments;
  private readonly ownSteps: OwnSteps;
  /** By token and request id, so that a repeat gets the same reply on any connection. */
  private readonly replies = new Map<string, Reply>();
  private readonly photos = new Map<string, PhotoParts>();
  private readonly sights = new Map<Viewer, Sight>();
  private readonly listeners = new Set<() => void>();
  private readonly stopFollowing: () => void;
  private doorIsShut: boolean;
  /** To tell a new step from an Undo or a Redo. */
  private knownEntries: readonly HistoryEntry[];
  private serial = 0;
  /** The seat whose play is in the match just now. */
  private actor: string | null = null;
  private lastTold = '';

  constructor(
    private readonly match: BattleMatch,
    private readonly send: (connectionId: string, text: string) => void,
    private readonly options: RoomOptions = {},
  ) {
    this.doorIsShut = options.memory?.isDoorShut ?? false;
    this.claims = new SeatClaims(options.memory?.claims ?? []);
    this.claims.follow(this.peoplesSeats);
    this.knownEntries = match.timeline.entries;
    this.moments = new Moments(match);
    this.ownSteps = new OwnSteps(match);
    this.stopFollowing = match.listen(() => this.follow());
  }

  get seats(): SeatInRoom[] {
    const here = [...this.guests.values()].map((guest) => this.seatOf(guest));
    return this.peoplesSeats.map(({ id, name }) => ({
      id,
      name,
      phone: here.includes(id) ? 'here' : this.claims.isTaken(id) ? 'away' : 'none',
      grants: this.claims.grantsOf(id),
    }));
  }

  get watcherCount(): number {
    return [...this.guests.values()].filter(({ role }) => role === 'watcher').length;
  }

  get isDoorShut(): boolean {
    return this.doorIsShut;
  }

  get memory(): RoomMemory {
    return { isDoorShut: this.doorIsShut, claims: this.claims.all };
  }

  /** Hears when `seats`, `watcherCount` or `memory` changes, and not of every step. Returns the way to stop. */
  listen(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  connect(connectionId: string, role: Role): void {
    this.guests.set(connectionId, { role, reply: null });
    this.publish();
  }

  disconnect(connectionId: string): void {
    this.guests.delete(connectionId);
    this.publish();
  }

  /** Takes whatever came down the socket. What is no message is dropped. */
  receive(connectionId: string, text: string): void {
    const guest = this.guests.get(connectionId);
    const message = guest && parseMessage(text);
    if (!guest || !message) return;
    if (message.type === 'ping') {
      const { run } = this.moments.now;
      // With no scene sent yet, a serial from the future has the phone say hello.
      return this.post(connectionId, { type: 'pong', run, serial: guest.sent?.serial ?? this.serial + 1 });
    }
    if (message.type === 'hello') {
      // One token to a connection, so that guessing costs a connection a guess.
      guest.token ??= message.token;
      guest.sent = undefined;
    } else if (guest.token) guest.reply = this.replyTo(guest, guest.token, message);
    this.publish();
  }

  freeSeat(seatId: string): void {
    this.claims.free(seatId);
    this.photos.delete(seatId);
    this.publish();
  }

  /** Changes the grants that are named. They are for the phone that has the seat now, and end when it is freed. */
  grant(seatId: string, grants: Grants): void {
    this.claims.grant(seatId, grants);
    this.publish();
  }

  /** Behind a shut door no seat can be taken. A phone that has one can still come back to it. */
  shutDoor(isShut = true): void {
    this.doorIsShut = isShut;
    this.publish();
  }

  close(): void {
    this.stopFollowing();
    this.guests.clear();
  }

  private seatOf({ role, token }: Guest): string | null {
    return role === 'player' ? this.claims.seatOf(token) : null;
  }

  private get peoplesSeats(): BattleSeat[] {
    return seatsOf(this.match.state).filter(({ id }) => !skillOfSeat(this.match.state, id));
  }

  private follow(): void {
    if (!this.moments.follow()) return;
    this.sights.clear();
    this.ownSteps.follow(this.actor);
    const { entries, cursor } = this.match.timeline;
    this.claims.follow(this.peoplesSeats, entries[cursor - 1] !== this.knownEntries[cursor - 1]);
    this.knownEntries = entries;
    // A seat's play is published with its reply.
    if (this.actor === null) this.publish();
  }

  private replyTo(guest: Guest, token: string, request: Extract<PhoneMessage, { type: 'request' }>): Reply {
    const { id, wish, against } = request;
    if (guest.role === 'watcher') return { id, refusal: refusalOf('A watcher cannot play.') };
    const key = `${token} ${id}`;
    const known = this.replies.get(key);
    if (known) return known;
    // If a rule throws, the phone's next try gets this, and does not wait for good.
    this.replies.set(key, { id, refusal: refusalOf('Something went wrong on the laptop.') });
    const reply = { id, refusal: this.fulfil(token, wish, against) };
    this.replies.set(key, reply);
    const [oldest = key] = this.replies.keys();
    if (this.replies.size > MOST_REPLIES) this.replies.delete(oldest);
    return reply;
  }

  private fulfil(token: string, sent: unknown, against: Moment): PhoneRefusal | null {
    const wish = parseWish(sent);
    if (!wish) return refusalOf('The laptop did not understand that.');
    if (wish.type === 'take')
      return refusalOf(
        this.doorIsShut ? 'The laptop has shut the door.' : this.claims.take(wish.seatId, token),
      );
    const seatId = this.claims.seatOf(token);
    if (seatId === null) return refusalOf('Take a seat first.');
    if (wish.type === 'photo') return refusalOf(this.addToPhoto(seatId, wish));
    if (wish.type === 'leave') {
      this.freeSeat(seatId);
      return null;
    }
    this.actor = seatId;
    try {
      return refusalOf(this.moments.whyStale(seatId, wish, against)) ?? this.play(seatId, wish);
    } finally {
      this.actor = null;
    }
  }

  private play(seatId: string, play: Play): PhoneRefusal | null {
    const answer = this.answerTo(seatId, play);
    if (typeof answer === 'string') return refusalOf(answer);
    if (answer?.outcome === 'refused')
      return { reason: answer.reason, phrase: answer.phrase, waivable: answer.waivable };
    this.moments.notePlay(seatId);
    return null;
  }

  /** The match's answer, or a reason for not asking it. */
  private answerTo(seatId: string, play: Play): Answer | string | void {
    const { match } = this;
    switch (play.type) {
      case 'run':
        return match.runFor(seatId, play.command, {
          grants: this.claims.grantsOf(seatId),
          waive: play.anyway,
        });
      case 'faces':
        return match.supplyFaces(play.faces, seatId);
      case 'roll-for-me':
        return match.rollForMe(seatId);
      case 'say':
        return match.say(play.hearsay, seatId);
      case 'choose':
        return match.choose(play.optionId, seatId);
      case 'take-back-die':
        return this.sight(seatId).pendingRoll?.mayTakeBackDie
          ? match.takeBackDie(seatId)
          : 'You have no die to take back.';
      case 'cancel-roll':
        return this.sight(seatId).pendingRoll?.mayCancel
          ? match.dismiss(seatId)
          : 'Only the laptop can cancel this roll.';
      case 'take-back':
        return this.ownSteps.whyNotTakeBack(seatId) ?? match.undo();
    }
  }

  private addToPhoto(seatId: string, part: PhotoPart): string | undefined {
    const parts = this.photos.get(seatId) ?? new PhotoParts();
    this.photos.set(seatId, parts);
    const { bytes, reason } = parts.add(part);
    const from = this.peoplesSeats.find(({ id }) => id === seatId);
    if (bytes && from) this.options.onphoto?.({ from, bytes });
    return reason;
  }

  private sight(viewer: Viewer): Sight {
    const sight = this.sights.get(viewer) ?? sightOf(this.match, viewer);
    this.sights.set(viewer, sight);
    return sight;
  }

  private sceneFor(guest: Guest, seats: Scene['seats']): Scene {
    const { role, reply } = guest;
    const seatId = this.seatOf(guest);
    const isIn = role === 'watcher' || seatId !== null;
    const isTold = isIn || !this.doorIsShut;
    const mayTakeBack = seatId !== null && this.ownSteps.whyNotTakeBack(seatId) === null;
    const entry = mayTakeBack ? entryToUndo(this.match.timeline) : undefined;
    return {
      ...(isIn ? this.sight(seatId ?? WATCHER) : NO_SIGHT),
      moment: this.moments.now,
      role,
      title: isTold ? this.match.state.title : '',
      isDoorShut: this.doorIsShut,
      seats: isTold ? seats : [],
      seatId,
      grants: this.claims.grantsOf(seatId),
      takeBackLabel: entry ? entryLabel(entry) : null,
      reply,
    };
  }

  private publish(): void {
    const { seats } = this;
    // First, so that a seat is on its way to disk before its phone hears of it.
    this.tellListeners(seats);
    const onOffer = seats.map(({ id, name, phone }) => ({ id, name, isTaken: phone !== 'none' }));
    for (const [connectionId, guest] of this.guests)
      if (guest.token) this.update(connectionId, guest, this.sceneFor(guest, onOffer));
  }

  private tellListeners(seats: SeatInRoom[]): void {
    const told = JSON.stringify([seats, this.watcherCount, this.memory]);
    if (told === this.lastTold) return;
    this.lastTold = told;
    for (const listener of [...this.listeners]) listener();
  }

  private update(connectionId: string, guest: Guest, scene: Scene): void {
    const { sent } = guest;
    const patches = sent && difference(sent.scene, scene).redo;
    if (patches?.length === 0) return;
    const serial = ++this.serial;
    guest.sent = { scene, serial };
    this.post(
      connectionId,
      sent && patches
        ? { type: 'patch', serial, from: sent.serial, patches }
        : { type: 'whole', serial, scene },
    );
  }

  private post(connectionId: string, message: LaptopMessage): void {
    this.send(connectionId, JSON.stringify(message));
  }
}
