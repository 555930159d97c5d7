import { chanceView, shown } from '../../../engine/seats';
import type { GangMatch } from './state';

/** Sheets and actions are posted for all to read, so only the dice to come are secret. */
export function matchView(match: GangMatch): GangMatch {
  return {
    ...shown(match, 'rules', 'killsToWin', 'turn', 'over', 'kills', 'retiredNames', 'lastIds'),
    chance: chanceView(match.chance),
    players: match.players.map((player) =>
      shown(player, 'id', 'name', 'computer', 'gang', 'kills', 'deaths'),
    ),
    fighters: match.fighters.map((fighter) => ({
      ...shown(fighter, 'id', 'playerId', 'gang', 'sheet', 'health', 'loaded', 'spare', 'usedItems'),
      ...shown(fighter, 'aimingAt', 'coverId', 'running', 'order'),
    })),
    waitlist: match.waitlist.map((entry) => shown(entry, 'playerId', 'sheet', 'ready')),
    covers: match.covers.map((cover) => shown(cover, 'id', 'gang', 'kind', 'toughness')),
  };
}
