import { type Html, html } from '../../../../../src-core/print/pages/html';
import { boundsOf } from '../../../../../src-core/geometry/bounds';
import type { Point } from '../../../../../src-core/geometry/point';
import { UNIT_MARKS, type Units } from '../../../../../src-core/geometry/units';
import type { Table } from '../../../../../src-core/table/table';
import type { Box } from '../../../../../src-core/geometry/box';
import { figureOf } from './entries';

/** A table as it lies on paper. The drawing is in points, from the table's north-west corner. */
export class Sheet {
  readonly width: number;
  readonly height: number;

  constructor(
    readonly table: Table,
    readonly pointsPerInch: number,
    readonly units: Units,
  ) {
    this.width = table.widthInches * pointsPerInch;
    this.height = table.heightInches * pointsPerInch;
  }

  at({ x, y }: Point): Point {
    return { x: x * this.pointsPerInch, y: y * this.pointsPerInch };
  }

  boxOf(spots: readonly Point[]): Box {
    const { minX = 0, minY = 0, maxX = 0, maxY = 0 } = boundsOf(spots.map((spot) => this.at(spot))) ?? {};
    return { x: minX, y: minY, width: maxX - minX, height: maxY - minY };
  }

  length(inches: number): string {
    return figureOf(inches, this.units) + UNIT_MARKS[this.units];
  }

  /** Path data for some runs of spots on the table. */
  path(runs: readonly (readonly Point[])[]): string {
    const pair = ({ x, y }: Point): string => `${x.toFixed(2)} ${y.toFixed(2)}`;
    return runs.map((run) => `M${run.map((spot) => pair(this.at(spot))).join(' ')}`).join('');
  }
}

export function text(className: string, { x, y }: Point, words: string, degrees = 0): Html {
  const transform = `translate(${x.toFixed(2)} ${y.toFixed(2)}) rotate(${degrees})`;
  return html`<text class="${className}" transform="${transform}">${words}</text>`;
}
