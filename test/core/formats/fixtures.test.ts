import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, it, vi } from 'vitest';
import { seek } from '../../../src-core/engine/history';
import { step } from '../../../src-core/engine/step';
import { inspectFile } from '../../../src-core/formats/inspect';
import { readRoster } from '../../../src-core/formats/roster/read-roster';
import { rosterJson } from '../../../src-core/formats/roster/json';
import { readRulePack, rulePackText } from '../../../src-core/formats/rule-pack';
import { seekIfSound } from '../../../src-core/engine/sound-seek';
import { games } from '../../../src-core/formats/savable-games';
import { Library } from '../../../src-main/library/library';
import { tempFolder } from '../../main/temp-folder';
import { houseRules } from '../games/skedaddle/scene';
import { PNG_BASE64 } from './vtt-fixture';

const FIXTURES = join(import.meta.dirname, '..', '..', 'fixtures');
const NEXT_COMMANDS = {
  skedaddle: { type: 'draw' },
  campaign: { area: 'campaign', type: 'rename', name: 'On' },
};

const fromTheFuture = (bytes) => Buffer.from(String(bytes).replace(/"version": \d+/, '"version": 999'));
const versions = readdirSync(FIXTURES).filter((name) => /^v\d+$/.test(name));

describe.each(versions)('the files of %s', (version) => {
  const fixture = (path) => readFileSync(join(FIXTURES, version, path));
  const isLatest = version === `v${versions.length}`;

  function copyOfLibrary() {
    const root = tempFolder();
    cpSync(join(FIXTURES, version, 'library'), root, { recursive: true });
    return { root, library: new Library(root, games) };
  }

  describe.each(games)('the game $id', (game) => {
    const ref = { campaign: 'default', id: game.id };
    const path = join('default', game.id === 'campaign' ? '' : 'battles', `${game.id}.json`);

    it('opens whole, undoes to its start, redoes, plays on and saves', async () => {
      const { library } = copyOfLibrary();
      const { saved, lease, message } = await library.openGame(ref);
      expect(message).toBeUndefined();
      const { state, entries, cursor } = JSON.parse(String(fixture(join('library', path))));
      expect([saved.cursor, saved.entries.length]).toEqual([cursor, cursor + 1]);
      // A schema drops the fields that it does not know, without a word. It adds the settings that are newer.
      if (isLatest) expect(saved).toMatchObject({ state, entries });

      let timeline = saved;
      while (timeline.cursor > 0) timeline = seekIfSound(game.stateSchema, timeline, timeline.cursor - 1);
      expect(timeline.state).not.toEqual(saved.state);
      expect(seek(timeline, cursor).state).toEqual(saved.state);
      expect(seekIfSound(game.stateSchema, saved, cursor + 1)).not.toBeNull();

      const command = NEXT_COMMANDS[game.id] ?? game.computerCommand(saved.state);
      const next = step(game, saved.state, command, { rollTheRest: true, waive: true });
      const delta = { state: next.state, keptEntries: cursor, newEntries: [next.entry], cursor: cursor + 1 };
      await library.saveGame({ ref, lease, delta });
      expect((await library.readGame(ref)).state).toEqual(next.state);
    });

    it('is refused untouched when it comes from a newer release', async () => {
      const { root, library } = copyOfLibrary();
      const newer = fromTheFuture(fixture(join('library', path)));
      writeFileSync(join(root, path), newer);
      expect(await library.openGame(ref)).toMatchObject({
        message: expect.stringContaining('saved by a newer Sidewinder'),
        backup: null,
      });
      expect(readFileSync(join(root, path)).equals(newer)).toBe(true);
    });
  });

  it('resume the battle and set up the display', async () => {
    const { library } = copyOfLibrary();
    expect(await library.lastOpenGame()).toEqual({ campaign: 'default', id: 'skedaddle' });
    expect(await library.readDisplaySettings()).toMatchObject({
      scale: 'real',
      showsCard: false,
      followsAction: true,
      centre: { x: 12, y: 9 },
      calibrations: { '1920×1080': 40.5 },
    });
  });

  it('keep settings that come from a newer release', async () => {
    const { root, library } = copyOfLibrary();
    const paths = ['last-open.json', 'display.json'].map((name) => join(root, name));
    const newer = paths.map((path) => fromTheFuture(readFileSync(path)));
    paths.forEach((path, index) => writeFileSync(path, newer[index]));
    expect(await library.lastOpenGame()).toBeNull();
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    expect((await library.openGame({ campaign: 'default', id: 'pawn-and-pint' })).outcome).toBe('opened');
    warn.mockRestore();
    const settings = await library.readDisplaySettings();
    expect(settings.calibrations).toEqual({});
    await expect(library.saveDisplaySettings(settings)).rejects.toThrow('saved by a newer Sidewinder');
    expect(paths.map((path) => readFileSync(path))).toEqual(newer);
  });

  const bringIn = (library, bytes) =>
    library.importCampaign({
      campaign: 'guest',
      fileName: 'a.sidewinder',
      base64: Buffer.from(bytes).toString('base64'),
    });

  it('bring the archive in with every game and picture', async () => {
    const { library } = copyOfLibrary();
    await bringIn(library, fixture('campaign.sidewinder'));
    for (const { id } of games) {
      expect(await library.readGame({ campaign: 'guest', id })).toEqual(
        await library.readGame({ campaign: 'default', id }),
      );
    }
    const { state } = await library.readGame({ campaign: 'guest', id: 'campaign' });
    const name = state.warbands[0].members[0].portrait;
    expect(await library.readPicture({ campaign: 'guest', name })).toBe(
      `data:image/png;base64,${PNG_BASE64}`,
    );
  });

  it.each(['campaign.json', 'battles/skedaddle.json'])(
    'refuse an archive whose %s is newer',
    async (path) => {
      const { root, library } = copyOfLibrary();
      const files = unzipSync(fixture('campaign.sidewinder'));
      files[path] = fromTheFuture(Buffer.from(files[path]));
      await expect(bringIn(library, zipSync(files))).rejects.toThrow('saved by a newer Sidewinder');
      expect(readdirSync(root)).not.toContain('guest');
    },
  );

  it('give the roster whole', () => {
    const roster = readRoster('roster.json', fixture('roster.json'), houseRules);
    expect(roster.members.map(({ name }) => name)).toEqual(['José “Doc” Peña', 'Deputy', 'Soldier']);
    expect([roster.members[0].costCents, roster.remarks]).toEqual([1850, []]);
    const fields = (text) =>
      JSON.parse(text, (key, value) => (/^(cost|rulesPrice)Cents$/.test(key) ? undefined : value));
    if (isLatest)
      expect(fields(rosterJson(roster, houseRules))).toEqual(fields(String(fixture('roster.json'))));
  });

  it('give the rule pack whole', () => {
    const text = String(fixture('rule-pack.json'));
    const { name, book, notes } = readRulePack('rule-pack.json', text);
    expect([name, book.settings.usualPosseSize.value, notes]).toEqual(['Club rules', 4, []]);
    // Marks are worked out afresh against the defaults of the day.
    const fields = (json) => JSON.parse(json, (key, value) => (key === 'mark' ? undefined : value));
    if (isLatest) expect(fields(rulePackText(name, book))).toMatchObject(fields(text));
  });

  it.each(['roster.json', 'rule-pack.json'])('refuse a newer %s', async (name) => {
    await expect(inspectFile(name, fromTheFuture(fixture(name)))).rejects.toThrow(
      `${name} was saved by a newer Sidewinder`,
    );
  });
});
