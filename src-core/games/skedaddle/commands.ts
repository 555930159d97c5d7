import type { Point } from '../../geometry/point';
import type { Character, Stat } from './state/character';
import type { PlayingCard } from './state/battle-state';
import type { Fight } from './actions/close-combat';
import type { Deployment } from './turn/deployment';
import type { DoorChange } from './by-hand/doors';
import type { FigureChanges } from './by-hand/figure-edits';
import type { Reading } from './rules/measuring';
import type { ScenarioCommand } from './scenario/play';
import type { Shot } from './actions/shooting';
import type { SpecialPlay } from './effects/special-cards';
import type { TableEdit } from './by-hand/table-edits';
import type { SwitchKey, TableOptions } from './by-hand/table-options';

/** One figure's action, on its own card, on orders, or free from a special card. */
type ActionCommand = { figureId: string } & (
  | { type: 'move'; waypoints: Point[]; roof?: boolean }
  | ({ type: 'shoot' } & Shot)
  | { type: 'reload'; slot: number }
  | { type: 'hide' }
  | ({ type: 'charge' | 'scrap' } & Fight)
  | { type: 'break-away' }
  | { type: 'recover' }
  | { type: 'mount'; horseId: string; reading?: Reading }
  | { type: 'dismount' }
  | { type: 'throw'; slot: number; at?: Point; roof?: boolean }
  | { type: 'clear-jam'; slot: number }
  | { type: 'deputize'; targetId: string; reading?: Reading }
  | { type: 'other'; text: string }
);

type PlayCommand =
  | { type: 'deploy'; deployment: Deployment }
  | { type: 'draw'; cardId?: string }
  | { type: 'put-back' | 'skip-card'; cardId: string }
  | { type: 'end-activation' | 'end-turn' | 'trade-for-special' | 'play-on' }
  | { type: 'command'; readings?: Record<string, Reading> }
  | ({ type: 'play-special' } & SpecialPlay)
  | { type: 'resolve-blast'; caughtIds: string[] }
  | { type: 'snake-strike'; snakeId: string; figureId: string; reading?: Reading }
  | { type: 'test'; figureId: string; stat: Stat; modifier: number }
  | { type: 'call-result'; winnerSideId: string | null };

type ByHandCommand =
  | { type: 'place'; pieceId: string; to: Point; facingDegrees?: number; roof?: boolean }
  | { type: 'edit-figure'; figureId: string; changes: FigureChanges }
  | { type: 'assign-card'; figureId: string; card: PlayingCard | null }
  | { type: 'set-mount'; figureId: string; horseId: string | null }
  | { type: 'set-opponents'; figureId: string; opponentIds: string[] }
  | { type: 'set-actions-left'; actionsLeft: number }
  | { type: 'add-figure'; sideId: string; character: Character; at?: Point }
  | { type: 'add-animal'; kind: 'horse' | 'snake'; at?: Point }
  | { type: 'set-animal-alive'; animalId: string; alive: boolean }
  | { type: 'remove-piece'; pieceId: string }
  | { type: 'draw-special'; sideId: string }
  | { type: 'move-special'; sideId: string; cardId: string; to: 'hand' | 'discard' }
  | { type: 'set-options'; options: TableOptions }
  | { type: 'set-switch'; key: SwitchKey; on: boolean }
  | { type: 'pin-ruler'; from: Point; to: Point; corners?: Point[] }
  | ({ type: 'set-door' } & DoorChange)
  | { type: 'unpin-ruler'; rulerId: string }
  | ({ type: 'edit-table' } & TableEdit)
  | { type: 'note'; text: string };

export type BattleCommand = ActionCommand | PlayCommand | ByHandCommand | ScenarioCommand;
