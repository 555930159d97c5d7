import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import seedrandom from 'seedrandom';
import { expect, it } from 'vitest';
import { campaignGame, freshCampaign } from '../../../src-core/campaign/game';
import { step } from '../../../src-core/engine/step';
import { decodeText } from '../../../src-core/reading/decode-text';
import { inspectFile } from '../../../src-core/formats/inspect';
import { FileError } from '../../../src-core/reading/parse-file';
import { readRoster } from '../../../src-core/formats/roster/read-roster';
import { rosterCsv } from '../../../src-core/formats/roster/csv';
import { readScenarioFile, scenarioFileText } from '../../../src-core/formats/scenario-file';
import { shipped } from '../games/skedaddle/scenario/scenario-scene';
import { readRulePack } from '../../../src-core/formats/rule-pack';
import { readRulesCsv, rulesCsv } from '../../../src-core/formats/rules-csv';
import { readVttMap } from '../../../src-core/formats/universal-vtt';
import { tableFromVtt } from '../../../src-core/formats/universal-vtt-table';
import { games } from '../../../src-core/formats/savable-games';
import { defaultRulebook } from '../../../src-core/rulebook/rulebook';
import { tableSchema } from '../../../src-core/table/table';
import { heicHeader, jpegHeader } from '../reading/picture-headers';
import { houseRules } from '../games/skedaddle/scene';
import { cabin, PNG_BASE64 } from './vtt-fixture';

const RUNS = Number(process.env.FUZZ_RUNS ?? 40);
const SEED = process.env.FUZZ_SEED ?? '1881';
const ODD_NUMBERS = [0, -1, 1, 2, 0.5, 1e-320, 4e9, 1e308];
const ODD_TEXTS = ['', ' ', '__proto__', 'constructor', 'length', '../..', '\0', '\ud800', '9'.repeat(5000)];
const ODD_VALUES = [...ODD_NUMBERS, ...ODD_TEXTS, null, true, [], [[]], [null], {}, { name: {} }];
const ODD_SNIPPETS = [
  ...ODD_TEXTS,
  '"',
  ',',
  ';',
  '\t',
  '\n',
  '\r',
  '{',
  ']',
  '-',
  '1e999',
  'D0',
  '(',
  ' 100',
];

const fixture = (path) => readFileSync(join(import.meta.dirname, '..', '..', 'fixtures', 'v1', path));
const below = (random, count) => Math.floor(random() * count);
const pick = (random, items) => items[below(random, items.length)];

function damageBytes(bytes, random) {
  const at = below(random, bytes.length);
  const [before, after] = [bytes.subarray(0, at), bytes.subarray(at)];
  return Buffer.concat(
    pick(random, [
      [before],
      [before, Buffer.of(below(random, 256)), after.subarray(1)],
      [before, Buffer.alloc(4, pick(random, [0, 255])), after.subarray(4)],
      [before, after.subarray(below(random, 40))],
      [before, after.subarray(0, below(random, 200)), after],
      [before, Buffer.from(pick(random, ODD_SNIPPETS)), after],
    ]),
  );
}

/** Damaged bytes seldom get past the JSON parser, so this keeps the syntax and spoils one value. */
function damageJson(bytes, random) {
  const root = JSON.parse(String(bytes));
  const places = [];
  const gather = (parent) => {
    for (const [key, value] of Object.entries(parent)) {
      places.push([parent, key]);
      // A game's copy of the rules would otherwise take most of the damage.
      if (value && typeof value === 'object' && (key !== 'rules' || random() < 0.2)) gather(value);
    }
  };
  gather(root);
  const [parent, key] = pick(random, places);
  const [donor, donorKey] = pick(random, places);
  const alike = { number: ODD_NUMBERS, string: ODD_TEXTS }[typeof parent[key]] ?? [[], {}];
  const values = [undefined, pick(random, ODD_VALUES), pick(random, alike), structuredClone(donor[donorKey])];
  parent[key] = pick(random, values);
  if (parent[key] === undefined && Array.isArray(parent)) parent.splice(Number(key), 1);
  return Buffer.from(JSON.stringify(root));
}

const campaign = freshCampaign('Dry Fork', 'fuzz');

function expectStorable(command) {
  const result = step(campaignGame, campaign, command);
  if (result.outcome === 'done') campaignGame.stateSchema.parse(JSON.parse(JSON.stringify(result.state)));
}

const adopt = ({ book }) => expectStorable({ area: 'rules', type: 'adopt', book, source: 'a file' });

/** What the app goes on to do with a file that it has accepted. */
const USES = {
  roster: (name, bytes) =>
    expectStorable({ area: 'warband', type: 'import', roster: readRoster(name, bytes, houseRules) }),
  'rule-pack': (name, bytes) => adopt(readRulePack(name, decodeText(bytes))),
  scenario: (name, bytes) =>
    expectStorable({ area: 'scenario', type: 'import', ...readScenarioFile(name, bytes) }),
  'rules-sheet': (name, bytes) => adopt(readRulesCsv(name, bytes, defaultRulebook(), { replace: true })),
  map: (name, bytes) => tableSchema.parse({ ...tableFromVtt(readVttMap(name, bytes), 1), backdrop: null }),
};

const archived = unzipSync(fixture('campaign.sidewinder'));
const samples = {
  ...Object.fromEntries(
    games.map(({ id }) => [
      `${id}.json`,
      Buffer.from(archived[`battles/${id}.json`] ?? archived['campaign.json']),
    ]),
  ),
  'campaign.sidewinder': Buffer.from(
    zipSync({
      'campaign.json': archived['campaign.json'],
      'images/a.png': Buffer.from(PNG_BASE64, 'base64'),
    }),
  ),
  'roster.json': fixture('roster.json'),
  'rule-pack.json': fixture('rule-pack.json'),
  'scenario.json': Buffer.from(scenarioFileText(shipped('whistle-stop'), houseRules, null)),
  'roster.csv': Buffer.from(rosterCsv(readRoster('a.json', fixture('roster.json'), houseRules), houseRules)),
  'weapons.csv': Buffer.from(rulesCsv(defaultRulebook(), 'weapons')),
  'types.csv': Buffer.from(rulesCsv(defaultRulebook(), 'characterTypes')),
  'cabin.dd2vtt': Buffer.from(JSON.stringify(cabin)),
  'photo.png': Buffer.from(PNG_BASE64, 'base64'),
  'photo.jpg': jpegHeader(6),
  'photo.heic': heicHeader(),
};

/** A zip's directory is a sliver at its end, and is where its parser does most. */
function damageEnding(bytes, random) {
  return Buffer.concat([bytes.subarray(0, -300), damageBytes(bytes.subarray(-300), random)]);
}

it.each(Object.keys(samples))('a damaged %s is read soundly, or refused with a message', async (name) => {
  const isJson = /json$|vtt$/.test(name);
  let refusals = 0;
  for (let run = 0; run < RUNS; run++) {
    const random = seedrandom(`${SEED}:${name}:${run}`);
    const damage =
      run % 4 === 0
        ? damageBytes
        : isJson
          ? damageJson
          : name.endsWith('.sidewinder')
            ? damageEnding
            : damageBytes;
    const bytes = damage(samples[name], random);
    try {
      USES[(await inspectFile(name, bytes)).kind]?.(name, bytes);
    } catch (error) {
      expect.soft(error instanceof FileError ? 'a message' : error.stack, `run ${run}`).toBe('a message');
      expect.soft(error.message, `run ${run}`).toContain(name);
      expect.soft(error.message.length, `run ${run}`).toBeLessThan(3000);
      refusals++;
    }
  }
  expect(refusals).toBeGreaterThan(0);
});
