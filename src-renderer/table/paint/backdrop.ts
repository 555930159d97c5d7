import { ORIGIN } from '../../../src-core/geometry/point';
import type { Table } from '../../../src-core/table/table';
import { backdropPicture, levelFor } from '../../services/backdrop-pictures';
import { paintGrid } from './ground';
import { fill, inInches, type Pen, traceSlab } from './pen';

const MISSING_NOTICE = '⚠ This table’s picture is missing or damaged';

function paintMissingNotice({ canvas, viewport, theme, room }: Pen, table: Table): void {
  const { remPixels } = theme;
  const left = Math.max(room.x, viewport.origin.x);
  const right = Math.min(room.x + room.width, viewport.origin.x + table.widthInches * viewport.pixelsPerInch);
  const [x, y] = [(left + right) / 2, Math.max(room.y, viewport.origin.y) + 1.4 * remPixels];
  canvas.font = `600 ${remPixels}px ${theme.textFont}`;
  const width = Math.min(canvas.measureText(MISSING_NOTICE).width, room.width - 1.4 * remPixels);
  traceSlab(canvas, x, y, width + 1.4 * remPixels, 1.8 * remPixels, 6);
  fill(canvas, theme.ink);
  canvas.fillStyle = theme.parchment;
  canvas.fillText(MISSING_NOTICE, x, y, width);
}

/** Lays the table's picture. `paintGround` is called only if some ground would show. */
export function paintBackdrop(pen: Pen, table: Table, paintGround: () => void): void {
  const { backdrop } = table;
  if (!backdrop) return paintGround();
  const picture = backdropPicture(backdrop.picture);
  const coversTable =
    backdrop.widthInches >= table.widthInches && backdrop.heightInches >= table.heightInches;
  if (typeof picture === 'string' || !coversTable) paintGround();
  if (picture === 'missing') paintMissingNotice(pen, table);
  if (typeof picture === 'string') return;
  const { canvas } = pen;
  inInches(pen, ORIGIN, 0, () => {
    const level = levelFor(picture, backdrop.widthInches * canvas.getTransform().a);
    canvas.drawImage(level, 0, 0, backdrop.widthInches, backdrop.heightInches);
    // The ground's grid is dark, so a light line goes beside it to show on any picture.
    paintGrid(pen, table, 'rgb(255 255 255 / 0.22)', -1);
  });
}
