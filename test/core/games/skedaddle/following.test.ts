import { describe, expect, it } from 'vitest';
import type { Sighting } from '../../../../src-core/camera/sighting';
import { Match } from '../../../../src-core/engine/match';
import { conditionsOf } from '../../../../src-core/games/skedaddle/flow/reminders';
import { Following } from '../../../../src-core/games/skedaddle/following';
import { lastStepOfPlay } from '../../../../src-core/games/skedaddle/flow/past-steps';
import { skedaddle } from '../../../../src-core/games/skedaddle/game';
import { WATCHER } from '../../../../src-core/engine/seats';
import { phraseText } from '../../../../src-core/geometry/phrase';
import { mainStreet } from './main-street';
import { point, type Scene, scene, type Spot } from './scene';

/** A scene under the camera. As on the screen, `Following` catches up after whatever the players do. */
function watched(game: Scene) {
  const match = new Match(skedaddle, game.timeline);
  const following = new Following({ match, run: (command, options) => match.run(command, options) });
  const start = match.timeline.cursor;
  following.table();
  const figure = (name: string) => match.state.figures.find((one) => one.name === name)!;
  const see = (moves: Record<string, Spot>, rest: Partial<Sighting> = {}) => {
    const moved = Object.entries(moves).map(([name, to]) => ({ id: game.id(name), to: point(to) }));
    following.see({ moved, gone: [], laidDown: [], doubts: [], ...rest });
  };
  return {
    match,
    following,
    figure,
    see,
    id: (name: string) => game.id(name),
    at: (name: string) => Object.values(figure(name).position).map((inches) => Number(inches.toFixed(2))),
    steps: () => match.timeline.entries.slice(start, match.timeline.cursor).map(({ label }) => label),
    actionsLeft: () => match.state.activation?.actionsLeft,
    objections: () => following.objections.map((objection) => phraseText(objection)),
    players(act: () => unknown) {
      act();
      following.catchUp();
      following.table();
    },
  };
}

// The Deputy has two actions and a Move of 6″. Bases are 1″ across.
const street = (options = {}) => scene({ Deputy: [10, 10] }, { Thug: [30, 10], Bandit: [30, 20] }, options);
const acting = (options = {}) => watched(street(options).draw('Deputy'));

describe('the acting figure', () => {
  it.each([
    [15, 1, []],
    [16.3, 1, []],
    [16.5, 0, []],
    [22.3, 0, []],
    [23, 0, ['That is 13.0″; Deputy can move 12″.']],
  ])('moved from 10″ to %s″ stands there, with %s actions left', (x, actionsLeft, objections) => {
    const table = acting();
    table.see({ Deputy: [x, 10] });
    expect([table.at('Deputy'), table.actionsLeft(), table.objections()]).toEqual([
      [x, 10],
      actionsLeft,
      objections,
    ]);
    expect(table.match.refusal).toBeNull();
  });

  it('spends nothing on a nudge, and a shift within the error is no step', () => {
    const table = acting();
    table.see({ Deputy: [10.2, 10] });
    table.see({ Deputy: [10.4, 10] });
    expect([table.steps(), table.actionsLeft()]).toEqual([['By camera: Deputy is moved 0.4″'], 2]);
  });

  it('goes round a building, and may turn out to be on its roof', () => {
    const saloon = mainStreet().layout.terrain.find(({ name }) => name === 'Saloon')!;
    const { x, y } = saloon.centre;
    const half = saloon.widthInches / 2;
    const start = () =>
      watched(scene({ Deputy: [x - half - 1, y] }, { Thug: [40, 40] }, mainStreet()).draw('Deputy'));
    const round = start();
    round.see({ Deputy: [x + half + 1, y] });
    const told = round.match.timeline.entries.at(-1)!.events;
    expect(told[0].data.via.length).toBeGreaterThan(1);
    expect(told.map(({ text }) => text).join()).not.toContain('Crosses');

    const up = start();
    up.see({ Deputy: [x - half + 1, y] });
    expect(up.following.roofOffer?.buildingName).toBe('the Saloon');
    up.following.takeRoof();
    // 2″ along and 3″ up.
    expect([up.steps(), up.figure('Deputy').elevationInches]).toEqual([['Deputy moves 5.0″'], 3]);
  });

  it('put down and moved on continues its Move, even its last', () => {
    const table = acting();
    table.see({ Deputy: [13, 10] });
    table.see({ Deputy: [13, 13] });
    expect(table.actionsLeft()).toBe(1);
    table.see({ Deputy: [13, 17] });
    table.see({ Deputy: [13, 19] });
    expect([table.steps().at(-1), table.objections()]).toEqual(['Deputy moves on 2.0″', []]);
    table.see({ Deputy: [13, 20] });
    expect(table.objections()).toEqual(['That is 1.0″ more; Deputy had 0″ left.']);
  });

  it('is moved though shocked, and that is pointed out until play goes on', () => {
    const table = watched(street().draw('Deputy').edit('Deputy', { shocked: true }));
    table.see({ Deputy: [13, 10] });
    expect([table.at('Deputy'), table.objections()]).toEqual([
      [13, 10],
      ['Deputy is shocked and can only Recover.'],
    ]);
    table.players(() => table.match.run({ type: 'end-activation' }));
    expect(table.objections()).toEqual([]);
  });

  it('does not make again a move that was entered by hand', () => {
    const table = acting();
    table.players(() =>
      table.match.run({ type: 'move', figureId: table.id('Deputy'), waypoints: [point([16, 10])] }),
    );
    table.see({ Deputy: [16, 11] });
    expect([table.at('Deputy'), table.actionsLeft()]).toEqual([[16, 11], 1]);
    table.see({ Deputy: [16, 12] });
    expect(table.steps().at(-1)).toBe('Deputy moves 1.0″');
  });

  it('stays where Undo puts it, and moving the miniature back is no step', () => {
    const table = acting();
    table.see({ Deputy: [15, 10] });
    table.players(() => table.match.undo());
    table.see({ Deputy: [10.1, 10] });
    expect([table.at('Deputy'), table.steps(), table.actionsLeft()]).toEqual([[10, 10], [], 2]);
  });
});

describe('contact', () => {
  const facing = (x: number) =>
    watched(scene({ Deputy: [10, 10] }, { Thug: [x, 10] }, { dice: 'real' }).draw('Deputy'));
  const charge = (table) => {
    const [{ id, fight }] = table.following.charges;
    table.players(() => table.match.run({ type: 'charge', figureId: id, ...fight }));
    table.players(() => table.match.supplyFaces([1, 1]));
  };

  it('offers the Charge, which ends where the miniature is', () => {
    const table = facing(14);
    table.see({ Deputy: [14, 11.2] });
    expect(table.steps()).toEqual([]);
    charge(table);
    expect([table.steps(), table.at('Deputy')]).toEqual([['Deputy charges Thug'], [14, 11]]);
    expect(table.following.charges).toEqual([]);
  });

  it('allows a Charge of 6.2″', () => {
    const table = facing(17.2);
    table.see({ Deputy: [16.2, 10] });
    charge(table);
    expect(table.steps()).toEqual(['Deputy charges Thug']);
  });

  it('is a Move and then a Charge from 10″ away', () => {
    const table = facing(21);
    table.see({ Deputy: [20, 10] });
    charge(table);
    expect(table.steps()).toEqual(['Deputy moves 6.0″', 'Deputy charges Thug']);
  });

  it('is recorded and pointed out from 14″ away', () => {
    const table = facing(25);
    table.see({ Deputy: [24, 10] });
    expect(table.objections()).toEqual([
      'That is 14.0″; Deputy can move 12″.',
      'Only a Charge moves into contact with Thug.',
    ]);
  });

  it('is forgotten with the card, on Undo', () => {
    const table = facing(14);
    table.see({ Deputy: [13, 10] });
    table.players(() => table.match.undo());
    expect([table.at('Deputy'), table.match.timeline.cursor, table.following.charges]).toEqual([
      [10, 10],
      0,
      [],
    ]);
  });

  it('still moves the token if no Charge is fought', () => {
    const table = facing(14);
    table.see({ Deputy: [12.9, 10] });
    table.players(() => table.match.run({ type: 'end-activation' }));
    expect([table.at('Deputy'), table.match.state.melees.length]).toEqual([[13, 10], 1]);
  });
});

describe('with real dice', () => {
  const bySnake = () => acting({ dice: 'real', snakes: [[21, 11.5]] });

  it('a snake strikes once, and what is seen meanwhile waits', () => {
    const table = bySnake();
    table.see({ Deputy: [20, 10] });
    expect(table.match.pendingRoll?.request.purpose).toContain('Rattlesnake');
    table.see({ Thug: [30, 13] });
    expect([table.steps(), table.following.waitingIds]).toEqual([[], [table.id('Thug')]]);
    table.players(() => table.match.supplyFaces([1]));
    expect(lastStepOfPlay(table.match.timeline)?.label).toBe('Deputy moves 10.0″');
    table.see({ Deputy: [21, 10] });
    expect(table.steps()).toEqual([
      'Deputy moves 10.0″',
      'By camera: Thug is moved 3.0″',
      'Deputy moves on 1.0″',
    ]);
  });

  it('a move whose roll is called off becomes a question', () => {
    const table = bySnake();
    table.see({ Deputy: [20, 10] });
    table.players(() => table.match.dismiss());
    expect(table.following.doubts).toMatchObject([[{ id: table.id('Deputy'), to: point([20, 10]) }]]);
  });
});

describe('other pieces', () => {
  it('are placed, as everybody is before the first card', () => {
    const table = watched(street());
    table.see({ Deputy: [10, 30], Thug: [33, 14] });
    expect(table.steps()).toEqual(['By camera: Deputy is moved 20.0″', 'By camera: Thug is moved 5.0″']);
  });

  it('take a commander’s orders together, and one too many is pointed out', () => {
    const posse = {
      Sheriff: { at: [10, 10], traits: ['Command 2'] },
      Deputy: [12, 10],
      Kid: { at: [10, 12], type: 'Deputy' },
      Doc: { at: [8, 10], type: 'Deputy' },
    };
    const table = watched(
      scene(posse, { Thug: [40, 40] })
        .draw('Sheriff')
        .play({ type: 'command' }),
    );
    expect(table.following.table().expected).toEqual(['Deputy', 'Kid', 'Doc'].map(table.id));
    table.see({ Deputy: [17, 10], Kid: [10, 16], Doc: [5, 10] });
    expect(table.steps()).toEqual(['Deputy moves 5.0″', 'Kid moves 4.0″', 'By camera: Doc is moved 3.0″']);
    expect(table.objections()).toEqual(['Sheriff has given all 2 orders of Command 2.']);
  });

  it('a figure put on a horse mounts, and the two then ride in one step', () => {
    const table = acting({ horses: [[11.5, 10]] });
    const horseId = table.match.state.horses[0].id;
    table.see({ Deputy: [11.6, 10] });
    expect(table.following.table().pieces[0].carriedBy).toBe(horseId);
    table.see({ Deputy: [11.5, 18], [horseId]: [11.5, 18] });
    expect(table.steps()).toEqual(['Deputy mounts Horse', 'Deputy rides 8.0″']);
  });
});

describe('a figure that is laid down or taken off', () => {
  it('says nothing if it is dead or shocked, and the dead are known until cleared away', () => {
    const table = watched(street().edit('Bandit', { shocked: true }));
    table.players(() =>
      table.match.run({ type: 'edit-figure', figureId: table.id('Thug'), changes: { status: 'dead' } }),
    );
    expect(table.following.table().pieces).toHaveLength(3);
    table.see({}, { gone: [table.id('Thug')], laidDown: [table.id('Bandit')] });
    expect([table.steps().length, table.following.table().pieces.length]).toEqual([1, 2]);
  });

  it.each(['gone', 'laidDown'])('lives on when %s, marked for all to see, and is found again', (how) => {
    const table = acting();
    table.see({}, { [how]: [table.id('Thug')] });
    expect(conditionsOf(table.match.viewFor(WATCHER), table.figure('Thug'))).toEqual(['off camera']);
    expect(table.following.table().pieces[1].isOutOfSight).toBe(true);
    table.see({ Thug: [30, 14] });
    expect(table.steps()).toEqual(['Thug is out of the camera’s sight', 'The camera finds Thug again']);
    expect([table.at('Thug'), conditionsOf(table.match.state, table.figure('Thug'))]).toEqual([[30, 14], []]);
  });
});

describe('a doubt', () => {
  function doubting() {
    const table = acting();
    const guesses = ['Deputy', 'Thug'].map((name) => ({ id: table.id(name), to: point([14, 10]) }));
    table.see({}, { doubts: [{ guesses }] });
    return table;
  }

  it('blocks nothing, and its answer is a Move', () => {
    const table = doubting();
    table.see({ Bandit: [30, 22] });
    const [doubt] = table.following.doubts;
    table.following.answer(doubt, doubt[0]);
    expect([table.steps(), table.following.doubts]).toEqual([
      ['By camera: Bandit is moved 2.0″', 'Deputy moves 4.0″'],
      [],
    ]);
  });

  it('is answered by dragging a token there', () => {
    const table = doubting();
    table.players(() => table.match.run({ type: 'place', pieceId: table.id('Thug'), to: point([14.5, 10]) }));
    expect(table.following.doubts).toEqual([]);
  });
});
