import type { Point } from '../../../src-core/geometry/point';
import { baseOf, keptOnTable, piecesOnTable } from '../../../src-core/games/skedaddle/state/pieces';
import type { Token } from '../../table/drawing';
import type { Dragging, TablePointer } from '../../table/tool';
import { NO_MARKS } from '../battle-table/marks';
import type { Scene } from '../battle-table/scene';
import type { EditorHost, TableEditor } from '../battle-table/table-view';
import { tokensOf } from '../battle-table/tokens';
import type { BattleSession } from '../battle/battle-controls.svelte';

type BaseUnder = (spot: Point, baseInches: number) => Point;

/** Names each piece in turn, and puts its token on the miniature that is clicked. Each is a step of its own. */
export class RollCall implements TableEditor {
  readonly ids: readonly string[];
  private passed = $state(0);
  /** For each piece that was placed, its place in the roll and the history's length afterwards. */
  private placings = $state.raw<readonly { index: number; cursor: number }[]>([]);
  private host: EditorHost | null = null;

  constructor(
    private readonly session: BattleSession,
    private readonly baseUnder: BaseUnder,
  ) {
    const pieces = piecesOnTable(session.state);
    const isFigure = (kind: string): number => Number(kind === 'figure');
    this.ids = pieces
      .toSorted((first, second) => isFigure(second.kind) - isFigure(first.kind))
      .map(({ model }) => model.id);
  }

  /** Undo calls the piece again. */
  get index(): number {
    return this.placings.find(({ cursor }) => cursor > this.session.timeline.cursor)?.index ?? this.passed;
  }

  /** Undefined once all have been called. */
  get called(): Token | undefined {
    const tokens = tokensOf(this.session.state);
    return this.ids.slice(this.index).flatMap((id) => tokens.filter((token) => token.id === id))[0];
  }

  goTo(index: number): void {
    const { cursor } = this.session.timeline;
    this.placings = this.placings.filter((placing) => placing.cursor <= cursor);
    this.passed = Math.max(0, index);
    this.host?.redraw();
  }

  attach(host: EditorHost): void {
    this.host = host;
  }

  /** A token that is yet to be called may lie on top of someone else's miniature. */
  dress(scene: Scene): Scene {
    const shown = this.ids.slice(0, this.index);
    return {
      ...scene,
      marks: NO_MARKS,
      allRings: false,
      tokens: scene.tokens.filter(({ id }) => shown.includes(id)),
    };
  }

  hover(): void {}

  click({ spot }: TablePointer, isDouble: boolean): void {
    const { called, session } = this;
    const { table } = session.state;
    const isOnTable =
      spot.x >= 0 && spot.y >= 0 && spot.x <= table.widthInches && spot.y <= table.heightInches;
    if (!called || isDouble || !isOnTable) return;
    const index = this.ids.indexOf(called.id);
    const to = keptOnTable(table, this.baseUnder(spot, baseOf(session.state, called.id).widthInches));
    this.goTo(index);
    session.run({ type: 'place', pieceId: called.id, to });
    if (session.refusal) return;
    this.placings = [...this.placings, { index, cursor: session.timeline.cursor }];
    this.goTo(index + 1);
  }

  beginDrag(from: TablePointer): Dragging {
    let last = from.pixel;
    return ({ pixel }) => {
      this.host?.panBy({ x: pixel.x - last.x, y: pixel.y - last.y });
      last = pixel;
      return { drop: () => {} };
    };
  }

  cursor(): string {
    return 'crosshair';
  }
}
