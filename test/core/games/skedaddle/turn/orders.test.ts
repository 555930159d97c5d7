import { expect, test } from 'vitest';
import { awaitingOrders } from '../../../../../src-core/games/skedaddle/turn/orders';
import { commandOfDrag } from '../../../../../src-core/games/skedaddle/action-targets';
import { actingAs, nextActor } from '../../../../../src-core/games/skedaddle/flow/next-up';
import { scene } from '../scene';

const gang = (options = {}) =>
  scene(
    { Deputy: [20, 10] },
    { 'Bad Man': [10, 10], Thug: [10, 16], Cowboy: [15, 10], Bandit: [3, 10], Thief: [10, 2.9] },
    options,
  ).draw('Bad Man');
const commanding = (options = {}) => gang(options).play({ type: 'command' });
const wave = { type: 'other', text: 'waves' } as const;

test('the errata’s example: a Thug 5″ away reloads, and a Cowboy 4″ away fires at a Lawman', () => {
  const game = gang().edit('Thug', { weapons: [{ name: 'Shotgun', shotsLeft: 0, jammed: false }] });
  game.play({ type: 'command' }).act('Thug', { type: 'reload', slot: 0 });
  expect(game.log).toEqual(['Thug reloads the Shotgun, on orders.']);
  expect(game.figure('Thug').weapons[0].shotsLeft).toBe(1);
  game.act('Cowboy', { type: 'shoot', slot: 0, target: 'Deputy' }, [5, 4, 4, 5]);
  expect(game.rolls).toEqual(['2D8 5+', '1D8 5+', '1D8 5+']);
  expect(game.figure('Deputy').wounds).toBe(1);
  expect(game.battle.activation.ended).toBe(true);
});

test('6.0″ is in range and 6.1″ is not', () => {
  const game = commanding();
  expect(awaitingOrders(game.battle).map(({ name }) => name)).toEqual(['Thug', 'Cowboy', 'Bandit']);
  expect(game.whyNot('Bandit', wave)).toBeNull();
  expect(game.whyNot('Thief', wave)).toBe('Thief is 6.1″ away; Command reaches 6″.');
});

test('a second order to one friend is refused, and so is a third order', () => {
  const game = commanding().act('Thug', wave);
  expect(game.whyNot('Thug', wave)).toMatch(/nobody takes two/);
  expect(game.act('Cowboy', wave).whyNot('Bandit', wave)).toMatch(/all 2 orders/);
});

test('it takes the whole activation, and orders neither the commander nor an enemy', () => {
  expect(gang().act('Bad Man', wave).refusal({ type: 'command' })).toMatch(/whole activation/);
  expect(commanding().whyNot('Bad Man', wave)).toMatch(/gave up the activation/);
  expect(commanding().whyNot('Deputy', wave)).toMatch(/not Deputy’s card/);
  expect(gang().draw('Thug').refusal({ type: 'command' })).toBe('Thug does not have Command.');
});

test('an order is one action, and leaves the friend’s own cards in the deck', () => {
  const game = commanding();
  expect(game.whyNot('Thug', { type: 'move', waypoints: [{ x: 10, y: 22.1 }] })).toMatch(/can move 6″/);
  game.act('Thug', { type: 'move', waypoints: [{ x: 10, y: 22 }] });
  expect(game.battle.deck.discard).toHaveLength(1);
  expect(game.draw('Thug').battle.activation.actionsLeft).toBe(2);
});

test('ranges are taken when the Command is given', () => {
  const game = commanding();
  game.play({ type: 'place', pieceId: game.id('Thief'), to: { x: 10, y: 8 } });
  game.play({ type: 'place', pieceId: game.id('Thug'), to: { x: 40, y: 40 } });
  expect(game.whyNot('Thief', wave)).toMatch(/was out of range/);
  expect(game.whyNot('Thug', wave)).toBeNull();
});

test('with no map, the tape decides, and an unmeasured friend is in range', () => {
  const game = gang({ mapped: false });
  const readings = { [game.id('Thug')]: { inches: 6.1 }, [game.id('Cowboy')]: { inches: 6 } };
  game.play({ type: 'command', readings });
  expect(awaitingOrders(game.battle).map(({ name }) => name)).toEqual(['Cowboy', 'Bandit', 'Thief']);
});

test('“Allow anyway” gives the order and logs why it was refused', () => {
  expect(commanding().act('Thief', wave, [], { waive: true }).log).toEqual([
    'Allowed anyway: Thief is 6.1″ away; Command reaches 6″.',
    'Thief: waves, on orders.',
  ]);
});

test('after both orders, a drag of a third friend is refused as an order, and Shift still places him', () => {
  const game = commanding().act('Thug', wave).act('Cowboy', wave);
  const drag = { pieceId: game.id('Bandit'), to: { x: 3, y: 14 }, ontoId: null, corners: [], byHand: false };
  const command = commandOfDrag(game.battle, drag);
  expect(game.refusal(command)).toBe('Bad Man has given all 2 orders of Command 2.');
  expect(game.refusal(command, { waive: true })).toBeNull();
  expect(commandOfDrag(game.battle, { ...drag, byHand: true }).type).toBe('place');
  expect(commandOfDrag(game.draw('Deputy').battle, drag).type).toBe('place');
});

const acting = (game, picked?: string) => {
  const actor = nextActor(game.battle, picked && game.id(picked));
  return [actor.name, actingAs(game.battle, actor)];
};

test('the friend on orders is who acts, and the players may pick another', () => {
  expect(acting(gang())).toEqual(['Bad Man', null]);
  expect(acting(commanding())).toEqual(['Thug', 'ordered by Bad Man']);
  expect(acting(commanding(), 'Bandit')).toEqual(['Bandit', 'ordered by Bad Man']);
  expect(acting(commanding(), 'Thief')).toEqual(['Thief', 'has no order']);
  expect(acting(commanding(), 'Deputy')).toEqual(['Deputy', 'out of turn']);
});

test('a shocked friend is never put forward, but can be ordered to Recover', () => {
  const game = commanding().edit('Thug', { shocked: true });
  expect(acting(game)[0]).toBe('Cowboy');
  game.edit('Bandit', { shocked: true }).act('Cowboy', wave);
  expect(acting(game)[0]).toBe('Bad Man');
  expect(game.act('Thug', { type: 'recover' }, [5]).figure('Thug').shocked).toBe(false);
});

test('a free action comes before the card’s own, unless its figure is shocked', () => {
  const battle = structuredClone(gang().battle);
  battle.figures[0].freeActions = ['any'];
  expect(acting({ battle })).toEqual(['Deputy', 'free action']);
  battle.figures[0].shocked = true;
  expect(acting({ battle })).toEqual(['Bad Man', null]);
});
