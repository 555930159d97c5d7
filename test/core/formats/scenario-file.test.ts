import { PNG_BASE64 } from './vtt-fixture';
import { expect, test } from 'vitest';
import { campaignGame, freshCampaign } from '../../../src-core/campaign/game';
import { step } from '../../../src-core/engine/step';
import { inspectFile } from '../../../src-core/formats/inspect';
import { readScenarioFile, scenarioFileText } from '../../../src-core/formats/scenario-file';
import { done } from '../engine/done';
import { shipped } from '../games/skedaddle/scenario/scenario-scene';
import { houseRules } from '../games/skedaddle/scene';

const PICTURE = `data:image/png;base64,${PNG_BASE64}`;

/** Its deputies carry a weapon of the author's own, whose Dynamite is also stronger. */
function exported() {
  const [rules, scenario] = structuredClone([houseRules, shipped('whistle-stop')] as const);
  rules.weapons.push({ ...rules.weapons[0], id: 'knife', name: 'Buffalo gun', mark: 'yours' });
  rules.weapons.find(({ name }) => name === 'Dynamite').blastInches = 5;
  scenario.reinforcements[0].characters[0].weapons = ['Buffalo gun'];
  scenario.table.backdrop = { picture: 'a.png', widthInches: 48, heightInches: 36 };
  return { scenario, file: JSON.parse(scenarioFileText(scenario, rules, PICTURE)) };
}
const bytesOf = (file) => Buffer.from(JSON.stringify(file));
const read = (file) => readScenarioFile('raid.json', bytesOf(file));

test('one file carries the scenario, its table, its picture and only the rules that it names', async () => {
  const { scenario, file } = exported();
  expect(file).toMatchObject({ format: 'sidewinder-scenario', version: 1 });
  expect(read(file)).toMatchObject({ scenario, picture: PICTURE });
  expect(
    file.rules.weapons
      .map(({ name }) => name)
      .sort()
      .join(),
  ).toBe('Buffalo gun,Carbine,Derringer,Dynamite,Knife,Lever-action rifle,Shotgun,Sixgun');
  expect(await inspectFile('raid.json', bytesOf(file))).toMatchObject({
    kind: 'scenario',
    summary: 'the scenario Whistle Stop, with 2 objectives and 2 events',
  });
});

test('an import is one step, which adds what the rules lack and replaces nothing', () => {
  const { scenario, rules } = read(exported().file);
  const command = { area: 'scenario', type: 'import', scenario, rules } as const;
  const { state, entry } = done(step(campaignGame, freshCampaign('Dry Fork', 'seed'), command));
  expect(state.scenarios).toMatchObject([{ name: 'Whistle Stop 2', mark: 'yours' }]);
  expect(state.rules.weapons.slice(0, -1)).toEqual(houseRules.weapons);
  expect(entry.events.slice(1).map(({ text }) => text)).toEqual([
    'The rules gain Buffalo gun.',
    'The file’s Dynamite differed, and yours stayed.',
  ]);

  const rename = {
    area: 'rules',
    type: 'edit',
    list: 'weapons',
    index: 9,
    path: 'name',
    value: 'Sharps',
  } as const;
  const [renamed] = done(step(campaignGame, state, rename)).state.scenarios;
  expect(renamed.reinforcements[0].characters[0].weapons).toEqual(['Sharps']);
});

test.each([
  [
    (file) => (file.scenario.effects[0].if[0].turn = 0),
    'Whistle Stop, field scenario.effects[0].if[0].turn:',
  ],
  [(file) => (file.scenario.effects[0].when = 'played'), 'Whistle Stop, field scenario.effects[0].when:'],
  [(file) => (file.scenario.effects[0].do[0].force = 'Cavalry'), 'Whistle Stop: Event 1 brings on “Cavalry”'],
  [(file) => delete file.scenario.zones, 'Whistle Stop: Its deployment needs zones'],
  [(file) => (file.rules.weapons[7].dice = 0), 'Buffalo gun, field rules.weapons[7].dice:'],
  [(file) => (file.picture = file.picture.slice(0, -24)), 'The picture in raid.json is cut short.'],
  [(file) => (file.picture += '!'), 'The picture in raid.json is damaged.'],
  [(file) => (file.version = 2), 'raid.json was saved by a newer Sidewinder'],
  [(file) => delete file.format, 'raid.json is not a scenario.'],
])('a faulty file is refused by name and field (%#)', (spoil, message) => {
  const { file } = exported();
  spoil(file);
  expect(() => read(file)).toThrow(message);
});
