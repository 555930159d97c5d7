import { VICTORY, westernInMyPocket } from '../../../../src-core/games/saloon/western-in-my-pocket/game';
import type { Pocket, Sheriff } from '../../../../src-core/games/saloon/western-in-my-pocket/state';
import { winnersOf } from '../../../../src-core/games/saloon/western-in-my-pocket/winners';
import { app } from '../../../services/app-state.svelte';
import { host } from '../../../services/host';

/** Read from the won games themselves, so that undoing a win takes it back. */
export async function keptWinners(): Promise<Sheriff[]> {
  await app.finishSaving();
  const won = (await app.listGames()).filter(
    ({ gameId, progress }) => gameId === westernInMyPocket.id && progress === VICTORY,
  );
  const saves = await Promise.all(won.map(({ ref }) => host.readGame(ref)));
  return winnersOf(saves.map(({ state }) => state as Pocket));
}
