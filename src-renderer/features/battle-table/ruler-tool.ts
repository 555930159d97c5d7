import { type Base, gapBetween, roundBase } from '../../../src-core/geometry/base';
import { pathLength, type Point } from '../../../src-core/geometry/point';
import { keptOnTable, middleOfTable } from '../../../src-core/games/skedaddle/state/pieces';
import { measuredBase } from '../../../src-core/games/skedaddle/rules/measuring';
import { bent, nudged, pathKeyOf } from '../../table/path-keys';
import type { Dragging, TablePointer, Tool } from '../../table/tool';
import type { ToolHost } from './tool-host';

type State =
  { name: 'idle' } | { name: 'stretching'; start: Base; corners: Point[]; end: Base } | { name: 'laid' };

/** Measures by a drag, by two clicks or by keys. An end on a piece snaps to its base's edge, unless Shift is held. */
export class RulerTool implements Tool {
  private state: State = { name: 'idle' };

  constructor(private readonly host: ToolHost) {}

  click(pointer: TablePointer): void {
    if (this.state.name === 'stretching') {
      this.hover(pointer);
      return this.lay();
    }
    const rulerId = this.host.rulerUnder(pointer);
    if (rulerId) return this.host.props.onunpinruler(rulerId);
    this.startAt(this.endAt(pointer));
  }

  beginDrag(from: TablePointer): Dragging {
    this.startAt(this.endAt(from));
    return (pointer) => {
      this.hover(pointer);
      return { drop: () => this.lay() };
    };
  }

  hover(pointer: TablePointer): void {
    if (this.state.name !== 'stretching') return;
    this.state.end = this.endAt(pointer);
    this.show();
  }

  addWaypoint(): boolean {
    if (this.state.name !== 'stretching') return false;
    this.state.corners = bent(this.state.corners, 'add', this.state.end.centre);
    this.show();
    return true;
  }

  key(event: KeyboardEvent): boolean {
    const { state } = this;
    const { battle, marks } = this.host.props;
    const asked = pathKeyOf(event);
    if (state.name !== 'stretching') {
      if (asked !== 'add') return false;
      const middle = middleOfTable(battle.table);
      this.startAt(measuredBase(battle, marks.selectedId ?? marks.activeId ?? '') ?? roundBase(middle, 0));
      return true;
    }
    const spot = nudged(state.end.centre, event);
    if (spot) state.end = roundBase(keptOnTable(battle.table, spot), 0);
    else if (asked === 'add' || asked === 'remove')
      state.corners = bent(state.corners, asked, state.end.centre);
    else if (event.key === 'Enter') this.lay();
    else return false;
    this.show();
    return true;
  }

  cancel(): boolean {
    if (this.state.name === 'idle') return false;
    this.state = { name: 'idle' };
    this.host.showLive({ ruler: null });
    return true;
  }

  cursor(): string {
    return 'crosshair';
  }

  private lay(): void {
    if (this.state.name === 'stretching') this.state = { name: 'laid' };
  }

  private startAt(start: Base): void {
    this.state = { name: 'stretching', start, corners: [], end: start };
    this.show();
  }

  private show(): void {
    if (this.state.name !== 'stretching') return;
    const { start, corners, end } = this.state;
    const [first, last] = [corners[0], corners.at(-1)];
    const setOff = gapBetween(start, first ? roundBase(first, 0) : end);
    const arrival = last ? gapBetween(roundBase(last, 0), end) : setOff;
    const [from, to] = [setOff.from, arrival.inches > 0 ? arrival.to : arrival.from];
    this.host.showLive({ ruler: { from, corners, to, inches: pathLength([from, ...corners, to]) } });
  }

  private endAt(pointer: TablePointer): Base {
    const token = pointer.shift ? undefined : this.host.tokenUnder(pointer, { snug: !pointer.touch });
    return (token && measuredBase(this.host.props.battle, token.id)) ?? roundBase(pointer.spot, 0);
  }
}
