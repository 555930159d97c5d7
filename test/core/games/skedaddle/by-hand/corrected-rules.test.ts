import { expect, test } from 'vitest';
import { undo } from '../../../../../src-core/engine/history';
import { battleSchema } from '../../../../../src-core/games/skedaddle/state/battle-integrity';
import type { RuleSet } from '../../../../../src-core/games/skedaddle/state/rule-set';
import { findNamed } from '../../../../../src-core/reading/names';
import { battleChanges } from '../../../../../src-core/rulebook/battle-changes';
import { loadChronicleRules } from '../../../../../src-core/rulebook/chronicle-rules';
import { type Scene, scene } from '../scene';

const street = () =>
  scene(
    { Sheriff: { at: [5, 5], weapons: ['Sixgun', 'Knife'], traits: ['Tough', 'Command 2'] } },
    { 'Bad Man': { at: [20, 5], weapons: [] } },
  );

function edited({ battle }: Scene, edit: (rules: RuleSet) => unknown): RuleSet {
  const rules = structuredClone(battle.rules);
  edit(rules);
  return rules;
}

/** Every correction must leave a sound battle, and be one step that Undo takes back whole. */
function correct(table: Scene, edit: (rules: RuleSet) => unknown): Scene {
  const before = table.battle;
  table.play({ type: 'correct-rules', rules: edited(table, edit) });
  expect(battleSchema.safeParse(table.battle).error).toBeUndefined();
  expect(undo(table.timeline).state).toEqual(before);
  expect(table.refusal({ type: 'draw' })).toBeNull();
  return table;
}

test.each([
  [8, 6],
  [5, 3],
  [1, 0],
])('a sixgun that has fired twice, corrected to hold %i, has %i left', (shots, shotsLeft) => {
  const table = street().edit('Sheriff', { weapons: [{ name: 'Sixgun', shotsLeft: 4, jammed: true }] });
  correct(table, (rules) => Object.assign(findNamed(rules.weapons, 'Sixgun'), { name: 'Colt', shots }));
  expect(table.figure('Sheriff').weapons).toEqual([{ name: 'Colt', shotsLeft, jammed: true }]);
  expect(table.log[0]).toBe('The rules are corrected: Colt.');
});

test('a renamed trait keeps its level; deleted gear keeps its name, and kills nobody', () => {
  const table = correct(street().edit('Sheriff', { wounds: 2 }), (rules) => {
    findNamed(rules.traits, 'Command').name = 'Orders';
    rules.traits = rules.traits.filter(({ name }) => name !== 'Tough');
    rules.weapons = rules.weapons.filter(({ name }) => name !== 'Knife');
  });
  expect(table.figure('Sheriff')).toMatchObject({
    traits: ['Tough', 'Orders 2'],
    wounds: 1,
    status: 'standing',
  });
  expect(table.log[1]).toContain('has no more use of Knife and Tough');
});

test('a drawn character follows its type, except where it was set by hand', () => {
  const table = street();
  table.edit('Bad Man', { stats: { ...table.figure('Bad Man').stats, guts: 4 } });
  correct(table, (rules) =>
    Object.assign(findNamed(rules.characterTypes, 'Bad Man').stats, { scrap: 20, guts: 20 }),
  );
  expect(table.figure('Bad Man').stats).toMatchObject({ scrap: 20, guts: 4 });
});

test('copies of a special card come and go from the draw pile, and leave the hand last', () => {
  const table = street();
  const { id } = table.battle.rules.specialCards.find(({ decks }) => decks.includes('lawman'));
  const copiesIn = (pile: 'hand' | 'draw') =>
    table.battle.sides[0].specials[pile].filter((cardId) => cardId.startsWith(`${id}#`));
  const setCopies = (copies: number) =>
    correct(table, (rules) => (rules.specialCards.find((card) => card.id === id).copies = copies));
  setCopies(5);
  for (const cardId of copiesIn('hand'))
    table.play({ type: 'move-special', sideId: 'side-1', cardId, to: 'discard' });
  table.play({ type: 'move-special', sideId: 'side-1', cardId: `${id}#5`, to: 'hand' });
  setCopies(1);
  expect([copiesIn('hand'), copiesIn('draw')]).toEqual([[`${id}#5`], []]);
  expect(table.log).toContain('The special deck of Lawmen loses 4 cards.');
  setCopies(3);
  expect(copiesIn('draw').sort()).toEqual([`${id}#1`, `${id}#2`]);
  correct(table, (rules) => (rules.specialCards = rules.specialCards.filter((card) => card.id !== id)));
  expect([copiesIn('hand'), copiesIn('draw')]).toEqual([[], []]);
});

test('the activation deck is made up again round the card that is showing', () => {
  const table = street();
  const cardId = `${table.id('Sheriff')}#2`;
  correct(table.play({ type: 'draw', cardId }), ({ settings }) => {
    settings.cardsPerCharacter.value = 1;
    settings.jokersPerSide.value = 0;
  });
  expect(table.battle.deck).toEqual({ draw: [`${table.id('Bad Man')}#1`], discard: [cardId] });
  expect(table.battle.activation).toMatchObject({ cardId, actionsLeft: 2 });
  correct(table, ({ settings }) => (settings.cardsPerCharacter.value = 3));
  expect(table.log[1]).toBe('The activation deck gains 4 cards.');
});

test('a switch set for this battle is no difference from the campaign, and outlasts a correction', () => {
  const table = street();
  const { rules } = table.battle;
  const chronicle = { rules: loadChronicleRules() };
  const corrected = edited(table, ({ settings }) => (settings.passMark.value = 4));
  table.play({ type: 'set-switch', key: 'measureFromCentres', on: true });
  expect(battleChanges(table.timeline, { rules, chronicle })).toBeNull();
  const offer = battleChanges(table.timeline, { rules: corrected, chronicle });
  expect(offer.changes).toMatchObject([{ differences: [{ before: '5', after: '4' }] }]);
  table.play({ type: 'correct-rules', rules: offer.rules });
  expect(table.battle.rules.settings).toMatchObject({
    passMark: { value: 4 },
    measureFromCentres: { value: true },
  });
  expect(table.refusal({ type: 'correct-rules', rules: offer.rules })).toBe(
    'This battle already has those rules.',
  );
});
