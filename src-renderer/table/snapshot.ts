import type { Point } from '../../src-core/geometry/point';
import { backdropReady } from '../services/backdrop-pictures';
import { portraitsReady } from '../services/portrait-pictures';
import { loadFonts } from '../ui/fonts';
import { framing } from './framing';
import { paintLabels } from './paint/labels';
import { type Pen, readTheme, readyCanvas, type Theme } from './paint/pen';
import { paintPlay } from './paint/play';
import { paintScales, SCALE_REMS } from './paint/scales';
import { paintScenery } from './paint/scenery';
import { leastTokenInches, withDrawnTokens } from './token-size';
import type { Drawing } from './drawing';

/** Laid out at about a blog's column width, so that names are legible there, and drawn finer for sharp screens. */
const LONGEST_SIDE_PIXELS = 760;
const PIXEL_RATIO = 1.6;
const REM_PIXELS = 15;

/** The same whatever the window's size or theme. */
function snapshotTheme(): Theme {
  const theme = readTheme();
  return {
    ...theme,
    pixelRatio: PIXEL_RATIO,
    remPixels: REM_PIXELS,
    surround: theme.ink,
    softText: theme.parchment,
  };
}

/** The table as a picture, by the painters that draw it in play. It closes in on the spots, if there are any. */
export async function snapshot(drawing: Drawing, spots: readonly Point[]): Promise<HTMLCanvasElement> {
  const { table } = drawing;
  const theme = snapshotTheme();
  await backdropReady(table);
  await portraitsReady(drawing.tokens.flatMap(({ figure }) => figure?.portrait ?? []));
  await loadFonts();

  const band = SCALE_REMS * REM_PIXELS;
  const pixelsPerInch = LONGEST_SIDE_PIXELS / Math.max(table.widthInches, table.heightInches);
  const room = {
    x: band,
    y: band,
    width: table.widthInches * pixelsPerInch,
    height: table.heightInches * pixelsPerInch,
  };
  const size = { width: room.width + 1.5 * band, height: room.height + 1.5 * band };
  const picture = document.createElement('canvas');
  picture.width = size.width * PIXEL_RATIO;
  picture.height = size.height * PIXEL_RATIO;
  const canvas = picture.getContext('2d', { willReadFrequently: true });
  if (!canvas) throw new Error('There is no memory left to draw the map.');
  canvas.scale(PIXEL_RATIO, PIXEL_RATIO);
  readyCanvas(canvas);
  canvas.fillStyle = theme.surround;
  canvas.fillRect(0, 0, size.width, size.height);

  const pen: Pen = {
    canvas,
    viewport: framing(table, room, spots),
    theme,
    size,
    room,
  };
  canvas.save();
  canvas.beginPath();
  canvas.rect(room.x, room.y, room.width, room.height);
  canvas.clip();
  paintScenery(pen, table);
  const drawn = withDrawnTokens(drawing, leastTokenInches(REM_PIXELS, pen.viewport.pixelsPerInch));
  paintPlay(pen, drawn);
  paintLabels(pen, drawn);
  canvas.restore();
  paintScales({ ...pen, size: { width: band + room.width + 1, height: band + room.height + 1 } }, table);
  return picture;
}
