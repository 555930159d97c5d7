import { expect, test } from 'vitest';
import { houseRules, scene, type Scene } from '../scene';

const street = (options = {}) =>
  scene({ Deputy: [10, 10], Cowboy: [10, 14] }, { Thug: [15, 10], Bandit: [15, 14] }, options);

/** Puts a card in the hand of the first side whose deck has it, and gives the command that plays it. */
function card(game: Scene, id: string, target?: string, more = {}) {
  const cardId = `${id}#1`;
  const sideId = game.battle.sides.find(({ specials }) => Object.values(specials).flat().includes(cardId)).id;
  game.play({ type: 'move-special', sideId, cardId, to: 'hand' });
  return { type: 'play-special', sideId, cardId, targetId: target && game.id(target), ...more } as const;
}
const played = (game: Scene, id: string, target?: string, faces = [], more = {}) =>
  game.play(card(game, id, target, more), faces);
const refused = (game: Scene, id: string, target?: string, more = {}) =>
  game.refusal(card(game, id, target, more));
const tested = (stat) => ({ type: 'test', stat, modifier: 0 }) as const;

test('Jammed jams an enemy’s firearm, and is then discarded', () => {
  const game = played(street(), 'jammed', 'Thug');
  expect(game.figure('Thug').weapons.map(({ jammed }) => jammed)).toEqual([true, false]);
  expect(game.refusal({ type: 'play-special', sideId: 'side-1', cardId: 'jammed#1' })).toMatch(
    /not in that side’s hand/,
  );
  expect(refused(street(), 'jammed', 'Deputy')).toBe('Jammed is played on an enemy.');
});

test('Jammed jams a knife only with the switch on', () => {
  expect(refused(street(), 'jammed', 'Thug', { slot: 1 })).toMatch(/not a firearm/);
  const game = street().play({ type: 'set-switch', key: 'jamCloseCombatWeapons', on: true });
  expect(played(game, 'jammed', 'Thug', [], { slot: 1 }).figure('Thug').weapons[1].jammed).toBe(true);
});

test('Dust Devil costs an enemy its next card, and only that', () => {
  const game = played(street(), 'dust-devil', 'side-2');
  expect(game.draw('Thug').battle.activation).toBeNull();
  expect(game.draw('Thug').battle.activation.figureId).toBe(game.id('Thug'));
});

test.each([
  ['dead-eye', 'Deputy', 'marksmanship'],
  ['rotgut', 'Bandit', 'scrap'],
])('%s is +2 on one test', (id, name, stat) => {
  const game = played(street(), id, name).act(name, tested('guts'), [1]);
  expect(game.act(name, tested(stat), [1]).rolls).toEqual(['1D12 5+']);
  expect(game.act(name, tested(stat), [1]).rolls).toEqual(['1D8 5+']);
});

test.each([
  ['lucky-horseshoe', 'marksmanship'],
  ['bible-in-the-pocket', 'agility'],
])('%s rerolls one failed test', (id, stat) => {
  const game = played(street(), id, 'Deputy');
  expect(game.act('Deputy', tested(stat), [4, 4]).rolls).toHaveLength(2);
  expect(game.act('Deputy', tested(stat), [4]).rolls).toHaveLength(1);
  expect(played(street(), id, 'Deputy').act('Deputy', tested(stat), [5]).rolls).toHaveLength(1);
});

test.each([
  ['hightail-it', 'Deputy', { type: 'move', waypoints: [] }, []],
  ['dry-gulched', 'Bandit', { type: 'shoot', slot: 0, target: 'Deputy' }, [1, 1]],
  ['tin-star', 'Deputy', { type: 'hide' }, []],
])('%s gives one free action, until the next card', (id, name, deed, faces) => {
  expect(played(street(), id, name).act(name, deed, faces).whyNot(name, deed)).toMatch(/^It is not/);
  expect(played(street(), id, name).draw('Thug').whyNot(name, deed)).toMatch(/^It is not/);
});

test('a card for Lawmen works on a Neutral once deputized', () => {
  const game = street().edit('Cowboy', { shocked: true });
  expect(refused(game, 'sworn-duty', 'Cowboy')).toMatch(/is for Lawmen/);
  expect(
    played(game.edit('Cowboy', { deputized: true }), 'sworn-duty', 'Cowboy').figure('Cowboy').shocked,
  ).toBe(false);
});

test.each([
  ['snake-in-the-grass', 'snakes'],
  ['getaway-horse', 'horses'],
])('%s places an animal', (id, herd) => {
  const at = { x: 30, y: 31 };
  expect(played(street(), id, undefined, [], { at }).battle[herd]).toMatchObject([{ position: at }]);
});

test.each([
  ['concerned-citizen', 'Town Person', 'side-1'],
  ['old-cellmate', 'Drifter', 'side-2'],
])('%s recruits a %s', (id, name, sideId) => {
  expect(played(street(), id).draw(name).figure(name).sideId).toBe(sideId);
});

test('Just a Graze heals a wound', () => {
  expect(refused(street(), 'just-a-graze', 'Deputy')).toBe('Deputy is not wounded.');
  expect(
    played(street().edit('Deputy', { wounds: 1 }), 'just-a-graze', 'Deputy').figure('Deputy').wounds,
  ).toBe(0);
});

test('Spare Cartridges loads and clears, but not in close combat', () => {
  const game = street().edit('Deputy', { weapons: [{ name: 'Sixgun', shotsLeft: 0, jammed: true }] });
  expect(played(game, 'spare-cartridges', 'Deputy').figure('Deputy').weapons).toMatchObject([
    { shotsLeft: 6, jammed: false },
  ]);
  game.act('Deputy', { type: 'set-opponents', opponentIds: [game.id('Thug')] });
  expect(refused(game, 'spare-cartridges', 'Deputy')).toBe('Nobody reloads in close combat.');
});

test('Reach for the Sky shocks on a failed Guts test', () => {
  expect(
    [4, 5].map((face) => played(street(), 'reach-for-the-sky', 'Thug', [face]).figure('Thug').shocked),
  ).toEqual([true, false]);
});

test('Thirty Pieces of Silver turns an enemy, cards and all, on a failed Guts test', () => {
  expect(played(street(), 'thirty-pieces-of-silver', 'Cowboy', [5]).figure('Cowboy').sideId).toBe('side-1');
  const game = played(street(), 'thirty-pieces-of-silver', 'Cowboy', [4]);
  expect(game.figure('Cowboy').sideId).toBe('side-2');
  expect(game.battle.cards.filter(({ sideId }) => sideId === 'side-2')).toHaveLength(7);
});

test('a text-only card is played and logged', () => {
  const own = {
    ...houseRules.specialCards[0],
    id: 'rain',
    name: 'Rain',
    text: 'It pours.',
    effect: { kind: 'text' },
  };
  const game = played(street({ rules: { ...houseRules, specialCards: [own] } }), 'rain');
  expect(game.log).toEqual(['Rain is played by Lawmen.', 'It pours.']);
});
