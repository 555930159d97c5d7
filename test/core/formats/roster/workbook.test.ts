import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/universal';
import { rosterWorkbook } from '../../../../src-core/formats/roster/csv';
import { readRoster, rosterSource } from '../../../../src-core/formats/roster/read-roster';
import { loadHouseRules } from '../../../../src-core/games/skedaddle/rules/house-rules';

const rules = loadHouseRules();
const SHEET = 'xl/worksheets/sheet1.xml';
const read = async (bytes, choices = {}) =>
  readRoster('gang.xlsx', await rosterSource('gang.xlsx', bytes), rules, choices);
const workbook = async (sheets) =>
  new Uint8Array(
    await (
      await writeXlsxFile(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBlob()
    ).arrayBuffer(),
  );
const plain = await workbook({
  Crows: [
    ['Name', 'Cost'],
    ['Ada', 5],
  ],
});
function edited(change) {
  const parts = unzipSync(plain);
  return zipSync({ ...parts, [SHEET]: strToU8(change(strFromU8(parts[SHEET]))) }, { level: 1 });
}

test('reads the sheet that holds a roster, or the one asked for', async () => {
  const bytes = await workbook({
    Notes: [['Bring dice']],
    Crows: [
      ['The Crows'],
      [],
      [null, 'Name', 'Guts', 'Cost'],
      [null, 'Ada', 10, 0.1 + 0.2],
      [null, 'Total', null, 0.3],
    ],
    Law: [['Name', 'Guts'], ['Bo', 'D8'], [], ['Cy', 7]],
  });
  const roster = await read(bytes);
  expect(roster).toMatchObject({
    name: 'The Crows',
    members: [{ name: 'Ada', stats: { guts: 10 }, costCents: 30 }],
  });
  expect(roster.remarks[0]).toContain('Of 3 sheets, "Crows" is read');
  await expect(read(bytes, { sheet: 'law' })).rejects.toThrow('gang.xlsx, row 4, Guts: "7" is not a die');
  await expect(read(bytes, { sheet: 'Owls' })).rejects.toThrow('It holds "Notes", "Crows" and "Law"');
});

test('reads a formula’s result, and past empty rows at the foot of the sheet', async () => {
  const bytes = edited((xml) =>
    xml
      .replace('<v>5</v>', '<f>2+3</f><v>5</v>')
      .replace('</sheetData>', '<row r="1048576"><c r="XFD1048576"/></row></sheetData>'),
  );
  expect((await read(bytes)).members).toMatchObject([{ name: 'Ada', costCents: 500 }]);
});

test('an export comes back whole, with text as text and money as numbers', async () => {
  const texts = ['=1+1', "'=1", '@a', ' b ', '007', '<i>&amp;', 'a\r\nb\x07', '_x0041_', 'Жора 🤠', 'Total'];
  const characters = texts.map((text) => ({
    name: text,
    notes: text,
    type: 'Thug',
    costCents: 1250,
    baseInches: 25 / 25.4,
  }));
  const file = { format: 'sidewinder-roster', version: 1, name: '-Crows', budgetCents: 5000, characters };
  const roster = readRoster('gang.json', JSON.stringify(file), rules);
  const bytes = await rosterWorkbook(roster, rules);
  expect(await read(bytes)).toEqual(roster);
  const parts = unzipSync(bytes);
  expect(strFromU8(parts[SHEET])).toContain('<v>12.5</v>');
  expect(strFromU8(parts[SHEET])).not.toContain('<f>');
  expect(strFromU8(parts['xl/sharedStrings.xml'])).toContain('>=1+1<');
});

test.each([
  ['unzipped, is larger than the limit of 16 MB', () => edited((xml) => xml + ' '.repeat(16 * 1024 * 1024))],
  [
    'limit of 5000000 cells',
    () =>
      edited((xml) =>
        xml.replace('</sheetData>', '<row r="900000"><c r="XFD900000"><v>1</v></c></row></sheetData>'),
      ),
  ],
  [
    'limit of 5000000 cells',
    () => edited((xml) => xml.replace('</sheetData>', '<row r="9e9"/></sheetData>')),
  ],
  ['is not an .xlsx workbook, or is damaged', () => plain.subarray(0, 900)],
  ['is not an .xlsx workbook, or is damaged', () => zipSync({ 'content.xml': strToU8('<a/>') })],
  ['or is damaged', () => edited((xml) => xml + ' '.repeat(1e6))],
  [
    'row 2, Cost: "#REF!" is not an amount',
    () => edited((xml) => xml.replace(/<c r="B2".*?<\/c>/, '<c r="B2" t="e"><v>#REF!</v></c>')),
  ],
  ['Save it as .xlsx with no password', () => Buffer.from('d0cf11e0a1b11ae10000000000000000', 'hex')],
])('refuses a workbook with: %s', (message, make) => expect(read(make())).rejects.toThrow(message));
