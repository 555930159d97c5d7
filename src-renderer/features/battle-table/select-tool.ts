import type { Point } from '../../../src-core/geometry/point';
import type { Door } from '../../../src-core/games/skedaddle/by-hand/doors';
import type { Drag } from '../../../src-core/games/skedaddle/actions/dragging';
import { keptOnTable } from '../../../src-core/games/skedaddle/state/pieces';
import { bent, pathKeyOf } from '../../table/path-keys';
import type { Dragging, TablePointer, Tool } from '../../table/tool';
import type { ToolHost } from './tool-host';

type State =
  { name: 'idle' } | { name: 'panning'; lastPixel: Point } | { name: 'carrying'; grip: Point; drag: Drag };

/** Picks pieces and spots, drags pieces, and pans by the bare ground. As the Place tool, it drags by hand. */
export class SelectTool implements Tool {
  private state: State = { name: 'idle' };

  constructor(
    private readonly host: ToolHost,
    private readonly alwaysByHand: boolean,
  ) {}

  hover(pointer: TablePointer): void {
    const { props, scene } = this.host;
    const pointedId = this.pieceInPlaceOfSpot(pointer);
    if (pointedId) return this.host.showLive({ hoverId: pointedId, door: null, aim: null });
    if (props.marks.aiming) {
      const to = keptOnTable(props.battle.table, pointer.spot);
      this.host.showLive({ hoverId: null, door: null, aim: { to, reading: props.readAim(to) } });
      return;
    }
    const door = this.doorUnder(pointer) ?? null;
    const hoverId = door ? null : (this.host.tokenUnder(pointer)?.id ?? null);
    if (hoverId !== scene.live.hoverId || door?.segment !== scene.live.door?.segment)
      this.host.showLive({ hoverId, door });
  }

  click(pointer: TablePointer): void {
    const { props } = this.host;
    const pointedId = this.pieceInPlaceOfSpot(pointer);
    if (pointedId) return props.onpickpiece(pointedId);
    if (props.marks.aiming) {
      const at = keptOnTable(props.battle.table, pointer.spot);
      return pointer.shift && props.marks.aiming.ghostId ? props.onwaypoint(at) : props.onpickspot(at);
    }
    const door = this.doorUnder(pointer);
    const token = this.host.tokenUnder(pointer);
    const rulerId = this.host.rulerUnder(pointer);
    // A finger cannot hover, so its tap also shows the distance.
    this.hover(pointer);
    if (rulerId) props.onunpinruler(rulerId);
    else if (door) props.ondoor(door.change);
    else if (token) props.onpickpiece(token.id);
    else props.onground?.(pointer.spot);
  }

  beginDrag(from: TablePointer): Dragging {
    this.grab(from);
    return (pointer) => {
      this.pull(pointer);
      return { drop: () => this.drop() };
    };
  }

  inspect(pointer: TablePointer): boolean {
    // Two quick clicks of an aim are not a request to inspect.
    if (this.host.props.marks.aiming) return false;
    const token = this.host.tokenUnder(pointer);
    if (token) this.host.props.oninspect(token.id);
    return token !== undefined;
  }

  leave(): void {
    const { hoverId, door } = this.host.scene.live;
    if (hoverId !== null || door) this.host.showLive({ hoverId: null, door: null });
  }

  addWaypoint(): boolean {
    const { state, host } = this;
    const { aim } = host.scene.live;
    if (state.name === 'carrying') this.carry({ corners: bent(state.drag.corners, 'add', state.drag.to) });
    else if (aim && host.props.marks.aiming?.ghostId) host.props.onwaypoint(aim.to);
    else return false;
    return true;
  }

  key(event: KeyboardEvent): boolean {
    const { state } = this;
    // Space would otherwise draw a card in mid-drag, and other tabletops bend a path with it.
    const asked = event.key === ' ' ? 'add' : pathKeyOf(event);
    if (state.name !== 'carrying' || !asked) return false;
    if (asked === 'roof')
      this.carry({ roof: !(state.drag.roof ?? this.host.scene.live.drag?.reading.onRoof) });
    else this.carry({ corners: bent(state.drag.corners, asked, state.drag.to) });
    return true;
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
    if (live.door) return 'pointer';
    if (live.hoverId === null || this.host.props.readOnly) return 'default';
    if (this.alwaysByHand) return 'move';
    return marks.litIds.includes(live.hoverId) ? 'pointer' : 'grab';
  }

  private grab(from: TablePointer): void {
    const token = this.host.tokenUnder(from);
    if (!token || this.host.props.readOnly) {
      this.state = { name: 'panning', lastPixel: from.pixel };
      return;
    }
    const { centre } = token.base;
    this.state = {
      name: 'carrying',
      drag: { pieceId: token.id, to: centre, ontoId: null, byHand: this.isByHand(from), corners: [] },
      grip: { x: from.spot.x - centre.x, y: from.spot.y - centre.y },
    };
  }

  private pull(pointer: TablePointer): void {
    const { state, host } = this;
    if (state.name === 'panning') {
      host.panBy({ x: pointer.pixel.x - state.lastPixel.x, y: pointer.pixel.y - state.lastPixel.y });
      state.lastPixel = pointer.pixel;
    } else if (state.name === 'carrying') {
      const {
        grip,
        drag: { pieceId },
      } = state;
      const to = keptOnTable(host.props.battle.table, {
        x: pointer.spot.x - grip.x,
        y: pointer.spot.y - grip.y,
      });
      const ontoId = host.tokenUnder(pointer, { snug: true, exceptId: pieceId })?.id ?? null;
      this.carry({ to, ontoId, byHand: this.isByHand(pointer) });
    }
  }

  private drop(): void {
    const { state } = this;
    this.cancel();
    if (state.name === 'carrying') this.host.props.ondrop(state.drag);
  }

  /** A Move cannot end on a base, so pointing at one means the piece. */
  private pieceInPlaceOfSpot(pointer: TablePointer): string | undefined {
    const { host } = this;
    return host.props.marks.aiming?.ghostId && !pointer.shift
      ? host.tokenUnder(pointer, { snug: true })?.id
      : undefined;
  }

  /** Only a base itself comes before a door. */
  private doorUnder(pointer: TablePointer): Door | undefined {
    const { host } = this;
    return host.props.readOnly || host.tokenUnder(pointer, { snug: true })
      ? undefined
      : host.doorUnder(pointer);
  }

  private carry(change: Partial<Drag>): void {
    if (this.state.name !== 'carrying') return;
    const drag = { ...this.state.drag, ...change };
    const reading = this.host.props.readDrag(drag);
    this.state.drag = drag;
    this.host.showLive({
      hoverId: null,
      aim: null,
      door: null,
      drag: { ...drag, to: reading.end?.centre ?? drag.to, reading },
    });
  }

  private isByHand(pointer: TablePointer): boolean {
    return this.alwaysByHand || pointer.shift;
  }
}
