import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readRoster } from '../../../../src-core/formats/roster/read-roster';
import { rosterCsv } from '../../../../src-core/formats/roster/csv';
import { rosterJson } from '../../../../src-core/formats/roster/json';
import { rosterMarkdown } from '../../../../src-core/formats/roster/markdown';
import { loadHouseRules } from '../../../../src-core/games/skedaddle/rules/house-rules';
import { ALLEGIANCES } from '../../../../src-core/games/skedaddle/state/character';
import { blankCharacter } from '../../../../src-core/games/skedaddle/posse/recruiting';

const rules = loadHouseRules();

const AWKWARD = [
  ...`=+-@'",;|\t\n\r ()\\`,
  '\r\n',
  '=1+1',
  '<b>',
  'None',
  'Name',
  'Total',
  'é',
  '’',
  'Жора',
  '李',
  '🤠',
  'a',
  '7',
];
const text = fc
  .array(fc.constantFrom(...AWKWARD), { minLength: 1, maxLength: 5 })
  .map((parts) => parts.join(''));
const textOrNone = fc.oneof(text, fc.constant(''));
const namesOf = (entries) => fc.constantFrom(...entries.map(({ name }) => name));
const die = fc.constantFrom(6, 8, 10, 12, 20);
const cents = fc.option(fc.nat(100_000_000), { freq: 2 });
const allegiance = fc.constantFrom(...ALLEGIANCES);

const entries = fc.record({
  name: text,
  type: fc.oneof(namesOf(rules.characterTypes), textOrNone),
  allegiance,
  stats: fc.record({ marksmanship: die, scrap: die, agility: die, guts: die }),
  moveInches: fc.double({ min: 0, max: 100, noNaN: true }),
  traits: fc.array(fc.oneof(namesOf(rules.traits), fc.constant('Command 3'), text), { maxLength: 3 }),
  weapons: fc.array(fc.oneof(namesOf(rules.weapons), text), { maxLength: 4 }),
  baseInches: fc.constantFrom(1, 1.575, 25 / 25.4, 12),
  notes: textOrNone,
  portrait: fc.constantFrom(null, '0123456789abcdef0123.webp'),
  costCents: cents,
  extraColumns: fc
    .subarray([' Horse, "old"', '=Kills'])
    .chain((headings) =>
      fc.tuple(...headings.map((heading) => fc.record({ heading: fc.constant(heading), value: text }))),
    ),
});
const rosters = fc.record({
  name: text,
  allegiance,
  budgetCents: cents,
  members: fc.array(entries, { maxLength: 5 }),
});

const entry = (changes) => ({
  ...blankCharacter(rules, 'outlaw'),
  costCents: null,
  extraColumns: [],
  ...changes,
});
const gang = (...members) => ({ name: 'Gang', allegiance: 'outlaw' as const, budgetCents: null, members });

describe.each([
  ['gang.csv', rosterCsv],
  ['gang.json', rosterJson],
])('%s', (fileName, write) => {
  const back = (roster) => readRoster(fileName, Buffer.from(write(roster, rules)), rules);

  test('comes back without loss', () => {
    fc.assert(
      fc.property(
        rosters,
        (roster) => void expect(back(roster)).toEqual({ ...roster, remarks: expect.any(Array) }),
      ),
      { seed: 1881, numRuns: 100 },
    );
  });

  test('keeps the stats of same-named figures, and of one named as another type', () => {
    const stats = { marksmanship: 20, scrap: 12, agility: 10, guts: 8 };
    const { members } = gang(
      entry({ name: 'Sheriff', type: 'Thug', stats }),
      entry({ name: 'Sheriff', type: 'Thug' }),
    );
    expect(back(gang(...members)).members).toEqual(members);
  });
});

test('JSON carries a die that the reader’s rules lack', () => {
  const feeble = entry({ stats: { marksmanship: 4, scrap: 6, agility: 6, guts: 6 } });
  expect(readRoster('gang.json', rosterJson(gang(feeble), rules), rules).members).toEqual([feeble]);
});

test('a Cost edited in the spreadsheet becomes the owner’s price', () => {
  const edited = rosterCsv(gang(entry({})), rules).replace(/,\d+\.\d\d,/, ',99.99,');
  expect(readRoster('gang.csv', edited, rules).members[0].costCents).toBe(9999);
});

test('the CSV opens with the usual columns, and holds no formula', () => {
  const [header, row] = parse(
    rosterCsv(gang(entry({ name: '=1+1', notes: '@home', weapons: ['-x'] })), rules),
    { bom: true },
  );
  expect(header.slice(0, 12).join()).toBe(
    'Name,Type,Side,Marksmanship,Scrap,Agility,Guts,Move,Traits,Weapons,Cost,Notes',
  );
  expect([row[0], row[9], row[11]]).toEqual(["'=1+1", "'-x", "'@home"]);
});

test('Markdown holds every item, free ones too, and keeps text as text', () => {
  const odd = entry({
    name: '<b>Жора|李 🤠',
    traits: ['Lucky'],
    weapons: ['Stick', 'Knife', 'Knife'],
    notes: '"*a*",\n[é](x)',
    costCents: 0,
  });
  expect(rosterMarkdown({ ...gang(odd), budgetCents: 5000 }, rules).split('\n')).toEqual([
    '# Gang',
    '',
    'Outlaw posse · 1 character · $0.00 of $50.00',
    '',
    '| Name | Type | Side | Marksmanship | Scrap | Agility | Guts | Move | Traits | Weapons | Cost | Notes |',
    `|${' --- |'.repeat(12)}`,
    '| &lt;b&gt;Жора\\|李 🤠 |  | Outlaw | D6 | D6 | D6 | D6 | 6″ | Lucky | Stick, Knife, Knife | $0.00 | "\\*a\\*",<br>\\[é\\](x) |',
    '',
  ]);
});
