import { strToU8, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { freshCampaign } from '../../../src-core/campaign/game';
import { inspectFile } from '../../../src-core/formats/inspect';
import { rulePackText } from '../../../src-core/formats/rule-pack';
import { savedGameFrame } from '../../../src-core/formats/saved-game';
import { defaultRulebook } from '../../../src-core/rulebook/rulebook';
import { quickGunfight } from '../../../src-core/games/skedaddle/turn/setup';
import { houseRules } from '../games/skedaddle/scene';

const time = '2030-01-01T10:00:00.000Z';
function saved(game, state) {
  const { head, tail } = savedGameFrame({ id: game, game, createdAt: time, savedAt: time, cursor: 0 }, state);
  return head + tail;
}
const battle = saved('skedaddle', quickGunfight(houseRules, 'seed'));
const inspect = (name, text) => inspectFile(name, strToU8(text));

it('tells each kind of file from the others', async () => {
  expect(await inspect('a.csv', 'Name,Type,Cost\nAnn,Thug,10.25\nBo,Thug,5')).toMatchObject({
    kind: 'roster',
    totalCents: 1525,
  });
  expect(await inspect('a.csv', 'Name;Dice;Long range\nPepperbox;3;6')).toMatchObject({
    kind: 'rules-sheet',
    names: ['Pepperbox'],
  });
  expect(await inspect('a.json', rulePackText('Club', defaultRulebook()))).toMatchObject({
    kind: 'rule-pack',
    name: 'Club',
  });
  expect(await inspect('a.json', battle)).toMatchObject({
    kind: 'saved-game',
    progress: 'Setting up',
    steps: 0,
  });
});

it.each([
  ['Name, Dice, Long range\nPepperbox, 3, 6', 'rules-sheet'],
  ['Our guns\n\n| Weapon | Dice | Range (in) |\n| Pepperbox | 3 | 6 |', 'rules-sheet'],
  ['Name,Type,Notes\nAnn,Thug,"cards,dice,whiskey"', 'roster'],
  ['Name,Type,Side,Guts,Dice\nAnn,Thug,Outlaw,D8,red', 'roster'],
])('tells weapons from a roster by the headings of %j', async (text, kind) => {
  expect((await inspect('a.csv', text)).kind).toBe(kind);
});

it('counts what a campaign holds', async () => {
  const archive = zipSync({
    'campaign.json': strToU8(saved('campaign', freshCampaign('Red Mesa', 'seed'))),
    'battles/one.json': strToU8(battle),
  });
  expect((await inspectFile('Mesa.SIDEWINDER', archive)).summary).toBe(
    'the campaign Red Mesa, with 0 warbands, 1 battle and 0 pictures',
  );
});

it('reads a library’s settings files as what they are', async () => {
  const display = '{"format": "sidewinder-display", "version": 1, "scale": "real"}';
  const lastOpen = '{"format": "sidewinder-last-open", "version": 1, "game": {"campaign": "a", "id": "b"}}';
  expect(await inspect('a.json', display)).toMatchObject({ kind: 'display-settings', scale: 'real' });
  expect(await inspect('a.json', lastOpen)).toMatchObject({
    kind: 'last-open',
    game: { campaign: 'a', id: 'b' },
  });
  await expect(inspect('a.json', display.replace('real', 'huge'))).rejects.toThrow('a.json, field scale');
});

it('names the field of a damaged save', async () => {
  await expect(inspect('a.json', battle.replace('"turn": 0', '"turn": "x"'))).rejects.toThrow(
    'a.json, field state.turn',
  );
});

it('passes no control character from a file to the terminal', async () => {
  const green = '\x1b[32m';
  expect((await inspect('a.json', rulePackText(`${green}Club`, defaultRulebook()))).summary).toContain(
    'pack  [32mClub,',
  );
  expect((await inspect('a.csv', `Name,Type,${green}Hat\nAnn,Thug,tall`)).notes[0]).toContain('" [32mHat"');
  await expect(inspect('a.csv', `Name,Guts\nAnn,${green}D7`)).rejects.toThrow('" [32mD7" is not a die');
});
