import { type Base, gapBetween, roundBase } from '../../../src-core/geometry/base';
import { measuredBase } from '../tokens';
import type { TablePointer, Tool, ToolHost } from './tool';

type State = { name: 'idle' } | { name: 'stretching'; start: Base } | { name: 'laid' };

/** Measures by a drag or by two clicks. An end on a piece snaps to its base's edge, unless Shift is held. */
export class RulerTool implements Tool {
  private state: State = { name: 'idle' };

  constructor(private readonly host: ToolHost) {}

  hover(pointer: TablePointer): void {
    if (this.state.name === 'stretching') this.drag(pointer);
  }

  click(pointer: TablePointer): void {
    if (this.state.name === 'stretching') return this.drop(pointer);
    const rulerId = this.host.rulerUnder(pointer);
    if (rulerId) return this.host.props.onunpinruler(rulerId);
    this.startDrag(pointer);
    this.drag(pointer);
  }

  startDrag(from: TablePointer): void {
    this.state = { name: 'stretching', start: this.endAt(from) };
  }

  drag(pointer: TablePointer): void {
    if (this.state.name !== 'stretching') return;
    const { start } = this.state;
    const gap = gapBetween(start, this.endAt(pointer));
    this.host.showLive({ ruler: gap.inches > 0 ? gap : { ...gap, to: gap.from } });
  }

  drop(pointer: TablePointer): void {
    if (this.state.name !== 'stretching') return;
    this.drag(pointer);
    this.state = { name: 'laid' };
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

  private endAt(pointer: TablePointer): Base {
    const token = pointer.shift ? undefined : this.host.tokenUnder(pointer, { snug: !pointer.touch });
    return (token && measuredBase(this.host.props.battle, token.id)) ?? roundBase(pointer.spot, 0);
  }
}
