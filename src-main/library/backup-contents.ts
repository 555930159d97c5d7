import { recordLength } from '../../src-core/campaign/bring-back';
import type { Campaign } from '../../src-core/campaign/campaign-state';
import type { GameState } from '../../src-core/engine/game';
import { gameOf } from '../../src-core/formats/saved-game';
import type { AnyGame } from '../../src-core/formats/savable-games';
import { phraseText } from '../../src-core/geometry/phrase';
import { type Backup, CAMPAIGN_ID, type GameVersion } from '../../src-core/host/host';
import type { Battle } from '../../src-core/games/skedaddle/state/battle-state';
import { skedaddle } from '../../src-core/games/skedaddle/game';
import type { Warband } from '../../src-core/games/skedaddle/state/warband';
import type { GameHead } from './game-head';

export function warbandsOf(gameId: string, state: GameState): Warband[] {
  return gameId === CAMPAIGN_ID ? (state as Campaign).warbands : [];
}

function sidesOf(gameId: string, state: GameState): Backup['sides'] {
  if (gameId !== skedaddle.id) return [];
  const { sides, figures } = state as Battle;
  return sides.map(({ id, name }) => ({
    name,
    standing: figures.filter(({ sideId, status }) => sideId === id && status === 'standing').length,
  }));
}

/** What a player needs to tell one backup from the next. */
export function backupContents(saved: GameHead, games: readonly AnyGame[]): GameVersion {
  const warbands = warbandsOf(saved.game, saved.state);
  return {
    savedAt: saved.savedAt,
    summary: gameOf(saved.id, saved.game, games).summarize(saved.state),
    stepCount: saved.cursor,
    lastStep: saved.lastStep ? phraseText(saved.lastStep) : null,
    ...(Array.isArray(saved.lastStep) && { lastStepPhrase: saved.lastStep }),
    sides: sidesOf(saved.game, saved.state),
    warbands,
    recordLengths: Object.fromEntries(
      warbands.map((warband) => [warband.id, recordLength(saved.state as Campaign, warband)]),
    ),
  };
}
