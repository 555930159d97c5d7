import { describe, expect, test } from 'vitest';
import { readRoster } from '../../../../src-core/formats/roster/read-roster';
import { loadHouseRules } from '../../../../src-core/games/skedaddle/rules/house-rules';
import { warbandWarnings } from '../../../../src-core/games/skedaddle/posse/warnings';

const rules = loadHouseRules();
const csv = (text: string) => readRoster('gang.csv', Buffer.from(text), rules);
const json = (content: unknown) => readRoster('gang.json', Buffer.from(JSON.stringify(content)), rules);

const renee = {
  name: 'Renée Ibáñez',
  type: 'Bandit',
  allegiance: 'outlaw',
  stats: { marksmanship: 12, scrap: 8, agility: 8, guts: 6 },
  moveInches: 6.5,
  traits: ['Command 3'],
  weapons: ['Carbine', 'Knife', 'Knife'],
  baseInches: 1,
  notes: '',
  portrait: null,
  costCents: 3125,
  extraColumns: [],
};

test.each([
  [
    'clean',
    Buffer.from(
      'Name,Type,Marksmanship,Move,Traits,Weapons,Cost\nRenée Ibáñez,Bandit,D12,6.5,Command 3,Carbine; Knife; Knife,31.25',
    ),
  ],
  [
    'from a European Excel',
    Buffer.from(
      'sep=;\r\nName;Type;Marksmanship;Move;Traits;Weapons;Cost\r\nRenée Ibáñez;Bandit;D12;6,5;Command 3;"Carbine; Knife; Knife";31,25\r\n',
      'latin1',
    ),
  ],
  [
    'typed',
    Buffer.from(
      '\uFEFFMy gang,,\n\n cost ,WEAPONS,name ,move (in),type,traits,marksmanship\n,,\n$31.25,"carbine, knife x2", Renée Ibáñez ,"6.5""",bandit,command3,1d12\n$31.25,,Total',
    ),
  ],
  [
    'pasted',
    'Name\tType\tMarksmanship\tMove\tTraits\tWeapons\tCost\nRenée Ibáñez\tBandit\t12\t6.5\tCommand 3\tCarbine, 2x Knife\t31.25\n',
  ],
  [
    'as JSON',
    JSON.stringify([
      {
        Name: 'Renée Ibáñez',
        type: 'bandit',
        stats: { marksmanship: 'd12' },
        move: 6.5,
        traits: [{ name: 'Command', level: 3 }],
        weapons: 'Carbine, Knife, Knife',
        cost: 31.25,
      },
    ]),
  ],
])('reads the same character %s', (_, source) => {
  expect(readRoster('gang.txt', source, rules).members).toEqual([renee]);
});

test('a known type fills what is missing, and "None" empties a list', () => {
  const [filled, bare] = csv('Name,Type,Guts,Weapons\nAda,Sheriff,,\nBo,Sheriff,D6,none').members;
  expect(filled).toMatchObject({
    allegiance: 'lawman',
    stats: { guts: 12 },
    traits: ['Deputize'],
    weapons: ['Sixgun'],
    costCents: null,
  });
  expect(bare).toMatchObject({ stats: { marksmanship: 10, guts: 6 }, weapons: [] });
});

test.each([
  ['mixed line ends', 'Name,Type\r\nAda,Thug\n"Bo",Thug\rCy,Thug\r\n', ['Ada', 'Bo', 'Cy']],
  ['a space before quotes', 'Type, Name\nThug, "Hollis, Ada"', ['Hollis, Ada']],
  [
    'a nickname in bare quotes',
    'Name\tType\n"Doc" Hollis\tThug\nAda "Ace"\tThug',
    ['"Doc" Hollis', 'Ada "Ace"'],
  ],
  ['a space after quotes', 'Name,Type\n"Hollis, Ada" ,Thug\n"Bo"  ,Thug', ['Hollis, Ada', 'Bo']],
  ['a nickname in doubled quotes', 'Name,Type\n"""Doc"" Hollis, Jr",Thug', ['"Doc" Hollis, Jr']],
  ['empty rows to the foot of the sheet', `Name,Type\nAda,Thug\n${',\r\n'.repeat(1e6)}`, ['Ada']],
  ['a code fence', '```csv\nName,Type\nAda,Thug\n```', ['Ada']],
  [
    'a repeated header and a total',
    'Name,Move,Cost\nAda,6,1\nName,Move,Cost\nBo,6,2\nTotal,12,3',
    ['Ada', 'Bo'],
  ],
  ['a comment and grouped headings', '# Saved in May\nWho,What\nName,Type\nAda,Thug', ['Ada']],
])('reads past %s', (_, text, names) => {
  expect(csv(text)).toMatchObject({ name: 'gang', members: names.map((name) => ({ name })) });
});

test('a name is enough, and the guesses are reported', () => {
  const { members, remarks } = csv('Name\nAda');
  expect(members[0]).toMatchObject({
    name: 'Ada',
    allegiance: 'neutral',
    stats: { scrap: 6 },
    moveInches: 6,
  });
  expect(remarks).toEqual([
    'Ada has no known type, and takes the lowest die for Marksmanship, Scrap, Agility and Guts.',
  ]);
});

test('the warband is named by its column, its title or its file, and sides with its members', () => {
  expect(csv('Title\nName,Warband\nAda,The Vultures').name).toBe('The Vultures');
  expect(csv('Title\nName\nAda').name).toBe('Title');
  expect(csv('Name,Type\nAda,Cowboy\nBo,Thug')).toMatchObject({ name: 'gang', allegiance: 'outlaw' });
});

test('unknown weapons, traits and columns are kept and reported', () => {
  const roster = csv('Name,Type,Horse,Traits,Weapons,Horse,Hat\nAda,Thug,Dobbin,Lucky,Gatling gun,Bess,');
  expect(roster.members[0]).toMatchObject({
    traits: ['Lucky'],
    weapons: ['Gatling gun'],
    extraColumns: [
      { heading: 'Horse', value: 'Dobbin' },
      { heading: 'Horse 6', value: 'Bess' },
    ],
  });
  expect(roster.remarks.join()).toMatch(/"Horse".*"Horse 6".*"Hat"/);
  expect(warbandWarnings(rules, roster).join()).toContain('Gatling gun and Lucky');
});

test('unknown JSON fields are kept or reported', () => {
  const { members, remarks } = json({ club: 'Leeds', characters: [{ name: 'Ada', type: 'Thug', kills: 3 }] });
  expect(members[0].extraColumns).toEqual([{ heading: 'kills', value: '3' }]);
  expect(remarks.join()).toMatch(/"club".*"kills"/);
});

describe('a file that cannot be read gets a message', () => {
  test('that lists each faulty row by its spreadsheet number', () => {
    expect(() => csv('Gang\n\nName,Guts,Notes,Side\nAda,D8,"two\nlines"\n\nBo,D7\nCy,D8,,Pirate')).toThrow(
      /^gang.csv, row 6, Guts: "D7" is not a die of this game.*\ngang.csv, row 7, Side: "Pirate" is none of/,
    );
  });

  test.each(
    [
      ['', 'gang.csv is empty'],
      ['Name,Type\n', 'lists no characters'],
      ['Ada,Thug', 'has no Name column'],
      ['PK\x03\x04\0\0\0\0\x01\x02', 'is not a text file'],
      ['Name,Type\n,Thug', 'row 2, Name: is empty, beside "Thug"'],
      ['Name,Cost\nAda,52,50', 'row 2, column 3: "50" is past the last heading'],
      ['Name,Notes\nAda,"open\nBo,shut', 'row 2: a cell opens with a quotation mark'],
      ['Name,Notes\n\nAda,"open\nBo,"shut"', 'row 3: a cell opens with a quotation mark'],
      ['Name,Cost,Price\nAda,1,2', 'row 1: "Cost" and "Price" head the same column'],
      ['Name,Warband\nAda,Reds\nBo,Blues', 'row 3, Warband: "Blues" differs from "Reds"'],
      [`Name\n${'x'.repeat(201)}`, 'is longer than 200 characters'],
      [`Name\n${'Ada\n'.repeat(501)}`, 'past the limit of 500'],
      [`Name\n${'Ada\n'.repeat(2001)}`, 'limit of 2000 rows'],
      [`Name,Type\n${'Ada\n'.repeat(1e5)}`, 'or 10000 with the empty ones'],
      [`Name${',x'.repeat(200)}\nAda`, 'limit of 200 columns'],
      [`Name,Weapons\nAda,${'Knife;'.repeat(101)}`, 'more than 100 items'],
      ['x'.repeat(4 * 1024 * 1024 + 1), 'limit of 4 MB'],
      [`${'['.repeat(50_000)}${']'.repeat(50_000)}`, 'nests deeper'],
      ['{"characters": [', 'is not valid JSON'],
      ['{"name": "Gang"}', 'has no "characters" list'],
      [
        '[{"name": "Ada"}, {"name": "Bo", "stats": {"guts": 7}}]',
        'character 2, field guts: "7" is not a die',
      ],
      ['[{"type": "Thug"}]', 'character 1, field name: is missing'],
      ['{"format": "sidewinder-roster", "version": 2, "characters": []}', 'saved by a newer Sidewinder'],
    ].map(([text, message]) => [message, text]),
  )('%s', (message, text) => expect(() => csv(text)).toThrow(message));
});
