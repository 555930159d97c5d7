import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import seedrandom from 'seedrandom';
import { WebSocket } from 'ws';
import { beginTimeline } from '../../src-core/engine/history';
import { Match } from '../../src-core/engine/match';
import { skedaddle } from '../../src-core/games/skedaddle/game';
import type { Battle } from '../../src-core/games/skedaddle/state/battle-state';
import type { FromRelay, ToRelay } from '../../src-core/host/phone-relay';
import { dial } from '../../src-core/phones/dial';
import { linkTo } from '../../src-core/phones/links';
import { Room } from '../../src-core/phones/room';
import { newToken } from '../../src-core/phones/tokens';
import { Relay } from '../../src-main/hosts/phones/relay';
import { asSent } from '../core/phones/hall';
import { tap } from '../core/phones/thumb';
import type { Figure } from './figures';

const STEPS = 2000;
const FAULT_SHARE = 0.05;
const LONGEST_DELAY_MS = 100;
/** Of each pass of the loop, for a phone with nothing to do. */
const NOTE_CHANCE = 0.005;
const STEPS_BETWEEN_CUTS = 50;
/** Far quicker than a real phone's, or the run would be spent waiting for the next one. */
const BEAT_MS = 50;
const STALLED_MS = 30_000;

type Carry = (deliver: () => void) => void;

/** A phone with no page. Each message, either way, goes through `carry`. */
export function dialLink(link: string, carry: Carry = (deliver) => deliver(), opened?: WebSocket[]) {
  const { host, hash, origin } = new URL(link);
  class Socket extends WebSocket {
    constructor(url: string) {
      super(url, { origin });
      opened?.push(this);
    }

    override send(text: string) {
      carry(() => this.readyState === WebSocket.OPEN && super.send(text));
    }

    override emit(name: string, ...rest: unknown[]) {
      if (name !== 'message') return super.emit(name, ...rest);
      carry(() => super.emit(name, ...rest));
      return true;
    }
  }
  return dial(`ws://${host}/socket?token=${hash.slice(1)}`, newToken(), { WebSocket: Socket });
}

/** The real room behind the real relay, counting how often each request changes the game. */
async function openLaptop(battle: Battle) {
  process.env.SIDEWINDER_PHONES_ADDRESS = '127.0.0.1';
  const match = new Match(skedaddle, beginTimeline(battle));
  const plays = new Map<string, number>();
  const tell = (message: ToRelay) => void relay.receive(JSON.stringify(message));
  const room = new Room(match, (connectionId, text) => tell({ type: 'send', connectionId, text }));
  let port = 0;
  const relay = new Relay('out/phone', 0, (json) => {
    const message: FromRelay = JSON.parse(json);
    if (message.type === 'failed') throw new Error(message.message);
    if (message.type === 'listening') port = message.port;
    if (message.type === 'disconnected') room.disconnect(message.connectionId);
    if (message.type === 'connected') {
      room.connect(message.connectionId, 'player');
      tell({ type: 'admit', connectionId: message.connectionId });
    }
    if (message.type !== 'received') return;
    const { timeline, pending } = match;
    room.receive(message.connectionId, message.text);
    const { id } = JSON.parse(message.text);
    if (match.timeline !== timeline || match.pending !== pending) plays.set(id, (plays.get(id) ?? 0) + 1);
  });
  await relay.receive(JSON.stringify({ type: 'listen', address: '127.0.0.1', port: 0 }));
  return { match, room, relay, plays, link: linkTo('127.0.0.1', port, newToken()) };
}

/** The laptop keeps the fight going, and changes who rolls now and then. */
function keepPlaying(match: Match<Battle, unknown>) {
  if (match.pending) return;
  const { figures, chance, turn, result } = match.state;
  const fallen = figures.find(({ status }) => status !== 'standing');
  const dice = turn % 2 === 0 ? 'real' : 'app';
  if (fallen)
    match.run({ type: 'edit-figure', figureId: fallen.id, changes: { status: 'standing', wounds: 0 } });
  else if (result) match.run({ type: 'play-on' });
  else if (chance.dice !== dice) match.run({ type: 'set-options', options: { dice } });
}

export async function phonesOnBadWifi(battle: Battle): Promise<Figure[]> {
  const { match, room, relay, plays, link } = await openLaptop(battle);
  const random = seedrandom('wifi');
  const counts = { messages: 0, faults: 0, done: 0 };
  const carry: Carry = (deliver) => {
    const fault = ['drop', 'delay', 'repeat'][Math.floor(random() / FAULT_SHARE)];
    counts.messages++;
    if (fault) counts.faults++;
    if (!fault || fault === 'repeat') deliver();
    if (fault && fault !== 'drop') setTimeout(deliver, random() * LONGEST_DELAY_MS);
  };
  const sockets: WebSocket[] = [];
  const calls = room.seats.map(({ id }) => ({
    id,
    ...dialLink(link, carry, sockets),
  }));
  const heart = setInterval(() => calls.forEach(({ client }) => client.beat()), BEAT_MS);
  const isCurrent = ({ id, client }) =>
    client.status === 'seated' && !client.isBusy && isDeepStrictEqual(client.view, asSent(match.viewFor(id)));
  try {
    let [nextCut, movedAt, movedTo] = [STEPS_BETWEEN_CUTS, Date.now(), match.timeline];
    while (match.timeline.cursor < STEPS || match.pending) {
      if (match.timeline !== movedTo) [movedAt, movedTo] = [Date.now(), match.timeline];
      if (Date.now() - movedAt > STALLED_MS) throw new Error(`Play stalled at step ${movedTo.cursor}.`);
      keepPlaying(match);
      for (const { id, client } of calls) {
        if (client.status === 'choosing') void client.take(id).then(() => room.grant(id, { byHand: true }));
        const mayTap = match.timeline.cursor < STEPS || client.pendingRoll || client.question;
        if (!mayTap) continue;
        // The rules never refuse a note, so nothing but the room can stop one from being played twice.
        const done =
          tap(client, random)?.done ?? (random() < NOTE_CHANCE && client.run({ type: 'note', text: id }));
        void Promise.resolve(done).then((wasDone) => wasDone && counts.done++);
      }
      if (match.timeline.cursor >= nextCut) {
        nextCut += STEPS_BETWEEN_CUTS;
        const open = sockets.filter(({ readyState }) => readyState === WebSocket.OPEN);
        open[Math.floor(random() * open.length)]?.terminate();
      }
      await sleep(1);
    }
    for (const began = Date.now(); !calls.every(isCurrent) && Date.now() - began < STALLED_MS;) {
      await sleep(BEAT_MS);
      // A tap that was still in the air may have begun a roll.
      if (match.pending) match.dismiss();
    }
    const ofRequests = { unit: 'requests', baseline: plays.size, against: 'those played', aim: 0 };
    return [
      {
        name: `Messages dropped, delayed or repeated in ${match.timeline.cursor} steps, over ${sockets.length} sockets`,
        unit: 'messages',
        value: counts.faults,
        baseline: counts.messages,
        against: 'all',
        aim: null,
      },
      {
        name: 'Phones that did not end on the laptop’s view',
        unit: 'phones',
        value: calls.filter((call) => !isCurrent(call)).length,
        baseline: calls.length,
        against: 'all',
        aim: 0,
      },
      { name: 'Played twice', value: [...plays.values()].filter((count) => count > 1).length, ...ofRequests },
      {
        name: 'Played, less those a phone was told were done',
        value: Math.abs(plays.size - counts.done),
        ...ofRequests,
      },
    ];
  } finally {
    clearInterval(heart);
    for (const { hangUp } of calls) hangUp();
    await relay.stop();
  }
}
