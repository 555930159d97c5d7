import type { Point } from '../../../src-core/geometry/point';
import { keptOnTable } from '../../../src-core/skedaddle/pieces';
import type { TablePointer, Tool, ToolHost } from './tool';

type State =
  | { name: 'idle' }
  | { name: 'panning'; lastPixel: Point }
  | { name: 'carrying'; pieceId: string; grip: Point };

/** Picks pieces and spots, drags pieces, and pans by the bare ground. As the Place tool, it drags by hand. */
export class SelectTool implements Tool {
  private state: State = { name: 'idle' };

  constructor(
    private readonly host: ToolHost,
    private readonly alwaysByHand: boolean,
  ) {}

  hover(pointer: TablePointer): void {
    const { props, scene } = this.host;
    if (props.marks.aiming) {
      const to = keptOnTable(props.battle.table, pointer.spot);
      this.host.showLive({ hoverId: null, aim: { to, reading: props.readAim(to) } });
      return;
    }
    const hoverId = this.host.tokenUnder(pointer)?.id ?? null;
    if (hoverId !== scene.live.hoverId) this.host.showLive({ hoverId });
  }

  click(pointer: TablePointer): void {
    const { props } = this.host;
    if (props.marks.aiming) return props.onpickspot(keptOnTable(props.battle.table, pointer.spot));
    const token = this.host.tokenUnder(pointer);
    const rulerId = this.host.rulerUnder(pointer);
    // A finger cannot hover, so its tap also shows the distance.
    this.hover(pointer);
    if (rulerId) props.onunpinruler(rulerId);
    else if (token) props.onpickpiece(token.id);
  }

  startDrag(from: TablePointer): void {
    const token = this.host.tokenUnder(from);
    if (!token || this.host.props.readOnly) {
      this.state = { name: 'panning', lastPixel: from.pixel };
      return;
    }
    const { centre } = token.base;
    this.state = {
      name: 'carrying',
      pieceId: token.id,
      grip: { x: from.spot.x - centre.x, y: from.spot.y - centre.y },
    };
  }

  drag(pointer: TablePointer): void {
    const { state, host } = this;
    if (state.name === 'panning') {
      host.panBy({ x: pointer.pixel.x - state.lastPixel.x, y: pointer.pixel.y - state.lastPixel.y });
      state.lastPixel = pointer.pixel;
    } else if (state.name === 'carrying') {
      const { pieceId, grip } = state;
      const to = keptOnTable(host.props.battle.table, {
        x: pointer.spot.x - grip.x,
        y: pointer.spot.y - grip.y,
      });
      const ontoId = host.tokenUnder(pointer, { snug: true, exceptId: pieceId })?.id ?? null;
      const reading = host.props.readDrag(pieceId, to, this.isByHand(pointer));
      host.showLive({ hoverId: null, aim: null, drag: { pieceId, to, ontoId, reading } });
    }
  }

  drop(pointer: TablePointer): void {
    this.drag(pointer);
    const { drag } = this.host.scene.live;
    this.cancel();
    if (drag) this.host.props.ondrop(drag.pieceId, drag.to, drag.ontoId, this.isByHand(pointer));
  }

  cancel(): boolean {
    if (this.state.name === 'idle') return false;
    this.state = { name: 'idle' };
    this.host.showLive({ drag: null });
    return true;
  }

  cursor(): string {
    const { marks, live } = this.host.scene;
    if (this.state.name !== 'idle') return 'grabbing';
    if (marks.aiming) return 'crosshair';
    if (live.hoverId === null || this.host.props.readOnly) return 'default';
    if (this.alwaysByHand) return 'move';
    return marks.litIds.includes(live.hoverId) ? 'pointer' : 'grab';
  }

  private isByHand(pointer: TablePointer): boolean {
    return this.alwaysByHand || pointer.shift;
  }
}
