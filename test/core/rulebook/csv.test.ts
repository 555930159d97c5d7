import { describe, expect, it } from 'vitest';
import { CSV_LISTS, readRulesCsv, rulesCsv } from '../../../src-core/formats/rules-csv';
import { changesBetween } from '../../../src-core/rulebook/changes';
import { defaultRulebook } from '../../../src-core/rulebook/rulebook';

const read = (text, options = {}) => readRulesCsv('cards.csv', text, defaultRulebook(), options);
const STATS = 'Name,Marksmanship,Scrap,Agility,Guts';

describe('character types and weapons as CSV', () => {
  it.each(CSV_LISTS)('reads its own %s back over edited rules', (list) => {
    const edited = defaultRulebook();
    Object.assign(edited.characterTypes[1], { traits: ['Tough'], priceCents: 100 });
    Object.assign(edited.weapons[0], { kind: 'melee', scrapModifier: 2 });
    const sheet = readRulesCsv('cards.csv', rulesCsv(defaultRulebook(), list), edited);
    expect(sheet).toMatchObject({ list, notes: [] });
    expect(sheet.book[list]).toEqual(defaultRulebook()[list]);
  });

  it('reads a typed sheet of weapons, changing only the cells that are filled', () => {
    const { book, notes } = read(
      'My guns\n\nCOST;weapon;Dice;Range;Derringer;Maker\n3,25;=Pepperbox;2;4";yes;Allen\n7;six-gun;;;;\n',
    );
    expect(book.weapons.at(-1)).toMatchObject({
      name: '=Pepperbox',
      dice: 2,
      shortRangeInches: 4,
      longRangeInches: 4,
      firesInCloseCombat: true,
      priceCents: 325,
      mark: 'yours',
    });
    expect(changesBetween(defaultRulebook(), book)[0].differences).toMatchObject([
      { before: '$6.00', after: '$7.00' },
    ]);
    expect(notes).toEqual([expect.stringContaining('"Maker"')]);
  });

  it('adds an unknown trait as text, and can replace the list but for the types that cards need', () => {
    const { book, notes } = read(`${STATS},Traits,Weapons\nMajor,d10,8,D8,12,"command3, Bugler 2",sixgun`, {
      replace: true,
    });
    expect(book.characterTypes.map(({ name }) => name)).toEqual(['Drifter', 'Town Person', 'Major']);
    expect(book.characterTypes[2]).toMatchObject({ traits: ['Command 3', 'Bugler 2'], weapons: ['Sixgun'] });
    expect(book.traits.at(-1)).toMatchObject({ name: 'Bugler', effect: { kind: 'text' } });
    expect(notes).toHaveLength(3);
  });

  it('leaves out a row of totals, and says so', () => {
    expect(read('Name,Dice,Long\nSixgun,3,9\nTotal,3,9')).toMatchObject({
      names: ['Sixgun'],
      notes: [expect.stringContaining('row 3')],
    });
  });

  it.each([
    [`${STATS}\nMajor,D7,8,8,8`, 'row 2, Marksmanship: "D7" is not a die'],
    [`${STATS}\nMajor,8,8,,`, 'row 2: "Major" is new, so it needs Agility and Guts.'],
    ['Name,Weapons\nThug,Gatling', 'row 2, Weapons: "Gatling" is not a weapon'],
    ['Name,Dice\nSixgun,21', 'row 2, Dice: "21" must be at most 20.'],
    ['Name,Short,Long\nSixgun,9,8', 'Short range (9″) cannot be more than Long range (8″)'],
    ['Name,Dice\nSixgun,1\nsixgun,2', 'row 3: "Sixgun" is on an earlier row'],
    ['Name,Price\nSixgun,1', 'no column that tells'],
    [STATS, 'no rows'],
  ])('refuses %j', (text, message) => expect(() => read(text)).toThrow(message));
});

it('says so when a new weapon has no price', () => {
  const { notes } = readRulesCsv('a.csv', 'Name,Dice,Long range,Price\nPepperbox,2,6,', defaultRulebook());
  expect(notes).toEqual(['a.csv, row 2: "Pepperbox" has no Price, so it costs nothing.']);
});

it('suggests the headings of the list that was expected', () => {
  expect(() => readRulesCsv('a.csv', 'Pepperbox,2,6', defaultRulebook(), { expected: 'weapons' })).toThrow(
    'such as: Name, Kind,',
  );
});
