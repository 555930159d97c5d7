import { campaignGame, freshCampaign } from '../../src-core/campaign/game';
import { checkSize, limits } from '../../src-core/reading/limits';
import { distinctName } from '../../src-core/reading/names';
import { counted } from '../../src-core/words';
import { app } from './app-state.svelte';
import { fromBase64, toBase64 } from './data-url';
import { saveFile } from './files';
import { host } from './host';

const LONGEST_FOLDER_STEM = 40;

/** Readable in a file manager, legal on every platform, and unlike any other. */
function folderFor(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['campaign'];
  return `${[...words.join('-')].slice(0, LONGEST_FOLDER_STEM).join('')}-${crypto.randomUUID().slice(0, 6)}`;
}

/** Opens a campaign that has just arrived, under a name that tells it from the others. */
async function openNewcomer(id: string): Promise<void> {
  await app.openCampaign(id);
  const others = (await host.listCampaigns({})).filter(({ ref }) => ref.campaign !== id);
  if (app.campaign?.id !== id) return;
  const { session } = app.campaign;
  const name = distinctName(
    others.map(({ title }) => ({ name: title })),
    session.state.name,
  );
  if (name !== session.state.name) session.run({ area: 'campaign', type: 'rename', name });
}

export function createCampaign(name: string): Promise<void> {
  return app.reporting('The campaign could not be started', async () => {
    const campaign = folderFor(name);
    await host.createGame({
      campaign,
      gameId: campaignGame.id,
      state: freshCampaign(name, crypto.randomUUID()),
    });
    await openNewcomer(campaign);
  });
}

export function duplicateCampaign(from: string, name: string): Promise<void> {
  return app.reporting('The campaign could not be duplicated', async () => {
    await app.finishSaving();
    const to = folderFor(name);
    await host.copyCampaign({ from, to });
    await openNewcomer(to);
  });
}

export function exportCampaign(campaign: string, name: string): Promise<void> {
  return app.reporting('The campaign could not be exported', async () => {
    await app.finishSaving();
    await saveFile(`${name}.sidewinder`, fromBase64(await host.exportCampaign({ campaign })));
  });
}

/** Always as a campaign of its own, so an import can overwrite nothing. */
export function importCampaign(file: File): Promise<void> {
  return app.reporting('The campaign could not be imported', async () => {
    checkSize(file.name, file.size, limits.archiveBytes);
    const campaign = folderFor(file.name.replace(/\.sidewinder$/i, ''));
    await host.importCampaign({ campaign, fileName: file.name, base64: await toBase64(file) });
    await openNewcomer(campaign);
    const damaged = (await host.listGames({ campaign })).filter(({ problem }) => problem !== null);
    if (damaged.length === 0) return app.confirm(`Imported ${file.name}`);
    app.report(
      `${counted(damaged.length, 'game')} in this campaign cannot be read`,
      `The rest of ${file.name} came in whole. The damage was done before the export, so restore a backup on the computer that made it, and export again.`,
    );
  });
}
