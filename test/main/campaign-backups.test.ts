import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { campaignGame, freshCampaign } from '../../src-core/campaign/game';
import { beginTimeline } from '../../src-core/engine/history';
import { campaignRef } from '../../src-core/host/host';
import { connectHost, serveHost } from '../../src-core/host/transport';
import { Library } from '../../src-main/library/library';
import { lostWarbandsIn } from '../../src-renderer/app/backups/lost-warbands';
import { GameSession } from '../../src-renderer/services/game-session.svelte';
import { tempFolder } from './temp-folder';

const ref = campaignRef('club');
const NEW_CAMPAIGN = { campaign: 'club', gameId: 'campaign', state: freshCampaign('Red Mesa', 'seed') };

async function campaignOnDisk() {
  const root = tempFolder();
  let clockMs = Date.parse('2030-01-01T10:00:00Z');
  const host = connectHost(serveHost(new Library(root, [campaignGame], () => new Date(clockMs))));
  await host.createGame(NEW_CAMPAIGN);
  const { lease } = await host.openGame(ref);
  const session = new GameSession(campaignGame, beginTimeline(NEW_CAMPAIGN.state), (delta) =>
    host.saveGame({ ref, lease, delta }),
  );
  const play = (command, hoursLater = 0) => {
    clockMs += hoursLater * 3_600_000;
    session.run(command);
    return session.saveNow();
  };
  return { host, session, play, path: join(root, 'club', 'campaign.json') };
}

it('has a deleted posse in a backup that outlasts every timed one, and every listed backup loads', async () => {
  const { host, session, play } = await campaignOnDisk();
  await play({ area: 'campaign', type: 'rename', name: 'Dry Gulch' });
  // Made and deleted within one backup interval, so no timed backup ever holds it.
  await play({ area: 'warband', type: 'create', name: 'Daltons', allegiance: 'neutral', drawn: true });
  const [daltons] = session.state.warbands;
  await play({ area: 'warband', type: 'delete', warbandId: daltons.id });
  for (let day = 1; day <= 35; day++)
    await play({ area: 'campaign', type: 'rename', name: `Day ${day}` }, 24);

  const backups = await host.listBackups(ref);
  expect(backups).toHaveLength(30 + 1);
  expect(backups.at(-1)).toMatchObject({ kind: 'before-deletion', warbands: [daltons] });
  for (const { name, summary } of backups) {
    await host.restoreBackup({ ref, name });
    expect((await host.openGame(ref)).saved.state.name).toBe(summary.title);
  }
  expect((await host.readGame(ref)).state.warbands).toEqual([daltons]);
});

it('keeps a damaged campaign through a failed open and a new campaign, and offers the last good copy', async () => {
  const { host, play, path } = await campaignOnDisk();
  await play({ area: 'campaign', type: 'rename', name: 'Dry Gulch' }, 1);
  writeFileSync(path, '{ "format"');
  expect(await host.openGame(ref)).toMatchObject({
    message: expect.stringContaining(path),
    isMissing: false,
    backup: { summary: { title: 'Dry Gulch' } },
  });
  await expect(host.createGame(NEW_CAMPAIGN)).rejects.toThrow('already exists');
  expect(readFileSync(path, 'utf8')).toBe('{ "format"');
});

it('offers a lost warband only as it was after its last dealings, and hands over that backup’s state', async () => {
  const { host, session, play } = await campaignOnDisk();
  const create = { area: 'warband', type: 'create', name: 'Daltons', allegiance: 'neutral', drawn: true };
  await play(create, 1);
  const warbandId = session.state.warbands[0].id;
  await play({ area: 'chronicle', type: 'add-entry', warbandId, cents: 500, reason: 'A stake' }, 1);
  const whole = session.state;
  await play({ area: 'warband', type: 'delete', warbandId }, 1);
  await play(create, 1);

  const backups = await host.listBackups(ref);
  const offering = backups.filter((backup) => lostWarbandsIn(backup, backups, session.state).length > 0);
  expect(offering.map(({ kind }) => kind)).toEqual(['recent', 'before-deletion']);
  for (const { name } of offering) expect(await host.readBackup({ ref, name })).toEqual(whole);
  await expect(host.readBackup({ ref, name: 'gone' })).rejects.toThrow('no longer there');
});
