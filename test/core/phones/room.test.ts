import { describe, expect, it } from 'vitest';
import { MOST_PHOTO_BYTES, PHOTO_PART_BYTES } from '../../../src-core/phones/limits';
import { ANSWER_CARDS, holding, rulesWithCards } from '../games/skedaddle/answer-cards';
import { scene, type SceneOptions } from '../games/skedaddle/scene';
import { effect } from '../games/skedaddle/ten-effects';
import { rulesWith } from '../games/skedaddle/with-effects';
import { asSent, Hall, type Phone } from './hall';

const MOVED_ON = 'The game moved on before that arrived. Look again.';

/** The Bandit's card, 7″ from the Deputy, with a phone for each side. */
function standoff(options: SceneOptions = {}, lawHand: string[] = []) {
  const game = holding(scene({ Deputy: [10, 10] }, { Bandit: [18, 10] }, options), lawHand).draw('Bandit');
  const hall = new Hall(game.battle);
  const [law, outlaw] = [hall.seat('side-1'), hall.seat('side-2')];
  return {
    hall,
    law,
    outlaw,
    figure: (name: string) => hall.match.state.figures.find((figure) => figure.name === name),
    moveTo: (x: number) => game.commandFor('Bandit', { type: 'move', waypoints: [{ x, y: 10 }] }),
    place: (name: string, x: number) =>
      ({ type: 'place', pieceId: game.id(name), to: { x, y: 10 } }) as const,
    shot: game.commandFor('Bandit', { type: 'shoot', slot: 0, target: 'Deputy' }),
  };
}

function expectCurrent(hall: Hall, { client }: Phone) {
  expect(client.view).toEqual(asSent(hall.match.viewFor(client.seatId)));
}

const beat = ({ client }: Phone, count: number) => Array.from({ length: count }, () => client.beat());

it('has a seat saved before its phone is told', () => {
  const hall = new Hall(scene({ Deputy: [10, 10] }, { Bandit: [18, 10] }).battle);
  const phone = hall.join();
  const before = phone.heard.length;
  const saves = [];
  hall.room.listen(() => saves.push([hall.room.memory.claims.length, phone.heard.length - before]));
  void phone.client.take('side-1');
  expect([saves, phone.client.seatId]).toEqual([[[1, 0]], 'side-1']);
});

describe('a phone that slept or changed network', () => {
  it('finds its socket dead, and comes back to its seat with the whole current view', () => {
    const { hall, law, moveTo } = standoff();
    const statuses = new Set();
    law.client.listen(() => statuses.add(law.client.status));
    law.isMute = law.isDeaf = true;
    hall.host(moveTo(20));
    hall.host(() => hall.room.shutDoor());
    beat(law, 4);
    expect([...statuses]).toEqual(['reconnecting', 'seated']);
    expect([law.client.seatId, law.client.view.figures[1].position.x]).toEqual(['side-1', 20]);
    expectCurrent(hall, law);
  });

  it('gives the laptop one beat to answer after waking, and keeps a socket that does', () => {
    const { law, outlaw } = standoff();
    const before = [law.connectionId, outlaw.connectionId];
    law.isMute = true;
    for (const phone of [law, outlaw]) {
      phone.client.wake();
      beat(phone, 1);
    }
    expect([law.connectionId === before[0], outlaw.connectionId === before[1]]).toEqual([false, true]);
  });

  it('never overwrites the laptop’s game with what it held', async () => {
    const { hall, outlaw, moveTo, figure } = standoff();
    outlaw.isMute = outlaw.isDeaf = true;
    const tapped = outlaw.client.run(moveTo(20));
    hall.host(moveTo(16));
    const { timeline } = hall.match;
    outlaw.connect();
    expect([await tapped, outlaw.reason, figure('Bandit').position.x]).toEqual([false, MOVED_ON, 16]);
    expect(hall.match.timeline).toBe(timeline);
  });

  it('makes good a lost update at the next one, or the next beat, and ignores an old one', () => {
    const { hall, law, place } = standoff();
    for (const catchUp of [() => hall.host(place('Bandit', 30)), () => beat(law, 1)]) {
      law.isDeaf = true;
      hall.host(place('Deputy', 2 + hall.match.timeline.cursor));
      law.isDeaf = false;
      catchUp();
      expectCurrent(hall, law);
    }
    for (const text of [...law.heard]) law.client.receive(text);
    expectCurrent(hall, law);
  });
});

describe('a command sent twice is played once', () => {
  it('on one socket, and from a double tap', async () => {
    const { hall, outlaw, shot, figure } = standoff({ dice: 'real' });
    outlaw.isDeaf = true;
    const taps = [outlaw.client.run(shot), outlaw.client.run(shot)];
    outlaw.isDeaf = false;
    beat(outlaw, 1);
    expect(await Promise.all(taps)).toEqual([true, false]);
    await outlaw.client.faces([1]);
    outlaw.deliver(outlaw.lastRequest);
    expect(hall.match.pendingRoll.faces).toEqual([1]);
    await outlaw.client.faces([1]);
    expect(figure('Bandit').weapons[0].shotsLeft).toBe(5);
  });

  it('when it was lost on the way, and is sent again', async () => {
    const { hall, outlaw, moveTo } = standoff();
    outlaw.isMute = true;
    const tapped = outlaw.client.run(moveTo(20));
    outlaw.isMute = false;
    beat(outlaw, 2);
    expect([await tapped, hall.match.timeline.cursor]).toEqual([true, 1]);
  });

  it('across a reconnect, even after Undo has made it possible again', async () => {
    const { hall, outlaw, moveTo } = standoff();
    outlaw.isDeaf = true;
    const tapped = outlaw.client.run(moveTo(20));
    hall.host(() => hall.match.undo());
    outlaw.connect();
    outlaw.deliver(outlaw.lastRequest.replace(/"id":"\w+"/, '"id":"forgotten"'));
    expect([await tapped, hall.match.timeline.cursor]).toEqual([true, 0]);
  });

  it('across a restart of the laptop', async () => {
    const { hall, outlaw, shot, figure } = standoff();
    outlaw.isDeaf = true;
    const tapped = outlaw.client.run(shot);
    hall.restart();
    expect([await tapped, outlaw.reason]).toEqual([
      false,
      'The laptop restarted. Check whether that was played.',
    ]);
    expect([hall.match.timeline.cursor, figure('Bandit').weapons[0].shotsLeft]).toEqual([1, 5]);
    expectCurrent(hall, outlaw);
  });
});

describe('a command made against an older view', () => {
  async function afterUnseen(change: (game) => object) {
    const game = standoff();
    game.outlaw.isMute = true;
    const tapped = game.outlaw.client.run(game.shot);
    game.hall.host(change(game));
    game.outlaw.deliver(game.outlaw.lastRequest);
    return [await tapped, game.figure('Bandit').weapons[0].shotsLeft];
  }

  it('is played if it means the same', async () => {
    expect(await afterUnseen(() => ({ type: 'note', text: 'Supper.' }))).toEqual([true, 5]);
  });

  it('is refused if the target has moved, or the laptop has used an action', async () => {
    expect(await afterUnseen(({ place }) => place('Deputy', 8))).toEqual([false, 6]);
    expect(await afterUnseen(({ shot }) => shot)).toEqual([false, 5]);
  });

  it('does not answer a later roll with dice that were meant for an earlier one', async () => {
    const { hall, outlaw, shot } = standoff({ dice: 'real' });
    await outlaw.client.run(shot);
    outlaw.isMute = true;
    const tapped = outlaw.client.faces([8]);
    hall.host(() => hall.match.supplyFaces([8, 8]));
    outlaw.deliver(outlaw.lastRequest);
    expect([await tapped, outlaw.reason, hall.match.pendingRoll.faces]).toEqual([false, MOVED_ON, []]);
  });
});

describe('two players act at once', () => {
  it('turns one card for two taps on Next card, and tells the second why not', async () => {
    const { hall, law, outlaw } = standoff();
    hall.host({ type: 'end-activation' });
    const left = hall.match.state.deck.draw.length;
    outlaw.isMute = true;
    const taps = [outlaw, law].map(({ client }) => client.run({ type: 'draw' }));
    const { timeline } = hall.match;
    outlaw.deliver(outlaw.lastRequest);
    expect([await Promise.all(taps), outlaw.reason, law.reason]).toEqual([
      [false, true],
      MOVED_ON,
      undefined,
    ]);
    expect(hall.match.timeline).toBe(timeline);
    expect(hall.match.state.deck.draw).toHaveLength(left - 1);
  });

  it('gives a seat to the first who asks', async () => {
    const hall = new Hall(scene({ Deputy: [10, 10] }, { Bandit: [18, 10] }).battle);
    const [first, second] = [hall.seat('side-1'), hall.seat('side-1')];
    expect([first.client.status, second.client.status, second.client.view]).toEqual([
      'seated',
      'choosing',
      null,
    ]);
    expect(second.reason).toBe('That seat is taken. The laptop can free it.');
  });
});

describe('a seat', () => {
  it('plays only its own figures, and its refusal goes to it alone', async () => {
    const { hall, law, outlaw, shot } = standoff();
    const heard = outlaw.heard.length;
    await law.client.run(shot);
    expect([law.reason, hall.match.refusal]).toEqual(['That is not one of your characters.', null]);
    expect(outlaw.heard).toHaveLength(heard);
  });

  it('is needed to play or send a photo, and a watcher can have none', async () => {
    const { hall, outlaw, shot } = standoff();
    const [stranger, watcher] = [hall.join(), hall.join('watcher', outlaw.token)];
    for (const { client } of [stranger, watcher])
      expect([await client.run(shot), await client.sendPhoto(new Uint8Array(9))]).toEqual([false, false]);
    expect([watcher.client.status, watcher.client.seatId, hall.room.watcherCount]).toEqual([
      'watching',
      null,
      1,
    ]);
    hall.host(shot);
    expectCurrent(hall, watcher);
  });

  it('changes nothing with what is no message, or no command', async () => {
    const { hall, outlaw } = standoff();
    const { timeline } = hall.match;
    for (const text of ['', '{', 'null', '[]', '{"type":"whole"}', '{"type":"hello","token":"short"}'])
      outlaw.deliver(text);
    for (const command of [null, 'draw', { type: 'move' }, { type: 'constructor' }]) {
      await outlaw.client.run(command);
      expect(outlaw.reason).toBe('That is not a command of this game.');
    }
    await outlaw.client.faces([1.5]);
    expect(outlaw.reason).toBe('The laptop did not understand that.');
    expect(hall.match.timeline).toBe(timeline);
  });

  it('is offered its own roll’s outcomes, and nobody else is', async () => {
    const { law, outlaw, shot, figure } = standoff({ dice: 'real' });
    await outlaw.client.run(shot);
    expect(law.client.pendingRoll).toMatchObject({ isYours: false, outcomes: [], passCounts: [] });
    const { outcomes, passCounts } = outlaw.client.pendingRoll;
    expect(passCounts.map(({ passes }) => passes)).toEqual([0, 1, 2]);
    const { hearsay } = outcomes.find(({ name }) => name === 'Wounded');
    expect([await law.client.say(hearsay), await law.client.cancelRoll()]).toEqual([false, false]);
    await outlaw.client.say(hearsay);
    expect([figure('Deputy').wounds, law.client.pendingRoll]).toEqual([1, null]);
  });

  it('takes back a die, and cancels its roll', async () => {
    const { hall, outlaw, shot } = standoff({ dice: 'real' });
    await outlaw.client.run(shot);
    await outlaw.client.faces([3]);
    await outlaw.client.takeBackDie();
    expect(outlaw.client.pendingRoll.faces).toEqual([]);
    await outlaw.client.cancelRoll();
    expect([hall.match.pending, hall.match.timeline.cursor]).toEqual([null, 0]);
  });

  it('cannot put a card back by cancelling the roll that it set off', async () => {
    const nerves = effect({ when: 'activation-starts', do: [{ kind: 'hit', hits: 1 }] });
    const rules = rulesWith({ traits: { Nerves: nerves } });
    const [Deputy, Bandit] = [10, 18].map((x) => ({ at: [x, 10], traits: ['Nerves'] }));
    const { client } = new Hall(scene({ Deputy }, { Bandit }, { rules, dice: 'real' }).battle).seat('side-1');
    for (let card = 0; card < 3 && !client.pendingRoll; card++) await client.run({ type: 'draw' });
    expect([client.pendingRoll.isYours, await client.cancelRoll()]).toEqual([true, false]);
  });

  it('is offered its answer card in private, on the table as it stands in mid-step', async () => {
    const { law, outlaw, moveTo } = standoff({ rules: rulesWithCards(ANSWER_CARDS[0]) }, ['Ambush#1']);
    await outlaw.client.run(moveTo(17));
    const offersIt = ({ client }: Phone) => client.question.options.some(({ id }) => id === 'card/Ambush');
    expect([offersIt(law), offersIt(outlaw), outlaw.client.question.isYours]).toEqual([true, false, false]);
    expect(law.client.view.figures[1].position.x).toBe(17);
    expect([await outlaw.client.choose('pass'), await law.client.choose('pass')]).toEqual([false, true]);
    await outlaw.client.takeBack();
    expect(outlaw.reason).toBe('Another player has answered that. The laptop can undo it.');
  });
});

describe('taking back', () => {
  it('undoes the seat’s own last step, and no more', async () => {
    const { law, outlaw, moveTo, figure } = standoff();
    await outlaw.client.run(moveTo(20));
    await outlaw.client.run(moveTo(22));
    expect([law.client.takeBackLabel, await law.client.takeBack()]).toEqual([null, false]);
    expect(outlaw.client.takeBackLabel).not.toBeNull();
    expect([await outlaw.client.takeBack(), await outlaw.client.takeBack()]).toEqual([true, false]);
    expect(figure('Bandit').position.x).toBe(20);
  });

  it('undoes real dice', async () => {
    const { outlaw, shot, figure } = standoff({ dice: 'real' });
    await outlaw.client.run(shot);
    await outlaw.client.faces([2, 2]);
    expect([await outlaw.client.takeBack(), figure('Bandit').weapons[0].shotsLeft]).toEqual([true, 6]);
  });

  it('never undoes the laptop’s step', async () => {
    const { hall, outlaw, moveTo, place } = standoff();
    await outlaw.client.run(moveTo(20));
    hall.host(place('Deputy', 8));
    expect([await outlaw.client.takeBack(), hall.match.timeline.cursor]).toEqual([false, 2]);
  });

  it.each(['shoot', 'draw', 'trade-for-special'])('gives no free look at what is next: %s', async (type) => {
    const { outlaw, shot } = standoff();
    expect(await outlaw.client.run(type === 'shoot' ? shot : { type })).toBe(true);
    await outlaw.client.takeBack();
    expect(outlaw.reason).toBe('That showed a card or the app’s dice. The laptop can undo it.');
  });
});

describe('the laptop', () => {
  it('frees a seat, whose phone then sees nothing, and shuts the door', async () => {
    const { hall, law } = standoff();
    hall.host(() => hall.room.freeSeat('side-1'));
    expect([law.client.status, law.client.view, law.client.log]).toEqual(['choosing', null, []]);
    hall.host(() => hall.room.shutDoor());
    expect([await law.client.take('side-1'), law.client.status, law.client.seats]).toEqual([
      false,
      'shut',
      [],
    ]);
    hall.host(() => hall.room.shutDoor(false));
    expect(await law.client.take('side-1')).toBe(true);
  });

  it('keeps by-hand and Allow anyway until it grants them, and only to that phone', async () => {
    const { hall, outlaw, place, moveTo, figure } = standoff();
    const tryBoth = async () => {
      const placed = await outlaw.client.run(place('Deputy', 8));
      await outlaw.client.run(moveTo(45));
      return [placed, await outlaw.client.allowAnyway()];
    };
    expect(await tryBoth()).toEqual([false, false]);
    outlaw.deliver(
      outlaw.lastRequest.replace(/"id":"\w+"/, '"id":"2"').replace('"run",', '"run","anyway":true,'),
    );
    expect(figure('Bandit').position.x).toBe(18);
    hall.host(() => hall.room.grant('side-2', { byHand: true, allowAnyway: true }));
    expect([await tryBoth(), figure('Bandit').position.x]).toEqual([[true, true], 45]);
    await outlaw.client.leave();
    expect(hall.seat('side-2').client.grants).toEqual({});
  });

  it('knows who is here, and seats everyone again after a restart', () => {
    const { hall, law, outlaw } = standoff();
    hall.room.grant('side-2', { byHand: true });
    hall.room.shutDoor();
    hall.room.disconnect(law.connectionId);
    expect(hall.room.seats.map(({ phone }) => phone)).toEqual(['away', 'here']);
    hall.restart();
    expect([law.client.seatId, outlaw.client.grants]).toEqual(['side-1', { byHand: true }]);
    expect(hall.join().client.status).toBe('shut');
  });

  it('follows seats that come and go, and never hands a new player to an old phone', async () => {
    const { hall, law } = standoff();
    const add = (name: string) => hall.host({ type: 'add-player', name, sideId: 'side-1' });
    add('Ann');
    expect([law.client.status, law.client.seats.map(({ name }) => name)]).toEqual([
      'choosing',
      ['Ann', 'Outlaws'],
    ]);
    const playerId = law.client.seats[0].id;
    await law.client.take(playerId);
    hall.host({ type: 'rename-player', playerId, name: 'Annie' });
    expect(law.client.seatId).toBe(playerId);
    hall.host(() => [1, 2].forEach(() => hall.match.undo()));
    expect(law.client.view).toBeNull();
    hall.host(() => hall.match.redo());
    expect(law.client.seatId).toBe(playerId);
    hall.host(() => hall.match.undo());
    add('Bob');
    expect([law.client.seatId, law.client.seats[0]]).toEqual([
      null,
      { id: playerId, name: 'Bob', isTaken: false },
    ]);
  });

  it.each(['side-1', 'side-2'])(
    'never hands an old phone a namesake who joins %s after Undo',
    async (sideId) => {
      const { hall, law } = standoff();
      hall.host({ type: 'add-player', name: 'Ann', sideId: 'side-1' });
      const playerId = hall.match.state.players[0].id;
      await law.client.take(playerId);
      hall.host(() => hall.match.undo());
      hall.restart();
      const heardBefore = law.heard.length;
      hall.host({ type: 'add-player', name: 'Ann', sideId });
      expect(law.client.seats).toContainEqual({ id: playerId, name: 'Ann', isTaken: false });
      expect([law.client.seatId, law.client.view]).toEqual([null, null]);
      expect(law.heard.slice(heardBefore).join()).not.toContain('specials');
    },
  );

  it('takes a seat that is given to the computer from its phone, until Undo', () => {
    const { hall, law } = standoff();
    hall.host({ type: 'set-computer', seatId: 'side-1', skill: 'gunhand' });
    expect([law.client.view, law.client.seats.map(({ id }) => id)]).toEqual([null, ['side-2']]);
    hall.host(() => hall.match.undo());
    expect(law.client.seatId).toBe('side-1');
  });

  it('frees a remembered seat that is now on another side, as after restoring a backup', async () => {
    const { hall, law } = standoff();
    hall.host({ type: 'add-player', name: 'Ann', sideId: 'side-2' });
    const backup = hall.match.timeline;
    hall.host(() => hall.match.undo());
    hall.host({ type: 'add-player', name: 'Ann', sideId: 'side-1' });
    await law.client.take(backup.state.players[0].id);
    expect(law.client.status).toBe('seated');
    hall.restart(backup);
    expect(law.client.status).toBe('choosing');
  });
});

describe('a photo', () => {
  it('arrives whole and once, through a reconnect', async () => {
    const { hall, law } = standoff();
    const bytes = new Uint8Array(PHOTO_PART_BYTES * 2 + 7).map((_, at) => at % 251);
    law.isDeaf = true;
    const sent = law.client.sendPhoto(bytes);
    law.connect();
    expect(await sent).toBe(true);
    law.deliver(law.lastRequest);
    expect(hall.photos.map(({ from }) => from.name)).toEqual(['Lawmen']);
    expect(Buffer.compare(hall.photos[0].bytes, bytes)).toBe(0);
  });

  it('is refused past the limit, by the phone and by the laptop', async () => {
    const { hall, law } = standoff();
    await law.client.sendPhoto(new Uint8Array(MOST_PHOTO_BYTES + 1));
    expect(law.reason).toBe('That photo is over 12 MB.');
    const base64 = Buffer.alloc(PHOTO_PART_BYTES).toString('base64');
    const count = Math.floor(MOST_PHOTO_BYTES / PHOTO_PART_BYTES) + 1;
    for (let index = 0; index < count; index++) {
      const wish = { type: 'photo', index, isLast: index === count - 1, base64 };
      law.deliver(
        JSON.stringify({ type: 'request', id: `${index}`, against: { run: 'any', revision: 0 }, wish }),
      );
    }
    expect([hall.photos, law.heard.at(-1)]).toEqual([[], expect.stringContaining('over 12 MB')]);
  });
});
