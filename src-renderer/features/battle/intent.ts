import type { Point } from '../../../src-core/geometry/point';
import type { Fight } from '../../../src-core/games/skedaddle/actions/close-combat';
import type { BattleCommand } from '../../../src-core/games/skedaddle/commands';
import type { StatTest } from '../../../src-core/games/skedaddle/rules/stat-tests';
import type { Stat } from '../../../src-core/games/skedaddle/state/character';
import type { SpotReading } from '../../../src-core/games/skedaddle/actions/dragging';
import type { Course } from '../../../src-core/table/paths';
import type { Ground } from '../../../src-core/table/reachable-ground';
import type { Shot } from '../../../src-core/games/skedaddle/actions/shooting';
import type { Ring } from '../battle-table/marks';
import type { Aim } from './aim.svelte';
import type { Phrase } from '../../../src-core/geometry/phrase';

export interface Choice {
  label: string;
  /** The piece on the table that picks this choice. */
  pieceId?: string;
  objection: Phrase | null;
  take(): void;
}

export interface SpotIntent {
  kind: 'spot';
  title: string;
  ghostId: string | null;
  radiusInches: number;
  rings: Ring[];
  /** The ground that a move can end on, nearest first. */
  reach?: readonly Ground[];
  test?: StatTest;
  /** Where the keyboard's cursor starts, and where it is once an arrow key has moved it. */
  from: Point;
  at: Point | null;
  course: Course;
  aim: Aim;
  read(at: Point, course: Course): SpotReading;
  command(at: Point, course: Course): BattleCommand;
}

export interface MarkIntent {
  kind: 'mark';
  figureId: string | null;
  /** The text-only card that leaves the marker. */
  playing?: { sideId: string; cardId: string };
}

/** A command that the player has begun and not yet given. */
export type Intent =
  | { kind: 'shoot'; figureId: string; shot: Shot }
  | { kind: 'fight'; figureId: string; action: 'charge' | 'scrap'; fight: Fight }
  | { kind: 'choose'; title: Phrase; choices: Choice[] }
  | SpotIntent
  | MarkIntent
  | { kind: 'confirm'; title: string; test: StatTest; command: BattleCommand }
  | { kind: 'other'; figureId: string }
  | { kind: 'test'; figureId: string; stat?: Stat };

/** The shot or fight that has been begun, if that is what it is. */
export function commandOfAttack(intent: Intent | null): BattleCommand | null {
  if (intent?.kind === 'shoot') return { type: 'shoot', figureId: intent.figureId, ...intent.shot };
  return intent?.kind === 'fight'
    ? { type: intent.action, figureId: intent.figureId, ...intent.fight }
    : null;
}

export type OpenDialog =
  | { kind: 'piece'; pieceId: string }
  | { kind: 'ruling' }
  | { kind: 'hand' }
  | { kind: 'players' }
  | { kind: 'computer' }
  | {
      kind:
        'deck' | 'name-card' | 'arrival' | 'options' | 'rules' | 'score' | 'more' | 'keys' | 'print' | 'help';
    };
