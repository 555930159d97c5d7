import { describe, expect, test } from 'vitest';
import { rosterCsv } from '../../../../src-core/formats/roster/csv';
import { rosterMarkdown } from '../../../../src-core/formats/roster/markdown';
import { draftRoster, readRoster } from '../../../../src-core/formats/roster/read-roster';
import { loadHouseRules } from '../../../../src-core/games/skedaddle/rules/house-rules';

const rules = loadHouseRules();
const pasted = (text, choices = {}) => readRoster('Pasted roster', text, rules, choices);
const csv = (text, choices = {}) => readRoster('gang.csv', Buffer.from(text), rules, choices);
const names = ({ members }) => members.map(({ name }) => name);

const PAIR = [
  { name: 'Ada Quill', type: 'Bandit', weapons: ['Carbine', 'Knife'], costCents: 3125 },
  { name: 'Bo', type: 'Thug', costCents: 900 },
];

test.each([
  ['dashes', 'Ada Quill - Bandit - Carbine, Knife - $31.25\nBo – Thug – $9'],
  ['brackets', '1. Ada Quill (Bandit): carbine and knife [$31.25]\n2) Bo (thug) 9 pts'],
  ['commas', 'Ada Quill, Bandit, Carbine, Knife, 31.25\nBo,Thug,9'],
  ['tabs and no headings', 'Ada Quill\tBandit\tCarbine; Knife\t31,25\nBo\tThug\t\t9'],
  ['the type first', '* Bandit: Ada Quill, Carbine, Knife $31.25\n* Thug: Bo $9'],
  ['gear below', 'Ada Quill - Bandit - $31.25\n  - Carbine\n  - Knife\n\nBo - Thug\nCost: 9\nTotal: $40.25'],
  [
    'sections',
    '== Leaders ==\nAda Quill - Bandit - $31.25\nWeapons: Carbine, Knife\n\nHenchmen:\n  Bo - Thug - $9',
  ],
  [
    'aligned columns',
    'Name       Type    Weapons         Cost\n---------  ------  --------------  -----\nAda Quill  Bandit  Carbine, Knife  31.25\nBo         Thug                        9',
  ],
  [
    'a value that fills its column',
    'Name      Type    Weapons         Cost\nAda Quill Bandit  Carbine, Knife  31.25\nBo        Thug                    9',
  ],
  [
    'blocks',
    'Name: Ada Quill\nType: Bandit\nWeapons:\n- Carbine\n- Knife\nCost: $31.25\n\nType: Thug\nName: Bo\nCost: 9\n\nTotal: $40.25',
  ],
  [
    'blocks on a line',
    '**Name:** Ada Quill, Class: Bandit, Weapons: Carbine, Knife, Cost: 31.25\nName: Bo | Type: Thug | Cost: 9',
  ],
  [
    'Markdown',
    '| Name | Type | Weapons | Cost |\n|:--|:-:|---|--:|\n| **Ada Quill** | Bandit | Carbine, Knife | $31.25 |\n| Bo | Thug | | 9 |\n| **Total** | | | 40.25 |\n\nThanks for looking',
  ],
  [
    'other headings',
    'Character,Class,Weapon 1,Weapon 2,Points\nAda Quill,Bandit,Carbine,Knife,31.25\nBo,Thug,,,9',
  ],
  [
    'headings that come again in another order',
    'Heroes\nName,Type,Weapons,Cost\nAda Quill,Bandit,Carbine; Knife,31.25\n\nHenchmen\nCost,Name,Type\n9,Bo,Thug',
  ],
  [
    'sums and titles between the rows',
    'Name,Type,Weapons,Cost\nHEAVIES,,,\nAda Quill,Bandit,Carbine; Knife,31.25\nSubtotal,,,31.25\n\nCannon fodder,,,\nBo,Thug,,9\n,,Total,40.25\nPoints left,,,9.75',
  ],
])('reads the same two characters from a list with %s', (_, text) => {
  expect(pasted(text).members).toMatchObject(PAIR);
});

describe('a list', () => {
  test('may be names alone', () => {
    const all = ['Ada Quill', 'Total Stranger', 'Quill, Jr.', 'The Kid'];
    expect(names(pasted(all.join('\n')))).toEqual(all);
    expect(names(pasted(all.join('\n\n')))).toEqual(all);
  });

  test('may open with the warband’s name, side and budget', () => {
    expect(pasted('Crows (Lawmen) - $80\n\nBo - Thug')).toMatchObject({
      name: 'Crows',
      allegiance: 'lawman',
      budgetCents: 8000,
      members: [{ name: 'Bo' }],
    });
    expect(pasted('Warband: Crows\nBudget: 80\nBo - Thug')).toMatchObject({
      name: 'Crows',
      budgetCents: 8000,
      members: [{ name: 'Bo' }],
    });
  });

  test('gives dice, traits and counts, and reports what it cannot place', () => {
    const { members, remarks } = pasted(
      'Ada - Thug - Shoot D12 Guts D10 - Command (2) - red hat\n2 Deputies',
    );
    expect(members).toMatchObject([
      { stats: { marksmanship: 12, guts: 10 }, traits: ['Command 2'], notes: 'red hat' },
      { name: 'Deputy', type: 'Deputy' },
      { name: 'Deputy 2', type: 'Deputy' },
    ]);
    expect(remarks).toEqual(['Pasted roster, line 1: "red hat" is not understood, and is kept as a note.']);
  });

  test.each([
    'Name: The Crows\nAda - Bandit\nBo - Thug',
    'My list\nLeader: Ada - Bandit\nBo - Thug',
    'Ada - Bandit\nNotes: owes money\nHorse: Bess\nBo - Thug',
  ])('makes no character of a label or a title: %j', (text) => {
    expect(pasted(text).members).toMatchObject([{ name: 'Ada', type: 'Bandit' }, { name: 'Bo' }]);
  });

  test('leaves out the message round it', () => {
    expect(
      names(pasted('Here is what I am bringing on Tuesday night\nBo - Thug\nSee you all there!')),
    ).toEqual(['Bo']);
  });

  test('may be our own Markdown', () => {
    const roster = csv('Name,Type,Notes,Cost,Warband\nA|b *c*,Thug,"<x>\ny",9,Crows');
    const { name, members } = pasted(rosterMarkdown(roster, rules));
    expect({ name, members }).toEqual({ name: 'Crows', members: roster.members });
  });
});

describe('a sheet', () => {
  test('takes its budget from a line above or below', () => {
    expect(csv('Name,Cost\nAda,9\nTotal,9\nBudget,50\nRemaining,41')).toMatchObject({
      budgetCents: 5000,
      members: [{ name: 'Ada' }],
    });
    expect(csv('Budget: $50\nCrows\nName\nAda')).toMatchObject({ name: 'Crows', budgetCents: 5000 });
  });

  test('keeps a character whose name only sounds like a sum, or who has nothing but a name', () => {
    expect(names(csv('Name,Type\nAda,Thug\nBo\nAJ\nBalance,Thug'))).toEqual(['Ada', 'Bo', 'AJ', 'Balance']);
  });

  test('knows a warband’s name among its rows', () => {
    expect(names(csv('Name,Type\nAda,Thug\nThe Law\nBo,Sheriff', { warband: 'The Law' }))).toEqual(['Bo']);
  });

  test('reads Shoot, and a quantity with the cost of each or of all', () => {
    expect(csv('Qty,Name,Shoot,Cost\n2,Gun,D12,5\n0,Spare,D6,1').members).toMatchObject([
      { name: 'Gun', stats: { marksmanship: 12 }, costCents: 500 },
      { name: 'Gun 2', stats: { marksmanship: 12 }, costCents: 500 },
    ]);
    expect(csv('Qty,Name,Total\n3x,Gun,10').members.map(({ costCents }) => costCents)).toEqual([
      333, 333, 334,
    ]);
    expect(() => csv('Qty,Name\n501,Gun')).toThrow('has 501 characters, past the limit of 500');
    expect(() => csv('Qty,Name\n1.5,Gun')).toThrow('row 2, Quantity: "1.5" is not a whole number');
  });

  test('prefers our own heading to a looser one, and keeps the looser one through an export', () => {
    const roster = csv('Character,Name,Cost,Points,Qty\nmean,Ada,5,7,3', { meanings: { 4: 'extra' } });
    expect(roster.members).toMatchObject([
      { name: 'Ada', costCents: 500, extraColumns: [{ value: 'mean' }, { value: '7' }, { value: '3' }] },
    ]);
    expect(csv(rosterCsv(roster, rules)).members).toEqual(roster.members);
  });
});

test.each([
  'Crows\nName,Type\nAda,Thug\n\nTin Stars\nName,Type\nBo,Sheriff',
  'Crows\nName,Type\nAda,Thug\nTin Stars\nName,Type\nBo,Sheriff',
  'Warband,Name,Type\nCrows,Ada,Thug\nTin Stars,Bo,Sheriff',
  'Crows (Outlaws) $50\nAda - Thug\n\nTin Stars (Lawmen) $60\nBo - Sheriff',
])('two warbands in one file are taken one at a time, or as one: %j', (text) => {
  expect(() => pasted(text)).toThrow('holds more than one warband');
  expect(pasted(text, { warband: 'tin stars' })).toMatchObject({
    name: 'Tin Stars',
    members: [{ name: 'Bo' }],
  });
  expect(pasted(text, { warband: 'all' })).toMatchObject({
    name: 'Crows',
    members: [{ name: 'Ada' }, { name: 'Bo' }],
  });
  expect(() => pasted(text, { warband: 'Owls' })).toThrow('It holds "Crows" and "Tin Stars"');
});

describe('the player', () => {
  test('says what the columns are, under headings in another language', () => {
    const text = 'Nom;Classe;Cheval\nAda;Thug;Bess';
    expect(() => pasted(text)).toThrow('has no Name column');
    const choices = { meanings: { 0: 'name', 1: 'type', 2: 'nothing' }, ticks: { 0: false } };
    expect(pasted(text, choices).members).toMatchObject([{ name: 'Ada', type: 'Thug', extraColumns: [] }]);
  });

  test('unticks a faulty row, and ticks one that was taken for a total', () => {
    const text = 'Name,Guts\nAda,D7\nBo,D8,stray\nSum,D8';
    expect(draftRoster('gang.csv', text, rules).rows).toMatchObject([
      { isTicked: true, fault: expect.stringContaining('"D7"') },
      { isTicked: true, fault: expect.stringContaining('"stray"') },
      { isTicked: false, aside: 'a total' },
    ]);
    expect(names(csv(text, { ticks: { 0: false, 1: false, 2: true } }))).toEqual(['Sum']);
  });

  test('is told which code page was assumed, and chooses another', () => {
    const bytes = Buffer.from('Name,Type\n\xC6\xEE\xF0\xE0,Thug', 'latin1');
    expect(csv(bytes).remarks.join()).toMatch(/read as Western European \(windows-1252\).*--encoding/);
    expect(csv(bytes, { encoding: 'windows-1251' })).toMatchObject({
      members: [{ name: 'Жора' }],
      remarks: [],
    });
    expect(names(csv(Buffer.from('Name\n\x97\x9B', 'latin1'), { encoding: 'shift_jis' }))).toEqual(['李']);
    for (const name of ['Ada', 'Жора']) expect(csv(`Name,Type\n${name},Thug`).remarks).toEqual([]);
  });
});
