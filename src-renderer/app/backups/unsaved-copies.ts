import { entryLine, savedGameFrame } from '../../../src-core/formats/saved-game';
import type { AnySession } from '../../services/game-session.svelte';
import { app } from '../../services/app-state.svelte';
import { saveFile } from '../../services/files';

async function saveCopy(
  id: string,
  { game, timeline: { state, entries, cursor } }: AnySession,
): Promise<void> {
  const now = new Date().toISOString();
  const { head, tail } = savedGameFrame({ id, game: game.id, createdAt: now, savedAt: now, cursor }, state);
  await saveFile(`${id}.json`, head + entries.map(entryLine).join('') + tail);
}

/** The way out when the library is not coming back: the same files that it would have held, saved by hand. */
export async function saveUnsavedCopies(): Promise<void> {
  for (const { ref, session } of app.openGames) {
    if (session.saveStatus.kind === 'failed') await saveCopy(ref.id, session);
  }
}
