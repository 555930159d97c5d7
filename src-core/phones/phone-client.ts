import { freeze } from 'immer';
import type { GameEvent } from '../engine/events';
import type { Hearsay } from '../engine/hearsay';
import { applyFittingPatches } from '../engine/patches';
import type { Grants } from '../engine/seats';
import type { BattleCommand } from '../games/skedaddle/commands';
import type { Battle } from '../games/skedaddle/state/battle-state';
import type { Phrase } from '../geometry/phrase';
import { MOST_PHOTO_BYTES, PHOTO_PART_BYTES, PHOTO_TOO_BIG } from './limits';
import type {
  LaptopMessage,
  LogStep,
  Moment,
  PhoneMessage,
  PhoneQuestion,
  PhoneRefusal,
  PhoneRoll,
  Scene,
  SeatOnOffer,
  Wish,
} from './protocol';
import { newToken } from './tokens';

/** Heartbeats with no word from the laptop, after which the socket is taken for dead. */
const MOST_SILENT_BEATS = 3;

/** While `reconnecting`, the last view is still there to read. */
export type PhoneStatus = 'connecting' | 'choosing' | 'shut' | 'seated' | 'watching' | 'reconnecting';

/** A socket that reconnects by itself. */
export interface Line {
  send(text: string): void;
  reconnect(): void;
}

interface InFlight {
  id: string;
  against: Moment;
  wish: Wish;
  beats: number;
  settle(wasDone: boolean): void;
}

function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

/**
 * A phone's end of the talk, with no page and no timer. It shows only what the laptop has sent. Each request resolves
 * to whether it was done, once the view shows it. One is in flight at a time, so a second tap meanwhile does nothing.
 */
export class PhoneClient {
  /** Why the last request was refused, until the next one or until the game moves on. */
  refusal: PhoneRefusal | null = null;
  private scene: Scene | null = null;
  private serial = 0;
  private isOpen = false;
  /** A whole scene has come since the socket opened. */
  private isCurrent = false;
  private silentBeats = 0;
  private hasAskedForWhole = false;
  private inFlight: InFlight | null = null;
  private refusedWish: Wish | null = null;
  private readonly listeners = new Set<() => void>();

  /** The page keeps `token`, from `newToken`, for as long as it wants its seat. */
  constructor(
    private readonly line: Line,
    private readonly token: string,
  ) {}

  get status(): PhoneStatus {
    const { scene } = this;
    if (!scene) return 'connecting';
    if (!this.isCurrent) return 'reconnecting';
    if (scene.role === 'watcher') return 'watching';
    if (scene.seatId !== null) return 'seated';
    return scene.isDoorShut ? 'shut' : 'choosing';
  }

  get title(): string {
    return this.scene?.title ?? '';
  }

  get seats(): SeatOnOffer[] {
    return this.scene?.seats ?? [];
  }

  get seatId(): string | null {
    return this.scene?.seatId ?? null;
  }

  get grants(): Grants {
    return this.scene?.grants ?? {};
  }

  get view(): Battle | null {
    return this.scene?.view ?? null;
  }

  get log(): LogStep[] {
    return this.scene?.log ?? [];
  }

  get eventsSoFar(): GameEvent[] {
    return this.scene?.eventsSoFar ?? [];
  }

  get pendingRoll(): PhoneRoll | null {
    return this.scene?.pendingRoll ?? null;
  }

  get question(): PhoneQuestion | null {
    return this.scene?.question ?? null;
  }

  /** The name of the step that `takeBack` would undo, or null where it may not. */
  get takeBackLabel(): Phrase | null {
    return this.scene?.takeBackLabel ?? null;
  }

  get isBusy(): boolean {
    return this.inFlight !== null;
  }

  /** Hears of any change to what can be read here. Returns the way to stop. */
  listen(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  take(seatId: string): Promise<boolean> {
    return this.request({ type: 'take', seatId });
  }

  leave(): Promise<boolean> {
    return this.request({ type: 'leave' });
  }

  run(command: BattleCommand): Promise<boolean> {
    return this.request({ type: 'run', command });
  }

  /** For a refusal that is `waivable`. */
  async allowAnyway(): Promise<boolean> {
    const wish = this.refusal?.waivable ? this.refusedWish : null;
    return wish?.type === 'run' && this.request({ ...wish, anyway: true });
  }

  faces(faces: readonly number[]): Promise<boolean> {
    return this.request({ type: 'faces', faces: [...faces] });
  }

  rollForMe(): Promise<boolean> {
    return this.request({ type: 'roll-for-me' });
  }

  /** Takes the `hearsay` of one of the waiting roll's `outcomes` or `passCounts`. */
  say(hearsay: Hearsay): Promise<boolean> {
    return this.request({ type: 'say', hearsay });
  }

  choose(optionId: string): Promise<boolean> {
    return this.request({ type: 'choose', optionId });
  }

  takeBackDie(): Promise<boolean> {
    return this.request({ type: 'take-back-die' });
  }

  cancelRoll(): Promise<boolean> {
    return this.request({ type: 'cancel-roll' });
  }

  takeBack(): Promise<boolean> {
    return this.request({ type: 'take-back' });
  }

  /** Takes a picture file's bytes. `onprogress` is told the share that has arrived. */
  async sendPhoto(bytes: Uint8Array, onprogress?: (share: number) => void): Promise<boolean> {
    if (bytes.length === 0) return this.refuse('That photo is empty.');
    if (bytes.length > MOST_PHOTO_BYTES) return this.refuse(PHOTO_TOO_BIG);
    const count = Math.ceil(bytes.length / PHOTO_PART_BYTES);
    for (let index = 0; index < count; index++) {
      const base64 = toBase64(bytes.subarray(index * PHOTO_PART_BYTES, (index + 1) * PHOTO_PART_BYTES));
      if (!(await this.request({ type: 'photo', index, isLast: index === count - 1, base64 }))) return false;
      onprogress?.((index + 1) / count);
    }
    return true;
  }

  dismissRefusal(): void {
    this.refusal = null;
    this.notify();
  }

  opened(): void {
    this.isOpen = true;
    this.silentBeats = 0;
    this.hasAskedForWhole = false;
    this.askForWhole();
  }

  closed(): void {
    this.isOpen = this.isCurrent = false;
    this.notify();
  }

  receive(text: string): void {
    const message = JSON.parse(text) as LaptopMessage;
    const { scene, serial } = this;
    this.silentBeats = 0;
    if (message.type === 'whole') {
      const isNewer = message.serial > serial || message.scene.moment.run !== scene?.moment.run;
      if (isNewer) this.show(freeze(message.scene, true), message.serial);
    } else if (!scene || !this.isCurrent) this.askForWhole();
    else if (message.type === 'patch' && message.from === serial)
      this.show(applyFittingPatches(scene, message.patches), message.serial);
    else if (message.serial > serial || (message.type === 'pong' && message.run !== scene.moment.run))
      this.askForWhole();
  }

  /** Call it every `HEARTBEAT_MS`. It finds a socket that died without closing, and makes good whatever was lost. */
  beat(): void {
    if (!this.isOpen) return;
    if (++this.silentBeats > MOST_SILENT_BEATS) return this.redial();
    this.hasAskedForWhole = false;
    if (!this.isCurrent) return this.askForWhole();
    this.send({ type: 'ping' });
    if (this.inFlight && this.inFlight.beats++ > 0) this.sendRequest();
  }

  /** For when the page is shown again or the network changes: the laptop has until the next beat to answer. */
  wake(): void {
    if (!this.isOpen) return this.redial();
    this.silentBeats = MOST_SILENT_BEATS;
    this.send({ type: 'ping' });
  }

  private redial(): void {
    this.closed();
    this.line.reconnect();
  }

  private askForWhole(): void {
    if (this.hasAskedForWhole) return;
    this.hasAskedForWhole = true;
    this.send({ type: 'hello', token: this.token });
  }

  private show(scene: Scene, serial: number): void {
    const { inFlight, isCurrent: wasCurrent } = this;
    if (scene.moment.revision !== this.scene?.moment.revision) this.refusal = null;
    this.scene = scene;
    this.serial = serial;
    this.isCurrent = this.isOpen;
    this.hasAskedForWhole = false;
    if (inFlight && scene.reply?.id === inFlight.id) {
      this.inFlight = null;
      this.refusal = scene.reply.refusal;
      this.refusedWish = inFlight.wish;
      inFlight.settle(this.refusal === null);
    } else if (!wasCurrent) this.sendRequest();
    this.notify();
  }

  private async request(wish: Wish): Promise<boolean> {
    const { scene } = this;
    if (this.inFlight) return false;
    if (!scene || !this.isCurrent) return this.refuse('The laptop cannot be reached just now.');
    return new Promise((settle) => {
      this.inFlight = { id: newToken(), against: scene.moment, wish, beats: 0, settle };
      this.dismissRefusal();
      this.sendRequest();
    });
  }

  private sendRequest(): void {
    if (!this.inFlight) return;
    const { id, against, wish } = this.inFlight;
    this.inFlight.beats = 0;
    this.send({ type: 'request', id, against, wish });
  }

  private refuse(reason: string): false {
    this.refusal = { reason, waivable: false };
    this.notify();
    return false;
  }

  private send(message: PhoneMessage): void {
    if (this.isOpen) this.line.send(JSON.stringify(message));
  }

  private notify(): void {
    for (const listener of [...this.listeners]) listener();
  }
}
