import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { strToU8, Zip, ZipDeflate, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { freshCampaign } from '../../../src-core/campaign/game';
import { step } from '../../../src-core/engine/step';
import { packCampaign, unpackCampaign } from '../../../src-core/formats/campaign-archive';
import { inspectFile } from '../../../src-core/formats/inspect';
import { BYTES_PER_MEGABYTE as MB, limits } from '../../../src-core/reading/limits';
import { parseJson } from '../../../src-core/reading/parse-json';
import { rulePackText } from '../../../src-core/formats/rule-pack';
import { readRulesCsv } from '../../../src-core/formats/rules-csv';
import { savedGameFrame } from '../../../src-core/formats/saved-game';
import { defaultRulebook } from '../../../src-core/rulebook/rulebook';
import { addAnimal } from '../../../src-core/games/skedaddle/turn/arrivals';
import { skedaddle } from '../../../src-core/games/skedaddle/game';
import { quickGunfight } from '../../../src-core/games/skedaddle/turn/setup';
import { pngHeader } from '../reading/picture-headers';
import { houseRules } from '../games/skedaddle/scene';
import { cabin } from './vtt-fixture';

function saved(game, state) {
  const time = '2026-01-01T00:00:00.000Z';
  const { head, tail } = savedGameFrame({ id: 'a', game, createdAt: time, savedAt: time, cursor: 0 }, state);
  return strToU8(head + tail);
}

const copies = (item, count) =>
  Array.from({ length: count }, (_, index) => ({ ...item, id: `copy-${index}` }));
const battle = { ...quickGunfight(houseRules, 'limits'), horses: [], snakes: [] };
const campaignFile = { 'campaign.json': saved('campaign', freshCampaign('Dry Fork', 'limits')) };

it('states every limit in the manual', () => {
  const manual = readFileSync(new URL('../../../docs/formats.md', import.meta.url), 'utf8');
  for (const [key, value] of Object.entries(limits)) {
    const figure = key.endsWith('Bytes') ? `${value / MB} MB` : value.toLocaleString('en');
    expect(manual).toMatch(new RegExp(`\\| ${figure} +\\| \`${key}\``));
  }
});

it.each([
  ['a.json', '{"format":"sidewinder-game"', 128],
  ['a.sidewinder', 'PK', 90],
  ['a.dd2vtt', '{', 64],
  ['a.png', '', 40],
  ['a.json', '{"format":"sidewinder-rule-pack"', 4],
  ['a.json', '{"format":"sidewinder-scenario"', 64],
  ['a.json', '{"characters":[', 4],
  ['a.csv', 'Name,Dice\n', 4],
])('refuses %s, opening with %s, past %i MB', async (name, opening, megabytes) => {
  const bytes = Buffer.alloc(megabytes * MB + 1, ' ');
  bytes.write(opening);
  await expect(inspectFile(name, bytes)).rejects.toThrow(
    `${name} is larger than the limit of ${megabytes} MB.`,
  );
});

describe('nesting', () => {
  const nested = (levels) => '['.repeat(levels) + ']'.repeat(levels);

  it('goes to 32 levels, and brackets in text do not count', () => {
    expect(parseJson('a.json', nested(32))).toHaveLength(1);
    expect(() => parseJson('a.json', nested(33))).toThrow('a.json nests deeper than the limit of 32 levels.');
    const texts = ['\\', `"${'['.repeat(40)}`];
    expect(parseJson('a.json', JSON.stringify(texts))).toEqual(texts);
  });

  it.each([
    '"format":"sidewinder-game"',
    '"format":"sidewinder-rule-pack"',
    '"map_size":1',
    '"name":"Crows"',
  ])('is limited in a file with %s', async (field) => {
    await expect(inspectFile('a.json', strToU8(`{${field},"x":${nested(100_000)}}`))).rejects.toThrow(
      'nests deeper',
    );
  });
});

describe('a battle', () => {
  const horse = { position: { x: 1, y: 1 }, facingDegrees: 0, wounds: 0, alive: true };
  const herd = (total) => ({ ...battle, horses: copies(horse, total - battle.figures.length) });
  const town = (count) => ({
    ...battle,
    table: { ...battle.table, terrain: copies(battle.table.terrain[0], count) },
  });
  const read = (state) => inspectFile('a.json', saved('skedaddle', state));

  it('holds 1,000 figures and animals, in a file and in play', async () => {
    expect((await read(herd(1000))).kind).toBe('saved-game');
    await expect(read(herd(1001))).rejects.toThrow(
      'field state.figures: holds more than the limit of 1000 figures',
    );
    expect(() => addAnimal(herd(1000), 'snake')).toThrow('at most 1000 figures and animals');
  });

  it('holds 5,000 pieces of terrain, in a file and in play', async () => {
    expect((await read(town(5000))).kind).toBe('saved-game');
    await expect(read(town(5001))).rejects.toThrow(
      'field state.table.terrain: holds more than the limit of 5000.',
    );
    const put = [battle.table.terrain[0]];
    expect(step(skedaddle, town(5000), { type: 'edit-table', label: 'Add', put }).reason).toBe(
      'A table holds at most 5000 pieces of terrain.',
    );
  });
});

it('holds a map’s picture and a campaign’s to the limit of a photo', async () => {
  const map = (picture) => strToU8(JSON.stringify({ ...cabin, image: picture.toString('base64') }));
  const campaign = (picture) => zipSync({ ...campaignFile, 'images/a.png': picture });
  const [most, tooMany] = [pngHeader(20_000, 10_000), pngHeader(20_001, 10_000)];
  expect((await inspectFile('a.dd2vtt', map(most))).picture.widthPixels).toBe(20_000);
  expect((await inspectFile('a.dd2vtt', map(tooMany))).notes[0]).toContain(
    'past the limit of 200 megapixels',
  );
  expect((await inspectFile('a.sidewinder', campaign(most))).pictures).toBe(1);
  await expect(inspectFile('a.sidewinder', campaign(tooMany))).rejects.toThrow(
    'images/a.png is 20001 by 10000 pixels',
  );
});

it('refuses a map of a million points before parsing it', async () => {
  const unfinished = strToU8(`{"line_of_sight":[[${'{"x":1,"y":2},'.repeat(1e6)}`);
  await expect(inspectFile('a.dd2vtt', unfinished)).rejects.toThrow(
    'a.dd2vtt is past the limit of 100000 points.',
  );
});

it('quotes only a little of a long value', async () => {
  const file = saved('x'.repeat(MB), {});
  await expect(inspectFile('a.json', file)).rejects.toThrow(/^a\.json, field game: .{1,800}$/);
});

it('lets a sheet of rules give a character 100 traits, and the rules 500', () => {
  const traits = (owner, count) =>
    Array.from({ length: count }, (_, index) => `${owner} ${index}th`).join(';');
  const sheet = (owners, count) =>
    ['Name,Traits', ...owners.map((owner) => `${owner},${traits(owner, count)}`)].join('\n');
  const read = (text) => readRulesCsv('a.csv', text, defaultRulebook());
  expect(read(sheet(['Thug'], 100)).notes).toHaveLength(100);
  expect(() => read(sheet(['Thug'], 101))).toThrow('lists more than 100 items');
  expect(() => read(sheet(['Thug', 'Bandit', 'Sheriff', 'Deputy', 'Judge'], 100))).toThrow(
    'past the limit of 500 traits',
  );
});

it('knows a rule pack whose stamp comes last', async () => {
  const { format, ...rest } = JSON.parse(rulePackText('Sorted', defaultRulebook()));
  expect((await inspectFile('a.json', strToU8(JSON.stringify({ ...rest, format })))).name).toBe('Sorted');
});

describe('an archive', () => {
  const unpack = (bytes) => unpackCampaign('a.sidewinder', bytes);
  const zip = zipSync({ ...campaignFile, 'battles/a.json': randomBytes(MB) });

  /** The size of the last file, as the zip's directory gives it. */
  function stating(bytes, size) {
    const zip = Buffer.from(bytes);
    zip.writeUInt32LE(size, zip.lastIndexOf('PK\x01\x02') + 24);
    return zip;
  }

  it('is refused by its directory if it would unzip past 512 MB', async () => {
    await expect(unpack(stating(zip, 512 * MB + 1))).rejects.toThrow(
      'unzipped, is larger than the limit of 512 MB',
    );
  });

  it.each([10, 2 * MB])('is refused if a file of 1 MB claims %i bytes', async (size) => {
    await expect(unpack(stating(zip, size))).rejects.toThrow('battles/a.json is not the size that it states');
  });

  it('holds 10,000 files, going out and coming in', async () => {
    const files = (count) => ({
      ...campaignFile,
      ...Object.fromEntries(
        Array.from({ length: count - 1 }, (_, index) => [`images/${index}.png`, new Uint8Array()]),
      ),
    });
    expect(Object.keys((await unpack(zipSync(files(10_000), { level: 0 }))).files)).toHaveLength(10_000);
    await expect(unpack(zipSync(files(10_001), { level: 0 }))).rejects.toThrow(
      'more than the limit of 10000 files',
    );
    await expect(packCampaign(files(10_001))).rejects.toThrow('more than the limit of 10000 files');
  });

  it.each([
    '/tmp/a.json',
    'C:\\a.json',
    'C:a.json',
    '\\\\server\\a.json',
    'images/..',
    'battles\\..\\..\\a.json',
  ])('is refused if it holds %s', (path) =>
    expect(unpack(zipSync({ ...campaignFile, [path]: strToU8('{}') }))).rejects.toThrow('points outside'),
  );

  it('leaves behind what is no part of a campaign', async () => {
    const strays = [
      'last-open.json',
      'images/run.exe',
      'battles/a/b.json',
      'battles/campaign.json',
      '__MACOSX/._a',
    ];
    const zip = zipSync({
      ...campaignFile,
      ...Object.fromEntries(strays.map((path) => [path, strToU8('{}')])),
    });
    expect(Object.keys((await unpack(zip)).files)).toEqual(['campaign.json']);
  });

  it('opens when zipped as a stream, with sizes after each file', async () => {
    const chunks = [];
    const zip = new Zip((_error, chunk) => chunks.push(chunk));
    const file = new ZipDeflate('campaign.json');
    zip.add(file);
    file.push(campaignFile['campaign.json'], true);
    zip.end();
    expect((await unpack(Buffer.concat(chunks))).campaign.name).toBe('Dry Fork');
  });
});
