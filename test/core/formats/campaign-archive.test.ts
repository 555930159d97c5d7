import { readFileSync } from 'node:fs';
import { strToU8, unzipSync, zipSync } from 'fflate';
import seedrandom from 'seedrandom';
import { describe, expect, it } from 'vitest';
import { CAMPAIGN_PATH, packCampaign, unpackCampaign } from '../../../src-core/formats/campaign-archive';
import { FileError } from '../../../src-core/reading/parse-file';
import { unzipWithinLimits } from '../../../src-core/reading/unzip';

// The archives here are made and read by a second zip library, which is the one that the first release used.
const released = readFileSync(new URL('../../fixtures/v1/campaign.sidewinder', import.meta.url));
const files = unzipSync(released);
const [campaign, battle] = [files['campaign.json'], files['battles/pawn-and-pint.json']];
const unpack = (bytes) => unpackCampaign('a.sidewinder', bytes);
const asText = (some) =>
  Object.fromEntries(
    Object.entries(some).map(([path, bytes]) => [path, Buffer.from(bytes).toString('latin1')]),
  );

function withBitChanged(bytes, bit) {
  const changed = Buffer.from(bytes);
  changed[bit >> 3] ^= 1 << (bit & 7);
  return changed;
}

/** Changes each bit in turn, and fails on any result but the same files or a message. Counts the messages. */
async function refusalsAmong(archive, bits, read) {
  const whole = asText(unzipSync(archive));
  let refusals = 0;
  for (const bit of bits) {
    const result = await read(withBitChanged(archive, bit)).catch((error) => error);
    if (result instanceof FileError) refusals++;
    else expect(asText(result), `bit ${bit}`).toEqual(whole);
  }
  return refusals;
}

it('is written so that another library reads it', async () => {
  expect(asText(unzipSync(await packCampaign(files)))).toEqual(asText(files));
});

describe.each([
  ['the first release', async (some) => zipSync(some)],
  ['this one', packCampaign],
])('an archive from %s with one bit changed', (_maker, pack) => {
  it('is refused or comes in whole, at 250 random places', async () => {
    const archive = await pack(files);
    const random = seedrandom('one bit');
    const bits = Array.from({ length: 250 }, () => Math.floor(random() * archive.length * 8));
    const read = async (bytes) => (await unpack(bytes)).files;
    // Only a date, an attribute or padding may change unnoticed.
    expect(await refusalsAmong(archive, bits, read)).toBeGreaterThan(225);
  });

  it('loses and renames no file, wherever in its headers the bit is', async () => {
    const archive = await pack({ 'battles/a.json': strToU8('{}'), 'images/b.png': strToU8('b') });
    const bits = Array.from({ length: archive.length * 8 }, (_, bit) => bit);
    const read = (bytes) => unzipWithinLimits('a.sidewinder', bytes, CAMPAIGN_PATH);
    // At the least, each bit of the two copies of the two names.
    expect(await refusalsAmong(archive, bits, read)).toBeGreaterThan(2 * (14 + 12) * 8);
  });
});

it('names the file whose checksum is wrong', async () => {
  const stored = Buffer.from(zipSync(files, { level: 0 }));
  const changed = withBitChanged(stored, stored.indexOf('Deputy') * 8);
  await expect(unpack(changed)).rejects.toThrow(/is damaged: \S+\.json .*does not match its checksum\.$/);
});

it('keeps its battles and pictures when zipped with backslashes', async () => {
  const windows = Object.entries(files).map(([path, bytes]) => [path.replace('/', '\\'), bytes]);
  const zip = zipSync({ 'battles\\': new Uint8Array(), ...Object.fromEntries(windows) });
  expect(asText((await unpack(zip)).files)).toEqual(asText(files));
});

it('is refused if it holds one path twice', async () => {
  const zip = zipSync({ 'campaign.json': campaign, 'battles/a.json': battle, 'battles\\a.json': battle });
  await expect(unpack(zip)).rejects.toThrow('is damaged');
});

it.each([
  [
    ['CON', 'nul.old', 'com1'],
    ['CON-', 'nul-.old', 'com1-'],
  ],
  [
    ['who won?', '12:30', 'a"b|c*'],
    ['who won-', '12-30', 'a-b-c-'],
  ],
  [
    ['Duel', 'duel', 'DUEL'],
    ['Duel', 'duel-2', 'DUEL-3'],
  ],
  [
    ['duel.', 'duel'],
    ['duel-2', 'duel'],
  ],
  [
    ['campaign ', 'Дуэль (2)'],
    ['campaign-2', 'Дуэль (2)'],
  ],
])('brings the battles %j in under names that Windows can hold', async (ids, expected) => {
  const battles = (names) =>
    Object.fromEntries(names.map((id, index) => [`battles/${id}.json`, strToU8(`${index}`)]));
  const unpacked = await unpack(zipSync({ 'campaign.json': campaign, ...battles(ids) }));
  expect(asText(unpacked.files)).toEqual(asText({ 'campaign.json': campaign, ...battles(expected) }));
});
