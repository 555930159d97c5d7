import { produce } from 'immer';
import { describe, expect, it } from 'vitest';
import { undo } from '../../../../src-core/engine/history';
import { Match } from '../../../../src-core/engine/match';
import { HOST_ONLY } from '../../../../src-core/engine/seats';
import { skedaddle } from '../../../../src-core/games/skedaddle/game';
import { openGround } from '../../../../src-core/games/skedaddle/rules/ready-town';
import { battleSchema } from '../../../../src-core/games/skedaddle/state/battle-integrity';
import { actingPlayer } from '../../../../src-core/games/skedaddle/state/players';
import { createBattle, whyNotSetUp } from '../../../../src-core/games/skedaddle/turn/setup';
import { ANSWER_CARDS, rulesWithCards } from './answer-cards';
import { houseRules, scene, type Scene, type SceneOptions, sheetOf } from './scene';
import { effect, TEN_EFFECTS } from './ten-effects';
import { rulesWith } from './with-effects';

const idOf = ({ battle }: Scene, name: string) => battle.players.find((player) => player.name === name).id;
const ownerOf = (game: Scene, name: string) =>
  game.battle.players.find(({ id }) => id === game.figure(name).playerId)?.name;
const handSizes = ({ battle }: Scene) => battle.players.map(({ hand }) => hand?.length);
const mayGive = ({ battle }: Scene, command) =>
  skedaddle.seats(battle).flatMap(({ id, name }) => (skedaddle.whyNotSeat(battle, id, command) ? [] : name));

/** Ann has the Sheriff and the Soldier, and Bo the Deputy. The Outlaws have no named player. */
function club(options: SceneOptions = {}, deputy = {}) {
  const lawmen = { Sheriff: [10, 14], Deputy: { at: [10, 10], ...deputy }, Soldier: [10, 40] };
  const game = scene(lawmen, { Bandit: [18, 10], Thug: [40, 40] }, options);
  return game
    .play({ type: 'add-player', name: 'Ann', sideId: 'side-1' })
    .play({ type: 'add-player', name: 'Bo', sideId: 'side-1', figureIds: [game.id('Deputy')] });
}

/** Ann and Bo each hold exactly these, and the Outlaws nothing. */
function holding(game: Scene, ...hands: string[][]) {
  game.play({ type: 'set-hands', perPlayer: true });
  const state = produce(game.battle, ({ players, sides: [lawmen, outlaws] }) => {
    const cards = [...lawmen.specials.draw, ...players.flatMap(({ hand }) => hand)];
    lawmen.specials.draw = cards.filter((id) => !hands.flat().includes(id));
    players.forEach((player, index) => (player.hand = hands[index] ?? []));
    outlaws.specials.draw.push(...outlaws.specials.hand.splice(0));
  });
  game.timeline = { ...game.timeline, state };
  return game;
}

const drawJoker = (game: Scene) => game.play({ type: 'draw', cardId: 'side-1-joker#1' });

describe('seats', () => {
  it('are a side’s players, or the side that has none', () => {
    const game = club();
    expect(skedaddle.seats(game.battle).map(({ name }) => name)).toEqual(['Ann', 'Bo', 'Outlaws']);
    expect(game.log).toEqual(['Bo sits down with Lawmen.', 'Bo plays Deputy.']);
    expect(['Sheriff', 'Deputy', 'Soldier'].map((name) => ownerOf(game, name))).toEqual(['Ann', 'Bo', 'Ann']);
  });

  it('play their own figures, and wait for a team-mate to finish', () => {
    const game = club().draw('Deputy');
    expect([actingPlayer(game.battle).name, game.log.at(-1)]).toEqual([
      'Bo',
      expect.stringMatching(/^Drawn: K[♠♣], Deputy \(Bo\)\.$/),
    ]);
    for (const command of [
      game.commandFor('Deputy', { type: 'hide' }),
      { type: 'end-activation' },
      { type: 'draw' },
    ])
      expect(mayGive(game, command)).toEqual(['Bo']);
    expect(skedaddle.whyNotSeat(game.battle, idOf(game, 'Ann'), { type: 'draw' })).toBe(
      'Bo is still acting.',
    );
  });

  it('carry out a team-mate’s orders themselves', () => {
    const game = club()
      .edit('Sheriff', { traits: ['Command 2'] })
      .draw('Sheriff')
      .play({ type: 'command' });
    const move = game.commandFor('Deputy', { type: 'move', waypoints: [{ x: 11, y: 10 }] });
    expect([mayGive(game, move), mayGive(game, { type: 'end-activation' })]).toEqual([['Bo'], ['Ann']]);
    expect(new Match(skedaddle, game.timeline).runFor(idOf(game, 'Bo'), move).outcome).toBe('done');
  });

  it('stop at twelve, each with a name of its own', () => {
    const game = club();
    const join = (name: string) => ({ type: 'add-player', name, sideId: 'side-2' });
    expect(game.refusal(join(' ann '))).toBe('There is already a player called Ann.');
    expect(game.refusal(join(' '))).toBe('A name has 1 to 200 characters.');
    for (const name of 'CDEFGHIJKL') game.play(join(name));
    expect(game.refusal(join('M'))).toBe('A battle has at most 12 players.');
  });

  it('cannot be given an enemy, in play or in a file', () => {
    const game = club();
    expect(
      game.refusal({ type: 'assign-figures', playerId: idOf(game, 'Bo'), figureIds: [game.id('Thug')] }),
    ).toBe('Thug is not on Bo’s side.');
    const damaged = produce(game.battle, ({ figures }) => void (figures[3].playerId = idOf(game, 'Bo')));
    expect(battleSchema.safeParse(damaged).error.issues[0].path).toEqual(['figures', 3, 'playerId']);
  });

  it('can be filled from the start', () => {
    const posse = ['Sheriff', 'Deputy', 'Soldier'].map((type) => sheetOf(type));
    const sides = [
      { name: 'Lawmen', allegiance: 'lawman', posse, players: ['Ann', 'Bo'] },
      { name: 'Outlaws', allegiance: 'outlaw', posse },
    ];
    const setup = { title: 'Club', seed: '', layout: openGround(48, 48), sides, handsPerPlayer: true };
    const { figures, players } = battleSchema.parse(createBattle(houseRules, setup));
    expect(figures.slice(0, 4).map(({ playerId }) => playerId)).toEqual([
      players[0].id,
      players[1].id,
      players[0].id,
      undefined,
    ]);
    expect(players.map(({ hand }) => hand.length)).toEqual([1, 1]);
    expect(whyNotSetUp({ ...setup, sides: [sides[0], sides[0]] })).toBe(
      'There is already a player called Ann.',
    );
  });

  it('leave no trace in a battle that has none', () => {
    const game = drawJoker(scene({ Deputy: [10, 10] }, { Bandit: [18, 10] }));
    expect(JSON.stringify([{ ...game.battle, rules: null }, game.events])).not.toMatch(
      /player|alliance|drawnFor/i,
    );
  });
});

describe('a leaver', () => {
  it('passes figures and hand to a team-mate, until it is undone', () => {
    const game = holding(club(), [], ['dead-eye#1']).draw('Deputy');
    const before = game.battle;
    game.play({ type: 'remove-player', playerId: idOf(game, 'Bo') });
    expect(game.log).toEqual(['Bo leaves the table and hands over to Ann.']);
    expect([actingPlayer(game.battle).name, game.battle.players[0].hand]).toEqual(['Ann', ['dead-eye#1']]);
    expect(undo(game.timeline).state).toEqual(before);
  });

  it('who is the last passes them back to the side', () => {
    const game = holding(club(), ['jammed#1'], ['dead-eye#1']).draw('Deputy');
    for (const name of ['Bo', 'Ann']) game.play({ type: 'remove-player', playerId: idOf(game, name) });
    expect(game.battle.sides[0].specials.hand).toEqual(['jammed#1', 'dead-eye#1']);
    expect(mayGive(game, { type: 'end-activation' })).toEqual(['Lawmen']);
  });

  it('cannot hand over to the enemy', () => {
    const game = club().play({ type: 'add-player', name: 'Cy', sideId: 'side-2' });
    expect(
      game.refusal({ type: 'remove-player', playerId: idOf(game, 'Bo'), heirId: idOf(game, 'Cy') }),
    ).toBe('Bo can only hand over to a team-mate.');
  });
});

describe('a newcomer', () => {
  it('goes to the player with fewest, unless one is named', () => {
    const game = club();
    const add = (type: string, playerId?: string) =>
      game.play({ type: 'add-figure', sideId: 'side-1', character: sheetOf(type), playerId });
    add('Cowboy');
    add('Prospector', idOf(game, 'Bo'));
    game.edit('Thug', { sideId: 'side-1' }).edit('Sheriff', { sideId: 'side-2' });
    expect(['Cowboy', 'Prospector', 'Thug', 'Sheriff'].map((name) => ownerOf(game, name))).toEqual([
      'Bo',
      'Bo',
      'Ann',
      undefined,
    ]);
  });

  it('who changes sides by hand brings its activation cards', () => {
    const game = club().edit('Thug', { sideId: 'side-1' });
    const cards = game.battle.cards.filter(({ figureId }) => figureId === game.id('Thug'));
    expect(cards.map(({ sideId }) => sideId)).toEqual(['side-1', 'side-1']);
  });

  it('goes to whoever played the card that recruited or turned it', () => {
    const turn = effect({
      when: 'played',
      who: { kind: 'chosen', side: 'enemy' },
      do: [{ kind: 'change-sides' }],
    });
    const game = holding(club({ rules: rulesWith({ cards: { Bribe: turn } }) }), [
      'bribe#1',
      'concerned-citizen#1',
    ]);
    game.play({ type: 'play-special', sideId: 'side-1', cardId: 'bribe#1', targetId: game.id('Thug') });
    expect(game.log[0]).toBe('Bribe is played by Ann.');
    game.play({ type: 'play-special', sideId: 'side-1', cardId: 'concerned-citizen#1' });
    expect([ownerOf(game, 'Thug'), ownerOf(game, game.battle.figures.at(-1).name)]).toEqual(['Ann', 'Ann']);
  });
});

describe('hands', () => {
  it('each start with a card, and go back to one for the side before the first draw', () => {
    const game = club().play({ type: 'set-hands', perPlayer: true });
    expect(handSizes(game)).toEqual([1, 1]);
    expect(game.play({ type: 'set-hands', perPlayer: false }).battle.sides[0].specials.hand).toHaveLength(1);
  });

  it('are gathered and dealt round in mid-battle, and a late player adds no card', () => {
    const game = holding(club(), ['jammed#1', 'dead-eye#1', 'dust-devil#1']).draw('Deputy');
    game.play({ type: 'set-hands', perPlayer: false });
    expect(game.battle.sides[0].specials.hand).toEqual(['jammed#1', 'dead-eye#1', 'dust-devil#1']);
    expect(mayGive(game, { type: 'play-special', sideId: 'side-1', cardId: 'jammed#1' })).toEqual([
      'Ann',
      'Bo',
    ]);
    game
      .play({ type: 'set-hands', perPlayer: true })
      .play({ type: 'add-player', name: 'Cy', sideId: 'side-1' });
    expect(game.battle.players.map(({ hand }) => hand)).toEqual([
      ['jammed#1', 'dust-devil#1'],
      ['dead-eye#1'],
      [],
    ]);
    expect(mayGive(game, { type: 'play-special', sideId: 'side-1', cardId: 'dead-eye#1' })).toEqual(['Bo']);
  });

  it('take a joker’s card by who holds fewest, and give it back with the joker', () => {
    const game = drawJoker(holding(club(), ['jammed#1']));
    expect([handSizes(game), actingPlayer(game.battle).name]).toEqual([[1, 1], 'Bo']);
    const drawnAs = (name: string) => skedaddle.view(game.battle, idOf(game, name)).activation.specialDrawn;
    expect([drawnAs('Ann'), drawnAs('Bo')]).toEqual(['face-down', game.battle.players[1].hand[0]]);
    game.play({ type: 'put-back', cardId: 'side-1-joker#1' });
    expect([handSizes(game), game.log.at(-1)]).toEqual([
      [1, 0],
      'The special card that it drew for Bo goes back.',
    ]);
  });

  it('take the card that their own figure traded for', () => {
    expect(
      handSizes(holding(club(), ['jammed#1']).draw('Sheriff').play({ type: 'trade-for-special' })),
    ).toEqual([2, 0]);
  });

  it('follow a correction of the rules', () => {
    const game = holding(club(), ['jammed#1'], ['dead-eye#1']);
    const specialCards = houseRules.specialCards.filter(({ id }) => id !== 'jammed');
    game.play({ type: 'correct-rules', rules: { ...houseRules, specialCards } });
    expect(game.battle.players.map(({ hand }) => hand)).toEqual([[], ['dead-eye#1']]);
  });
});

describe('a question', () => {
  const rules = rulesWithCards(ANSWER_CARDS[1]);
  function shotAt(game: Scene, faces = []) {
    const match = new Match(skedaddle, game.draw('Bandit').timeline);
    match.run(game.commandFor('Bandit', { type: 'shoot', slot: 0, target: 'Deputy' }), { typeDice: true });
    if (faces.length > 0) match.supplyFaces(faces);
    return match;
  }
  const offered = (match, seatId) =>
    match
      .questionFor(seatId)
      .options.slice(2)
      .map(({ label }) => label);

  it('about an answer goes to each hand in turn, holder or not', () => {
    const game = holding(club({ rules }), ['Blank#1'], ['Glare#1']);
    const [ann, bo, match] = [idOf(game, 'Ann'), idOf(game, 'Bo'), shotAt(game)];
    expect([match.pendingQuestion.question.text, offered(match, ann)]).toEqual([
      'Ann may play a card as Bandit shoots.',
      [],
    ]);
    expect(match.choose('pass', bo).outcome).toBe('refused');
    match.choose('pass-turn', ann);
    expect([offered(match, ann), offered(match, bo)]).toEqual([[], ['Glare']]);
    match.choose('card/Glare', bo);
    match.supplyFaces([1, 1]);
    expect(match.state.players).toMatchObject([{ hand: ['Blank#1'], passesInTurn: 1 }, { hand: [] }]);
    expect(match.runFor(bo, { type: 'ask-again', sideId: 'side-1', playerId: ann }).outcome).toBe('refused');
    expect(match.runFor(ann, { type: 'ask-again', sideId: 'side-1', playerId: ann }).outcome).toBe('done');
  });

  it('about a shared hand is for any of the side’s players', () => {
    const game = holding(club({ rules }), ['Glare#1'])
      .draw('Thug')
      .play({ type: 'set-hands', perPlayer: false });
    const [ann, bo, match] = [idOf(game, 'Ann'), idOf(game, 'Bo'), shotAt(game)];
    expect([ann, bo, 'side-2'].map((seatId) => offered(match, seatId))).toEqual([['Glare'], ['Glare'], []]);
    expect(match.choose('card/Glare', 'side-2').outcome).toBe('refused');
    expect(match.choose('card/Glare', bo).outcome).toBe('needs');
  });

  it('about an optional trait is for the figure’s owner', () => {
    const withTrait = rulesWith({ traits: { Wiry: { ...TEN_EFFECTS.nimble, optional: true } } });
    const game = club({ rules: withTrait }, { traits: ['Wiry'] });
    expect(shotAt(game, [8, 1]).pendingQuestion.question).toMatchObject({
      seatId: idOf(game, 'Bo'),
      text: 'Use Deputy’s Wiry?',
    });
  });
});

describe('a grant', () => {
  it('of setting by hand reaches the table, and no hand, deck, seat or waiting raider', () => {
    const game = club().play({
      type: 'deploy',
      deployment: { kind: 'raiders', sideId: 'side-2', edge: 'north' },
    });
    const why = (command) => skedaddle.whyNotSeat(game.battle, idOf(game, 'Bo'), command, { byHand: true });
    expect(why(game.commandFor('Sheriff', { type: 'edit-figure', changes: { wounds: 1 } }))).toBeNull();
    for (const command of [
      { type: 'draw-special', sideId: 'side-1' },
      { type: 'move-special', sideId: 'side-2', cardId: 'jammed#1', to: 'discard' },
      { type: 'draw', cardId: 'side-1-joker#1' },
      { type: 'assign-figures', playerId: idOf(game, 'Bo'), figureIds: [game.id('Sheriff')] },
      { type: 'add-figure', sideId: 'side-2', character: sheetOf('Thief') },
      game.commandFor('Thug', { type: 'edit-figure', changes: { status: 'standing' } }),
    ])
      expect(why(command)).toBe(HOST_ONLY);
    const marker = { name: 'Dust', on: { figureId: game.id('Deputy') }, until: 'removed' };
    expect(
      why({ type: 'leave-status-marker', marker, playing: { sideId: 'side-2', cardId: 'jammed#1' } }),
    ).toBe('That is not your hand.');
  });

  it('of Allow anyway waives a rule for the seat’s own figures only', () => {
    const game = club().draw('Bandit');
    const [match, bo, grants] = [
      new Match(skedaddle, game.timeline),
      idOf(game, 'Bo'),
      { allowAnyway: true },
    ];
    const move = (name: string) => game.commandFor(name, { type: 'move', waypoints: [{ x: 9, y: 12 }] });
    expect(match.runFor(bo, move('Deputy'))).toMatchObject({ outcome: 'refused', waivable: false });
    expect(match.runFor(bo, move('Deputy'), { waive: true })).toMatchObject({ reason: HOST_ONLY });
    expect(match.runFor(bo, move('Deputy'), { grants })).toMatchObject({
      outcome: 'refused',
      waivable: true,
    });
    expect(match.runFor(bo, move('Sheriff'), { grants, waive: true }).outcome).toBe('refused');
    expect(match.runFor(bo, move('Deputy'), { grants, waive: true }).outcome).toBe('done');
    expect(match.state.figures[1].position).toEqual({ x: 9, y: 12 });
  });
});
