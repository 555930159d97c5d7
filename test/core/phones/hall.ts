import { Match } from '../../../src-core/engine/match';
import { beginTimeline, type Timeline } from '../../../src-core/engine/history';
import { skedaddle } from '../../../src-core/games/skedaddle/game';
import type { Battle } from '../../../src-core/games/skedaddle/state/battle-state';
import { PhoneClient } from '../../../src-core/phones/phone-client';
import type { Role } from '../../../src-core/phones/protocol';
import { Room } from '../../../src-core/phones/room';
import { newToken } from '../../../src-core/phones/tokens';

export const asSent = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

/** A client on a wire that a test can hold up or cut, either way. */
export class Phone {
  readonly client: PhoneClient;
  readonly said: string[] = [];
  readonly heard: string[] = [];
  connectionId = '';
  /** What it says goes nowhere. */
  isMute = false;
  isDeaf = false;

  constructor(
    private readonly hall: Hall,
    private readonly role: Role,
    readonly token = newToken(),
  ) {
    const send = (text: string) => {
      this.said.push(text);
      if (!this.isMute) this.deliver(text);
    };
    this.client = new PhoneClient({ send, reconnect: () => this.connect() }, token);
  }

  get reason() {
    return this.client.refusal?.reason;
  }

  get lastRequest(): string {
    return this.said.findLast((text) => text.includes('"request"'));
  }

  deliver(text: string) {
    this.hall.room.receive(this.connectionId, text);
    this.hall.drain();
  }

  /** The laptop is not told that the old socket has gone. */
  connect() {
    this.isMute = this.isDeaf = false;
    this.connectionId = newToken();
    this.hall.room.connect(this.connectionId, this.role);
    this.client.closed();
    this.client.opened();
  }
}

/** A laptop and its phones, with no sockets. */
export class Hall {
  match: Match<Battle, unknown, Battle>;
  room: Room;
  readonly phones: Phone[] = [];
  readonly photos = [];
  private readonly inTheAir: [Phone, string][] = [];

  constructor(
    battle: Battle,
    private readonly game = skedaddle,
  ) {
    this.open(beginTimeline(battle));
  }

  join(role: Role = 'player', token?: string): Phone {
    const phone = new Phone(this, role, token);
    this.phones.push(phone);
    phone.connect();
    return phone;
  }

  seat(seatId: string): Phone {
    const phone = this.join();
    void phone.client.take(seatId);
    return phone;
  }

  /** Does something on the laptop, and lets the phones hear of it. */
  host(deed: object | (() => void)) {
    if (typeof deed === 'function') deed();
    else this.match.run(deed);
    this.drain();
  }

  /** From nothing but what is stored. */
  restart(timeline = this.match.timeline) {
    const { memory } = this.room;
    this.room.close();
    this.open(asSent(timeline), asSent(memory));
    for (const phone of this.phones) phone.connect();
  }

  drain() {
    for (let next; (next = this.inTheAir.shift());) next[0].client.receive(next[1]);
  }

  private open(timeline: Timeline<Battle>, memory?) {
    this.match = new Match(this.game, timeline);
    const send = (connectionId: string, text: string) => {
      const phone = this.phones.find((one) => one.connectionId === connectionId);
      phone?.heard.push(text);
      if (phone && !phone.isDeaf) this.inTheAir.push([phone, text]);
    };
    this.room = new Room(this.match, send, { memory, onphoto: (photo) => this.photos.push(photo) });
  }
}
