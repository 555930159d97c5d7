import type { HarmOdds } from '../rules/wounds';
import type { Cover } from '../../../table/terrain';
import type { BattleCommand } from '../commands';

export { type Skill, SKILLS } from '../state/skills';

/** Why a plan was chosen, as data to be put into words. */
export type Reason =
  | { kind: 'best-shot'; targetId: string; odds: HarmOdds; cover: Cover }
  /** A Charge or a Scrap. */
  | { kind: 'fight'; targetId: string; odds: HarmOdds; risk: HarmOdds }
  | { kind: 'advance'; targetId: string }
  /** `cover` is what the spot gives against `fromId`, the enemy who was the worst threat. */
  | { kind: 'cover'; fromId: string; cover: Cover | 'blocked' }
  | { kind: 'hide' }
  /** A shut door is in this figure's way. */
  | { kind: 'door'; figureId: string }
  | { kind: 'snake'; snakeId: string }
  | { kind: 'reload'; slot: number }
  | { kind: 'clear-jam'; slot: number }
  | { kind: 'recover' }
  | { kind: 'break-away'; fromId: string }
  | { kind: 'command'; friendIds: string[] }
  /** A special card, which did more good than harm when it was tried. `gain` is in lives. */
  | { kind: 'special'; gain: number }
  /** A new special card is likely to do more than this activation could. */
  | { kind: 'trade' }
  /** Going to, or doing, what a scenario scores. `pieceId` is the place, loot or building; a way out has none. */
  | {
      kind: 'objective';
      aim: 'hold' | 'contest' | 'fetch' | 'guard' | 'wreck' | 'get-away';
      pieceId?: string;
    }
  /** Who is caught, and which buildings, if it lands where it is aimed. `chance` is that it does. */
  | { kind: 'blast'; enemyIds: string[]; friendIds: string[]; buildingIds: string[]; chance: number }
  /** Taking a horse for a long way, or getting off it to shoot straight. */
  | { kind: 'mount'; horseId: string }
  | { kind: 'dismount' }
  /** `scores` where the scenario counts Lawmen. */
  | { kind: 'deputize'; targetId: string; scores: boolean }
  /** With no map: there is nobody to shoot, or it stands in the open. */
  | { kind: 'search' }
  | { kind: 'exposed' }
  /** Nothing is better than staying put. */
  | { kind: 'hold' };

/** Give the first command and ask again, or go on for as long as nothing unforeseen happens. */
export interface Decision {
  commands: BattleCommand[];
  reason: Reason;
}

export interface Plan extends Decision {
  /** The gain over doing nothing. An unhurt character's life is worth 1. */
  worth: number;
}
