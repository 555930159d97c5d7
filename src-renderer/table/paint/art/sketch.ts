import { type Point, turned } from '../../../../src-core/geometry/point';
import { contains, edgesOf, runsClockwise, type Segment } from '../../../../src-core/geometry/polygon';
import { localOutline, type TerrainPiece } from '../../../../src-core/table/terrain';
import { type Canvas, grainOf, SHADOW } from '../pen';
import { moved, partsOf, polygons, spread } from './paths';

/** How much is worth drawing: flat shapes, their parts, or their texture too. */
export type Detail = 'flat' | 'plain' | 'fine';

export type Artist = (sketch: Sketch, piece: TerrainPiece) => void;

interface LineStyle {
  /** The line is never thinner than this, however far the view is zoomed out. */
  leastPixels?: number;
  /** In multiples of the line's width. */
  dashes?: readonly number[];
  cap?: CanvasLineCap;
}

type Mark = (canvas: Canvas, pixelsPerInch: number) => void;

export const DARK_WOOD = '#49301b';

const SHADOW_INCHES = { least: 0.04, perInchOfHeight: 0.09, most: 0.55 };
const MOST_SCATTERED = 900;

/**
 * A piece's picture, in inches about its centre and along its own axes.
 * It is worked out once, as a few batched paths, and then only played back.
 */
export class Sketch {
  readonly grain: () => number;
  readonly outline: Point[];
  /** The way shadows fall. The sun stays in the north-west however the piece is turned. */
  readonly shade: Point;
  readonly shadowInches: number;
  private readonly marks: Mark[] = [];

  constructor(
    readonly piece: TerrainPiece,
    readonly detail: Detail,
  ) {
    const { least, perInchOfHeight, most } = SHADOW_INCHES;
    this.grain = grainOf(piece.id);
    this.outline = localOutline(piece);
    this.shade = turned({ x: 1, y: 1 }, -piece.rotationDegrees);
    this.shadowInches = Math.min(least + piece.heightInches * perInchOfHeight, most);
  }

  fill(path: Path2D, colour: string): void {
    this.marks.push((canvas) => {
      canvas.fillStyle = colour;
      canvas.fill(path);
    });
  }

  stroke(path: Path2D, colour: string, inches: number, style: LineStyle = {}): void {
    const { leastPixels = 0, dashes, cap = 'butt' } = style;
    this.marks.push((canvas, pixelsPerInch) => {
      const width = Math.max(inches, leastPixels / pixelsPerInch);
      canvas.strokeStyle = colour;
      canvas.lineWidth = width;
      canvas.lineCap = cap;
      if (dashes) canvas.setLineDash(dashes.map((dash) => dash * width));
      canvas.stroke(path);
      if (dashes) canvas.setLineDash([]);
    });
  }

  /** A filled shape, with an inked edge if that would show. */
  solid(path: Path2D, colour: string, edge = DARK_WOOD, edgeInches = 0.045): void {
    this.fill(path, colour);
    if (this.detail !== 'flat') this.stroke(path, edge, edgeInches);
  }

  within(path: Path2D, draw: () => void): void {
    this.marks.push((canvas) => {
      canvas.save();
      canvas.clip(path);
    });
    draw();
    this.marks.push((canvas) => canvas.restore());
  }

  /** For a pattern that fills the piece's box: it needs trimming only if the piece has a shape of its own. */
  trimmed(draw: () => void): void {
    if (this.piece.points) this.within(polygons([this.outline]), draw);
    else draw();
  }

  /** The shadow of a rounded thing. */
  dropShadow(path: Path2D, inches = this.shadowInches): void {
    if (this.detail === 'flat') return;
    const fallen = new Path2D();
    fallen.addPath(path, { e: this.shade.x * inches, f: this.shade.y * inches });
    this.fill(fallen, SHADOW);
  }

  /** The shadow of upright faces, which stays joined to their feet. */
  castShadow(faces: readonly Segment[] = edgesOf(this.outline), inches = this.shadowInches): void {
    if (this.detail === 'flat') return;
    const swept = faces.map(([from, to]) => {
      const corners = [from, to, moved(to, this.shade, inches), moved(from, this.shade, inches)];
      // Shapes that wind opposite ways would cancel where they overlap.
      return runsClockwise(corners) ? corners : corners.reverse();
    });
    this.fill(polygons(swept), SHADOW);
  }

  between(least: number, most: number): number {
    return least + this.grain() * (most - least);
  }

  /** Uneven spots inside the outline, about `spacingInches` apart, or farther on a vast piece. */
  scatter(spacingInches: number): Point[] {
    const { widthInches: width, depthInches: depth } = this.piece;
    const spacing = Math.max(spacingInches, Math.sqrt((width * depth) / MOST_SCATTERED));
    const [columns, rows] = [partsOf(width, spacing), partsOf(depth, spacing)];
    return spread(depth, rows)
      .flatMap((y) =>
        spread(width, columns).map((x) => ({
          x: x + (this.between(-0.35, 0.35) * width) / columns,
          y: y + (this.between(-0.35, 0.35) * depth) / rows,
        })),
      )
      .filter((spot) => contains(this.outline, spot));
  }

  /** Deals things at random among some colours, so that each colour is one path. */
  deal<Thing>(things: readonly Thing[], colours: readonly string[], pathOf: (hand: Thing[]) => Path2D): void {
    const picks = things.map(() => Math.floor(this.grain() * colours.length));
    colours.forEach((colour, pick) =>
      this.fill(pathOf(things.filter((_, index) => picks[index] === pick)), colour),
    );
  }

  play(canvas: Canvas, pixelsPerInch: number): void {
    for (const mark of this.marks) mark(canvas, pixelsPerInch);
  }
}
