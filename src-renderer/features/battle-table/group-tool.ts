import { ORIGIN, type Point } from '../../../src-core/geometry/point';
import { shiftWithinTable } from '../../../src-core/games/skedaddle/by-hand/group-placing';
import type { Dragging, TablePointer, Tool } from '../../table/tool';
import type { Group } from './scene';
import { SelectTool } from './select-tool';
import type { ToolHost } from './tool-host';

function isBetween(spot: Point, from: Point, to: Point): boolean {
  return (['x', 'y'] as const).every((axis) => (spot[axis] - from[axis]) * (spot[axis] - to[axis]) <= 0);
}

/** Adds to the select tool a box that picks several pieces, which a drag then places together. */
export class GroupTool implements Tool {
  private readonly single: SelectTool;

  constructor(
    private readonly host: ToolHost,
    private readonly alwaysByHand: boolean,
  ) {
    this.single = new SelectTool(host, alwaysByHand);
  }

  hover(pointer: TablePointer): void {
    this.single.hover(pointer);
  }

  click(pointer: TablePointer): void {
    const { group } = this.host.scene.live;
    const id = this.host.tokenUnder(pointer)?.id;
    if (group && id && pointer.shift) {
      const others = group.ids.filter((one) => one !== id);
      return this.pick(group.ids.includes(id) ? others : [...others, id]);
    }
    if (group) this.pick([]);
    // A click on bare ground only lets the group go.
    if (!group || id) this.single.click(pointer);
  }

  beginDrag(from: TablePointer): Dragging {
    const { props, scene } = this.host;
    const { group } = scene.live;
    const token = this.host.tokenUnder(from);
    if (token && group?.ids.includes(token.id)) return this.carry(group.ids, from.spot);
    const mayBox = (this.alwaysByHand || from.shift) && !props.readOnly && !props.marks.aiming;
    if (!token && mayBox) return this.box(from.spot);
    if (token && group) this.pick([]);
    return this.single.beginDrag(from);
  }

  inspect(pointer: TablePointer): boolean {
    return this.single.inspect(pointer);
  }

  addWaypoint(): boolean {
    return this.single.addWaypoint();
  }

  key(event: KeyboardEvent): boolean {
    return this.single.key(event);
  }

  leave(): void {
    this.single.leave();
  }

  cancel(): boolean {
    const { group } = this.host.scene.live;
    if (group) this.pick([]);
    return this.single.cancel() || !!group;
  }

  cursor(): string {
    const { group, hoverId } = this.host.scene.live;
    if (group?.box) return 'crosshair';
    return group?.ids.includes(hoverId ?? '') ? 'move' : this.single.cursor();
  }

  private pick(ids: readonly string[]): void {
    this.host.showLive({ group: ids.length > 0 ? { ids, byInches: ORIGIN } : undefined });
  }

  private box(from: Point): Dragging {
    this.host.showLive({ group: { ids: [], byInches: ORIGIN } });
    return this.whileGrouped(
      (to) => ({
        ids: this.host.scene.tokens
          .filter(({ base }) => isBetween(base.centre, from, to))
          .map(({ id }) => id),
        byInches: ORIGIN,
        box: { from, to },
      }),
      ({ ids }) => this.pick(ids),
    );
  }

  private carry(ids: readonly string[], from: Point): Dragging {
    return this.whileGrouped(
      (to) => ({
        ids,
        byInches: shiftWithinTable(this.host.props.battle, ids, { x: to.x - from.x, y: to.y - from.y }),
      }),
      ({ byInches }) => {
        this.pick(ids);
        if (byInches.x !== 0 || byInches.y !== 0) this.host.props.onplacegroup(ids, byInches);
      },
    );
  }

  /** Once the group is let go, the rest of the drag does nothing. */
  private whileGrouped(groupAt: (spot: Point) => Group, finish: (group: Group) => void): Dragging {
    return ({ spot }) => {
      if (!this.host.scene.live.group) return { drop: () => {} };
      const group = groupAt(spot);
      this.host.showLive({ group, hoverId: null, door: null });
      return { drop: () => finish(group) };
    };
  }
}
