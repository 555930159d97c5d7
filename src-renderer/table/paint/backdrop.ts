import type { Table } from '../../../src-core/skedaddle/battle-state';
import { backdropPicture, levelFor } from '../../backdrop/backdrop-pictures';
import { GRID_INCHES } from './ground';
import { fill, inInches, type Pen, traceSlab } from './pen';

const CORNER = { x: 0, y: 0 };
const MISSING_NOTICE = '⚠ This table’s picture is missing or damaged';

function paintMissingNotice({ canvas, camera, theme, room }: Pen, table: Table): void {
  const { remPixels } = theme;
  const left = Math.max(room.x, camera.origin.x);
  const right = Math.min(room.x + room.width, camera.origin.x + table.widthInches * camera.pixelsPerInch);
  const [x, y] = [(left + right) / 2, Math.max(room.y, camera.origin.y) + 1.4 * remPixels];
  canvas.font = `600 ${remPixels}px ${theme.textFont}`;
  traceSlab(canvas, x, y, canvas.measureText(MISSING_NOTICE).width + 1.4 * remPixels, 1.8 * remPixels, 6);
  fill(canvas, theme.ink);
  canvas.fillStyle = theme.parchment;
  canvas.fillText(MISSING_NOTICE, x, y);
}

/** The ground's grid is dark, so a light line goes beside it to show on any picture. */
function paintLightGrid({ canvas, camera }: Pen, { widthInches, heightInches }: Table): void {
  const line = 1 / camera.pixelsPerInch;
  canvas.fillStyle = 'rgb(255 255 255 / 0.22)';
  for (let x = GRID_INCHES; x < widthInches; x += GRID_INCHES)
    canvas.fillRect(x - 1.5 * line, 0, line, heightInches);
  for (let y = GRID_INCHES; y < heightInches; y += GRID_INCHES)
    canvas.fillRect(0, y - 1.5 * line, widthInches, line);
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
  inInches(pen, CORNER, 0, () => {
    const level = levelFor(picture, backdrop.widthInches * canvas.getTransform().a);
    canvas.drawImage(level, 0, 0, backdrop.widthInches, backdrop.heightInches);
    paintLightGrid(pen, table);
  });
}
