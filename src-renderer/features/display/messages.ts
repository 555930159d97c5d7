import type { HistoryEntry } from '../../../src-core/engine/history';
import type { Point } from '../../../src-core/geometry/point';
import type { Battle } from '../../../src-core/games/skedaddle/state/battle-state';
import type { Table } from '../../../src-core/table/table';
import type { Size } from '../../../src-core/geometry/box';
import type { LivePicture } from '../../services/live-picture';
import type { Announcement } from '../battle/computer/announcement.svelte';
import type { Live } from '../battle-table/scene';
import type { TableMarks } from '../battle-table/marks';

/** What the laptop's pointer is doing. Aims and lit figures stay behind: they hint at a special card not yet played. */
export type Pointing = Pick<Live, 'ruler' | 'drag'> & Pick<TableMarks, 'links'>;

export interface View {
  showsCard: boolean;
  /** Closes in on whoever acts, unless the map is at real size. */
  followsAction: boolean;
  /** With none, the whole table is fitted. In CSS pixels. */
  realSize: { pixelsPerInch: number; centre: Point } | null;
  /** Set while calibrating. */
  patternPixelsPerInch: number | null;
}

export interface ScreenReport {
  /** The whole monitor, in device pixels. */
  resolution: Size;
  pixelRatio: number;
  /** The part of the window that the map may fill, in CSS pixels. */
  room: Size;
}

/** Everything that the display is ever told. */
export type ToDisplay =
  /** The table is left out while it is unchanged, so that the display keeps its scenery. */
  | { type: 'battle'; battle: Omit<Battle, 'table'>; table: Table | null; lastRoll: HistoryEntry | null }
  | { type: 'no-battle' }
  | { type: 'actor'; figureId: string | null }
  | { type: 'asked'; seatIds: string[] }
  | { type: 'announcement'; announcement: Announcement | null }
  | { type: 'pointing'; pointing: Pointing | null }
  | { type: 'live-picture'; picture: LivePicture | null }
  | { type: 'view'; view: View }
  | { type: 'picture'; name: string; url: string | null };

export type FromDisplay =
  { type: 'hello' } | { type: 'screen'; screen: ScreenReport } | { type: 'want-picture'; name: string };

/** What a display shows, whether the laptop's window tells it or the phone server. */
export interface DisplaySource {
  readonly battle: Battle | null;
  readonly actorId: string | null;
  /** The seats whose answer is wanted. */
  readonly askedIds?: readonly string[];
  readonly announcement?: Announcement | null;
  readonly lastRoll: HistoryEntry | null;
  readonly pointing: Pointing | null;
  readonly view: View;
  send?: (message: FromDisplay) => void;
}
