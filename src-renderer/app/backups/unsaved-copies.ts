import { entryLine, savedGameFrame } from '../../../src-core/formats/saved-game';
import { CAMPAIGN_ID } from '../../../src-core/host/host';
import type { AnySession } from '../../services/game-session.svelte';
import { app } from '../../services/app-state.svelte';

async function saveCopy(
  id: string,
  { game, timeline: { state, entries, cursor } }: AnySession,
): Promise<void> {
  const now = new Date().toISOString();
  const { head, tail } = savedGameFrame({ id, game: game.id, createdAt: now, savedAt: now, cursor }, state);
  const { saveFile } = await import('../../services/files');
  await saveFile(`${id}.json`, head + entries.map(entryLine).join('') + tail);
}

/** The way out when the library is not coming back: the same files that it would have held, saved by hand. */
export async function saveUnsavedCopies(): Promise<void> {
  const { current, campaign } = app;
  if (current?.session.saveStatus.kind === 'failed') await saveCopy(current.ref.id, current.session);
  if (campaign?.session.saveStatus.kind === 'failed') await saveCopy(CAMPAIGN_ID, campaign.session);
}
