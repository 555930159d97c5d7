import { existsSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { freshCampaign } from '../../src-core/campaign/game';
import { games } from '../../src-core/formats/savable-games';
import { campaignRef } from '../../src-core/host/host';
import { connectHost, serveHost } from '../../src-core/host/transport';
import { quickGunfight } from '../../src-core/games/skedaddle/turn/setup';
import { Library } from '../../src-main/library/library';
import { houseRules } from '../core/games/skedaddle/scene';
import { tempFolder } from './temp-folder';

const PICTURE = 'data:image/png;base64,AAECAw==';

async function club() {
  const root = join(tempFolder(), 'library');
  const host = connectHost(serveHost(new Library(root, games)));
  await host.createGame({ campaign: 'club', gameId: 'campaign', state: freshCampaign('Red Mesa', 'seed') });
  const battle = await host.createGame({
    campaign: 'club',
    gameId: 'skedaddle',
    state: quickGunfight(houseRules, 'seed'),
  });
  const picture = await host.addPicture({ campaign: 'club', dataUrl: PICTURE });
  const files = async () => unzipSync(Buffer.from(await host.exportCampaign({ campaign: 'club' }), 'base64'));
  const bringIn = (bytes, campaign = 'guest') =>
    host.importCampaign({
      campaign,
      fileName: 'Mesa.sidewinder',
      base64: Buffer.from(bytes).toString('base64'),
    });
  return { root, host, battle, picture, files, bringIn };
}

it('carries a campaign whole, with its battles and pictures', async () => {
  const { host, battle, picture, files, bringIn } = await club();
  await bringIn(zipSync(await files()));
  expect(await host.readGame(campaignRef('guest'))).toEqual(await host.readGame(campaignRef('club')));
  expect(await host.readGame({ ...battle, campaign: 'guest' })).toEqual(await host.readGame(battle));
  expect(await host.readPicture({ campaign: 'guest', name: picture })).toBe(PICTURE);
});

it('keeps a duplicate apart from its original', async () => {
  const { host, battle } = await club();
  await host.copyCampaign({ from: 'club', to: 'copy' });
  await host.deleteGame({ ...battle, campaign: 'copy' });
  expect(await host.listGames({ campaign: 'copy' })).toHaveLength(0);
  expect(await host.listGames({ campaign: 'club' })).toHaveLength(1);
  expect((await host.listCampaigns({})).map(({ title }) => title)).toEqual(['Red Mesa', 'Red Mesa']);
});

it('neither exports nor duplicates a campaign that has gone', async () => {
  const { root, host, files } = await club();
  renameSync(join(root, 'club'), join(tempFolder(), 'away'));
  await expect(files()).rejects.toThrow('has gone');
  await expect(host.copyCampaign({ from: 'club', to: 'copy' })).rejects.toThrow('has gone');
  await expect(host.exportCampaign({ campaign: 'never-opened' })).rejects.toThrow('is missing');
  expect(readdirSync(root)).toEqual([]);
});

it('never puts a new or imported campaign over another', async () => {
  const { host, files, bringIn } = await club();
  await expect(bringIn(zipSync(await files()), 'club')).rejects.toThrow('already exists');
  const usurper = { campaign: 'club', gameId: 'campaign', state: freshCampaign('Usurper', 'seed') };
  await expect(host.createGame(usurper)).rejects.toThrow('already exists');
  expect((await host.listCampaigns({})).map(({ title }) => title)).toEqual(['Red Mesa']);
});

it.each(['../escape.json', 'battles/../../escape.json', '..\\escape.json'])(
  'refuses an archive that holds %s',
  async (path) => {
    const { root, files, bringIn } = await club();
    await expect(bringIn(zipSync({ ...(await files()), [path]: strToU8('{}') }))).rejects.toThrow(
      'outside its campaign',
    );
    expect(readdirSync(root)).toEqual(['club']);
  },
);

it('names what is wrong with a file that is no campaign, and imports nothing', async () => {
  const { root, bringIn } = await club();
  await expect(bringIn(strToU8('Name,Type'))).rejects.toThrow('Mesa.sidewinder is not a Sidewinder campaign');
  await expect(bringIn(zipSync({ 'notes.txt': strToU8('howdy') }))).rejects.toThrow(
    'it has no campaign.json',
  );
  await expect(bringIn(zipSync({ 'campaign.json': strToU8('{') }))).rejects.toThrow(
    'campaign.json is not valid JSON',
  );
  expect(existsSync(join(root, 'guest'))).toBe(false);
});

it('lets a damaged battle travel, so that nothing is lost', async () => {
  const { root, host, battle, files, bringIn } = await club();
  writeFileSync(join(root, 'club', 'battles', `${battle.id}.json`), '{ "torn');
  await bringIn(zipSync(await files()));
  expect(await host.listGames({ campaign: 'guest' })).toMatchObject([{ progress: 'Cannot be read' }]);
});
