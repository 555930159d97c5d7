import { describe, expect, test } from 'vitest';
import { burstsLeft } from '../../../../../src-core/games/saloon/western-in-my-pocket/horses';
import { exitsFrom, laidTile } from '../../../../../src-core/games/saloon/western-in-my-pocket/roads';
import { pocketRules, rulesSchema } from '../../../../../src-core/games/saloon/western-in-my-pocket/rules';
import { winnersOf } from '../../../../../src-core/games/saloon/western-in-my-pocket/winners';
import { choicesIn, roadCost } from '../../../../../src-renderer/screens/saloon/western-in-my-pocket/choices';
import {
  viewportOn,
  countryOrigin,
  trailBetween,
} from '../../../../../src-renderer/screens/saloon/western-in-my-pocket/map-layout';
import { carried, foes, go, lay, play, pocket, refusal, standingOn, withCard } from './table';

const cardsLeft = (state) => state.deck.draw.length;
const stacked = (state, region, ...ids) =>
  Object.assign(state, { stacks: { ...state.stacks, [region]: ids.reverse() } });

describe('setting up', () => {
  test('there are ten tiles a region and twelve cards', () => {
    const { stacks, rules } = pocket();
    expect([stacks.town.length, stacks.country.length, Object.keys(rules.events).length]).toEqual([9, 9, 12]);
  });

  test('health starts at 6, or 7 for a Bulldozer', () => {
    expect([pocket().health, pocket({ trait: 'bulldozer' }).health]).toEqual([6, 7]);
  });

  test('a card that names an unknown item is an error', () => {
    const rules = structuredClone(pocketRules());
    rules.events[1].item = 'cannon';
    expect(rulesSchema.safeParse(rules).error.issues[0].message).toBe('“cannon” is not in the rules');
  });

  test('the office is searched once, before leaving, for the third card', () => {
    const state = play(pocket(), 'use-tile');
    expect([carried(state), cardsLeft(state)]).toEqual([['colt'], 9]);
    expect(refusal(state, 'use-tile')).toMatch(/nothing more/);
    expect(refusal(pocket({ turn: 2 }), 'use-tile')).toMatch(/nothing more/);
  });

  test('a Pinkerton finds the item on the second discard', () => {
    const state = play(pocket({ trait: 'pinkerton' }), 'use-tile');
    expect([state.ammunition, cardsLeft(state)]).toEqual([1, 10]);
  });
});

describe('the map', () => {
  test('a new tile must be turned to meet the road', () => {
    const drawn = play(stacked(pocket(), 'town', 'church'), go('east'));
    expect(refusal(drawn, lay(0))).toMatch(/meets yours/);
    const state = play(drawn, lay(1));
    expect(state.map[1]).toMatchObject({ id: 'church', x: 1, y: 0, roads: ['east', 'west'] });
    expect([state.at, cardsLeft(state)]).toEqual(['church', 9]);
  });

  test('going back draws an event too, and there is no way without a road', () => {
    expect(cardsLeft(play(standingOn('church'), go('south')))).toBe(9);
    expect(refusal(standingOn('church'), go('east'))).toBe('There is no way east from here.');
  });

  test('the Blacksmith brings the Corral, arrow to arrow', () => {
    const state = play(stacked(pocket(), 'town', 'blacksmith'), go('north'), lay(1), go('east'));
    expect(state.map[2]).toMatchObject({ id: 'corral', gate: 'west' });
    expect([state.at, state.shown.region]).toEqual(['corral', 'country']);
    expect(play(state, go('west')).at).toBe('blacksmith');
    expect(countryOrigin(state.map, { town: [], country: [] })).toEqual({ x: 1, y: -1 });
    expect(countryOrigin(state.map, { town: [{ x: 1, y: 0 }], country: [{ x: 0, y: 1 }] })).toEqual({
      x: 2,
      y: -1,
    });
  });

  test('a map too tall to read is shown around the sheriff, unless all of it is asked for', () => {
    const cells = [
      { x: 0, y: 0 },
      { x: 0, y: 20 },
    ];
    expect(viewportOn(cells, { x: 0, y: 7 }, 800, 630)).toEqual({ x: 0, y: 7, tilePixels: 100 });
    expect(viewportOn(cells, null, 800, 630).y).toBeCloseTo(10);
  });

  test('with no open road, an alley costs one card', () => {
    const state = stacked(pocket({ at: 'doctor' }), 'town', 'main-street');
    state.map = [
      laidTile(state.rules, 'doctor', { x: 0, y: 0 }, 0),
      laidTile(state.rules, 'mining-supply', { x: 0, y: 1 }, 2),
    ];
    expect(exitsFrom(state, state.map[0]).map(({ kind }) => kind)).toEqual([
      'alley',
      'alley',
      'known',
      'alley',
    ]);
    const through = play(state, go('west'), lay());
    expect([through.at, cardsLeft(through)]).toEqual(['main-street', 8]);
    expect(play(through, go('east')).at).toBe('doctor');
  });
});

describe('event cards', () => {
  const meet = (entry, options = {}) =>
    play(withCard(standingOn('church', options), '1', entry), go('south'));
  const event = (health, gift?) => ({ kind: 'event', text: 'It happens.', health, gift });

  test('an event changes health, up to 8 and down to death', () => {
    expect(meet(event(-1)).health).toBe(5);
    expect(meet(event(2), { health: 7 }).health).toBe(8);
    expect(meet(event(-2), { health: 1 }).phase).toEqual({ kind: 'lost', cause: 'wounds' });
  });

  test('an event can give the Smith & Wesson', () => {
    expect(meet(event(0, 'smith-and-wesson')).gear).toEqual([{ id: 'smith-and-wesson', shots: 5 }]);
  });

  test('an encounter must be dealt with first', () => {
    expect(refusal(meet(foes('rifleman')), go('north'))).toBe('Fight or skedaddle first.');
  });

  test('an item is on the next card, if you care to draw it', () => {
    const found = play(meet({ kind: 'item' }), 'search');
    expect([carried(found), cardsLeft(found)]).toEqual([['winchester'], 8]);
    const passed = play(meet({ kind: 'item' }), 'pass');
    expect([carried(passed), cardsLeft(passed)]).toEqual([[], 9]);
  });

  test('the entry is the one for the hour and the region', () => {
    const state = standingOn('boot-hill', { hoursGone: 1 });
    state.rules.events[1].country = [event(-1), event(-2), event(-3)];
    expect(play(state, go('south')).health).toBe(4);
  });

  test('an empty deck passes an hour, or loses the game at eleven', () => {
    const deck = { draw: [], discard: Object.keys(pocketRules().events) };
    const later = play(standingOn('church', { deck }), go('south'));
    expect([later.hoursGone, cardsLeft(later), later.deck.discard.length]).toEqual([1, 9, 3]);
    expect(play(standingOn('church', { deck, hoursGone: 2 }), go('south')).phase).toEqual({
      kind: 'lost',
      cause: 'noon',
    });
  });
});

describe('special tiles', () => {
  test.each(['saloon', 'farmstead'])('ending a turn at the %s heals 1', (tile) => {
    expect(play(standingOn(tile), go('south'), go('north')).health).toBe(7);
  });

  test('recuperating heals 2 for a card, once a turn, and 3 in the Church', () => {
    const state = play(standingOn('water-tower', { health: 2 }), 'recuperate');
    expect([state.health, cardsLeft(state)]).toEqual([4, 9]);
    expect(refusal(state, 'recuperate')).toMatch(/already/);
    expect(refusal(pocket(), 'recuperate')).toBe('Finish a turn first.');
    expect(play(standingOn('church', { health: 2 }), 'recuperate').health).toBe(5);
  });

  test('the doctor heals 4 for a card', () => {
    const state = play(standingOn('doctor', { health: 2 }), 'use-tile');
    expect([state.health, cardsLeft(state)]).toEqual([6, 9]);
  });

  test.each(['store', 'barn'])('the %s gives one item a game', (tile) => {
    const state = play(standingOn(tile), 'use-tile');
    expect(carried(state)).toEqual(['colt']);
    expect(refusal(play(state, go('south'), go('north')), 'use-tile')).toMatch(/nothing more/);
  });

  test('the dynamite comes only by outlasting a second event', () => {
    const fighting = play(withCard(standingOn('mining-supply'), '1', foes('rifleman')), 'use-tile');
    expect(play(fighting, { type: 'fight', weapons: [] }).dynamite).toBe(true);
    expect(play(fighting, { type: 'skedaddle', side: 'south' }).dynamite).toBe(false);
  });

  test('a Pinkerton needs no second event for it', () => {
    const state = play(standingOn('mining-supply', { trait: 'pinkerton' }), 'use-tile');
    expect([state.dynamite, cardsLeft(state)]).toEqual([true, 10]);
  });

  test('a Pinkerton who has just found a card’s item finds another card’s in the barn', () => {
    const state = withCard(standingOn('barn', { trait: 'pinkerton' }), '2', { kind: 'item' });
    state.rules.events[2].item = 'colt';
    state.rules.events[3].item = 'ammunition';
    const searched = play(state, go('south'), go('north'), 'search', 'use-tile');
    expect([carried(searched), searched.ammunition, cardsLeft(searched)]).toEqual([['colt'], 1, 7]);
  });

  test('the mine takes dynamite, and a sheriff who lives', () => {
    expect(refusal(standingOn('mine'), 'use-tile')).toMatch(/nothing more/);
    expect(play(standingOn('mine', { dynamite: true }), 'use-tile').phase.kind).toBe('won');
    const ambushed = withCard(standingOn('mine', { dynamite: true, health: 4 }), '1', foes('gunslinger'));
    expect(play(ambushed, 'use-tile', { type: 'fight', weapons: [] }).phase.kind).toBe('lost');
  });
});

describe('carrying', () => {
  const take = (dropping?) => ({ type: 'take', index: 0, dropping });

  test('a third item needs a swap, and what is left behind is lost', () => {
    const full = play(standingOn('store', { gear: ['whip', 'sword'] }), 'use-tile');
    expect(refusal(full, take())).toMatch(/only 2 items/);
    const swapped = play(full, take(0));
    expect([carried(swapped), swapped.visit.ground[0].id]).toEqual([['sword', 'colt'], 'whip']);
    expect(play(swapped, go('south')).visit.ground).toEqual([]);
    expect(carried(play(full, { type: 'drop', index: 1 }))).toEqual(['whip']);
  });

  test('a bayonet on the rifle takes no slot', () => {
    expect(carried(play(standingOn('store', { gear: ['winchester', 'bayonet'] }), 'use-tile'))).toHaveLength(
      3,
    );
  });

  test('beans heal 2, and nothing else is food', () => {
    const eat = { type: 'eat', from: 'gear', index: 0 };
    expect(play(pocket({ gear: ['beans'], health: 3 }), eat)).toMatchObject({ health: 5, gear: [] });
    expect(refusal(pocket({ gear: ['spurs'] }), eat)).toMatch(/cannot be eaten/);
  });

  test('the horse carries a third item, but only a Horseman picks it up for free', () => {
    const rider = { gear: ['whip', 'sword'], horse: true };
    const dismounted = play(standingOn('barn', rider), 'use-tile', take());
    expect([dismounted.gear.length, cardsLeft(dismounted)]).toEqual([3, 8]);
    const skilled = play(standingOn('barn', { ...rider, skills: ['horseman'] }), 'use-tile');
    expect([skilled.gear.length, cardsLeft(skilled)]).toEqual([3, 9]);
  });
});

describe('the horse', () => {
  test('costs a second event at the Corral, and has one burst', () => {
    const state = play(standingOn('corral'), 'use-tile');
    expect([state.horse, burstsLeft(state), cardsLeft(state)]).toEqual([true, 1, 9]);
  });

  test('shoes, spurs and Horseman make four bursts', () => {
    const shod = play(standingOn('blacksmith', { gear: ['spurs'], skills: ['horseman'] }), 'use-tile');
    expect([burstsLeft(shod), burstsLeft({ ...shod, horse: true })]).toEqual([0, 4]);
  });

  test('a burst places two country tiles for one event', () => {
    const start = stacked(standingOn('boot-hill', { horse: true }), 'country', 'cold-camp', 'mine');
    const halfway = play(start, go('north', true), lay());
    const state = play(halfway, go('north'), lay());
    expect([state.at, cardsLeft(state), burstsLeft(state)]).toEqual(['mine', 9, 0]);
    expect(cardsLeft(play(halfway, 'rein-in'))).toBe(9);
    expect(refusal(state, go('south', true))).toMatch(/one left/);
    expect(refusal(standingOn('church', { horse: true }), go('north', true))).toMatch(/open country/);
  });
});

test('winners are kept as they last stood, and losers are not', () => {
  const ended = (kind, name, skills, wins) =>
    pocket({ phase: { kind }, sheriff: { name, trait: 'hunter', skills, wins } });
  const games = [
    ended('lost', 'Cy', ['rifle'], 0),
    ended('won', 'Ann', ['rifle', 'melee'], 1),
    ended('won', 'Bo', ['rifle'], 0),
    ended('won', 'Ann', ['rifle'], 0),
  ];
  expect(winnersOf(games)).toMatchObject([
    { name: 'Ann', wins: 2 },
    { name: 'Bo', wins: 1 },
  ]);
});

describe('with noon a card away', () => {
  const late = (tile, options = {}) =>
    standingOn(tile, { health: 2, hoursGone: 2, deck: { draw: [], discard: ['1'] }, ...options });
  const fatal = (state) => Object.fromEntries(choicesIn(state).map(({ name, isFatal }) => [name, !!isFatal]));

  test('whatever needs a card is marked as losing', () => {
    expect(fatal(late('doctor'))).toEqual({ 'See the doctor': true, Recuperate: true });
    expect(fatal(late('church', { phase: { kind: 'item' } }))).toEqual({ Search: true, 'Leave it': false });
    expect(roadCost(late('church'))).toBe('you lose');
  });

  test('what is free, or has a card left for it, is not', () => {
    expect(fatal(late('barn', { trait: 'pinkerton' }))['Search the place']).toBe(false);
    expect(fatal(late('church', { deck: { draw: ['2'], discard: ['1'] } }))).toEqual({ Recuperate: false });
    expect(fatal(late('church', { hoursGone: 1 }))).toEqual({ Recuperate: false });
    expect(roadCost(late('church', { hoursGone: 1 }))).toBeNull();
  });
});

test('the trail runs straight over open ground, and along the edge of a tile in its way', () => {
  const trail = (...taken) =>
    trailBetween({ x: 0, y: 0 }, 'east', { x: 4, y: 0 }, taken)
      .map(({ x, y }) => `${x},${y}`)
      .join(' ');
  expect(trail({ x: 2, y: 1 })).toBe('0.5,0 3.5,0');
  expect(trail({ x: 2, y: 0 })).toBe('0.5,0 1.5,0 1.5,0.5 2.5,0.5 2.5,0 3.5,0');
});
