import { describe, expect, it } from 'vitest';
import { readRulePack, rulePackText } from '../../../src-core/formats/rule-pack';
import { readRulesCsv, rulesCsv } from '../../../src-core/formats/rules-csv';
import { blankEntry } from '../../../src-core/rulebook/editing';
import { defaultRulebook, EFFECT_LISTS } from '../../../src-core/rulebook/rulebook';
import { TEN_EFFECTS } from '../games/skedaddle/ten-effects';

function withEffects() {
  const book = defaultRulebook();
  book.weapons[0].effects = [TEN_EFFECTS.rusty];
  book.traits[0].effects = [TEN_EFFECTS.fanning, TEN_EFFECTS.hardToKill];
  book.specialCards[0].effects = [TEN_EFFECTS.ambush];
  book.injuries[0].effects = [TEN_EFFECTS.steady];
  return structuredClone(book);
}

describe('effects in files', () => {
  it('go out in a rule pack and come back, marked yours', () => {
    const { book } = readRulePack('club.json', rulePackText('Club', withEffects()));
    for (const list of EFFECT_LISTS)
      expect(book[list][0]).toMatchObject({ effects: withEffects()[list][0].effects, mark: 'yours' });
  });

  it.each([
    ['effects[0].if[0].inches', ([first]) => (first.if[0].inches = 101)],
    ['effects[0].do[0].kind', ([first]) => (first.do[0] = { kind: 'win' })],
    ['effects[0].do[0].kind', ([first]) => (first.do[0] = { kind: 'cancel-hits', hits: 1 })],
    ['effects[0].who', ([first]) => delete first.who],
    ['effects', (all) => all.push(...Array(8).fill(all[0]))],
  ])('are refused in a pack with the card’s name and the field %s', (field, spoil) => {
    const book = withEffects();
    book.specialCards[0].name = 'Ambush';
    spoil(book.specialCards[0].effects);
    expect(() => readRulePack('club.json', rulePackText('Club', book))).toThrow(
      `club.json, special card “Ambush”, field ${field}: `,
    );
  });

  it('go out in a sheet and come back, and “none” takes them off', () => {
    const { book } = readRulesCsv('guns.csv', rulesCsv(withEffects(), 'weapons'), defaultRulebook());
    expect(book.weapons[0].effects).toEqual([TEN_EFFECTS.rusty]);
    const cleared = readRulesCsv('guns.csv', 'Name,Dice,Effects\nSixgun,2,none\n', book).book;
    expect(cleared.weapons).toEqual(defaultRulebook().weapons);
  });

  it.each([
    ['traits', 'hardToKill'],
    ['specialCards', 'ambush'],
  ] as const)('bring new %s in by a sheet, which its columns identify', (list, name) => {
    const own = defaultRulebook();
    const entry = {
      ...blankEntry(own, list, 'Mine', 'own-mine'),
      text: 'Says "no", twice.',
      effects: [TEN_EFFECTS[name]],
    };
    own[list].push(entry);
    const sheet = readRulesCsv('cards.csv', rulesCsv(own, list), defaultRulebook());
    expect(sheet).toMatchObject({ list, notes: [] });
    expect(sheet.book[list]).toEqual(own[list]);
  });

  it('keep a weapon that they name from being removed by a sheet', () => {
    const { book, notes } = readRulesCsv('guns.csv', 'Name,Dice\nCarbine,1\n', withEffects(), {
      replace: true,
    });
    expect(book.weapons.map(({ name }) => name)).toEqual(['Sixgun', 'Carbine']);
    expect(notes).toEqual(['Sixgun stays, because Command needs it.']);
  });

  it.each([
    ['traits', 'would-be-killed', '].when: '],
    ['specialCards', 'shoot-at', '].do[0].kind: '],
  ] as const)('change nothing when a sheet of %s has one fault', (list, word, field) => {
    const sheet = rulesCsv(withEffects(), list).replace(word, 'sneezes');
    const book = structuredClone(defaultRulebook());
    const read = () => readRulesCsv('cards.csv', sheet, book);
    expect(read).toThrow(`row 2, Effects of ${book[list][0].name}, field `);
    expect(read).toThrow(field);
    expect(book).toEqual(defaultRulebook());
  });

  it('are refused in a sheet with the row, the name and the field', () => {
    const sheet = rulesCsv(withEffects(), 'weapons').replace('has-rolled', 'sneezes');
    expect(() => readRulesCsv('guns.csv', sheet, defaultRulebook())).toThrow(
      'guns.csv, row 2, Effects of Sixgun, field effects[0].when: ',
    );
  });
});
