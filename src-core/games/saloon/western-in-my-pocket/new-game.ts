import { type Chance, shuffled } from '../../../engine/chance';
import { dealHour } from './clock';
import { laidTile } from './roads';
import { pocketRules, type Region } from './rules';
import { perksOf } from './sheriff';
import { freshVisit, type Pocket, type Sheriff } from './state';
import { startTileId } from './travel';

export function newGame(chance: Chance, sheriff: Sheriff): Pocket {
  const rules = pocketRules();
  const stack = (region: Region): string[] =>
    shuffled(
      chance,
      Object.entries(rules.tiles).flatMap(([id, tile]) =>
        tile.region === region && !tile.start ? [id] : [],
      ),
    );
  const office = startTileId(rules, 'town');
  const state: Pocket = {
    chance,
    rules,
    sheriff,
    health: perksOf({ rules, sheriff }).reduce(
      (sum, perk) => sum + perk.health,
      rules.settings.startingHealth,
    ),
    gear: [],
    ammunition: 0,
    dynamite: false,
    horse: false,
    shod: false,
    burstsUsed: 0,
    spursUsed: false,
    turn: 0,
    hoursGone: 0,
    deck: { draw: Object.keys(rules.events), discard: [] },
    shown: null,
    stacks: { town: stack('town'), country: stack('country') },
    map: [laidTile(rules, office, { x: 0, y: 0 }, 0)],
    at: office,
    visit: freshVisit(),
    phase: { kind: 'free' },
  };
  dealHour(state);
  return state;
}
