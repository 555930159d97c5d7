import type { Backup, GameVersion } from '../../../src-core/host/host';
import { app, type OpenGame } from '../../services/app-state.svelte';
import { host } from '../../services/host';
import { finishSaving } from '../../services/open-game';
import type { SaveConflict } from '../../services/save-queue.svelte';

/** An open game and another version of it. Whichever the player gives up becomes a backup. */
export interface TwoVersions {
  game: OpenGame;
  explanation: string;
  other: GameVersion;
  keepOpen(): Promise<void>;
  keepOther(): Promise<void>;
}

export function versionsOfConflict(game: OpenGame, { onDisk, overrule }: SaveConflict): TwoVersions {
  const { ref, session } = game;
  return {
    game,
    explanation: 'While it was open here, a different version was saved by another tab, computer or program.',
    other: onDisk,
    async keepOpen() {
      // An attempt that is under way would not hear of the choice.
      await session.saveNow();
      overrule();
      await finishSaving(session);
    },
    async keepOther() {
      await host.setGameAside({ ref, gameId: session.game.id, ...session.timeline });
      await app.reopen(ref);
    },
  };
}

function versionsOfCopy(game: OpenGame, copy: Backup): TwoVersions {
  const { ref, session } = game;
  const { name } = copy;
  return {
    game,
    explanation: `There is a second version beside it, in “${name}.json”. A sync tool leaves one when two computers change a game.`,
    other: copy,
    keepOpen: () => host.setConflictedCopyAside({ ref, name }),
    async keepOther() {
      await finishSaving(session);
      await host.restoreBackup({ ref, name });
      await app.reopen(ref);
      await host.setConflictedCopyAside({ ref, name });
    },
  };
}

/** One that cannot be looked for is no reason to interrupt a game. */
export async function conflictedCopiesOf(games: readonly OpenGame[]): Promise<TwoVersions[]> {
  const found = games.map(async (game) => {
    const copies = await host.listConflictedCopies(game.ref).catch(() => []);
    return copies.map((copy) => versionsOfCopy(game, copy));
  });
  return (await Promise.all(found)).flat();
}
