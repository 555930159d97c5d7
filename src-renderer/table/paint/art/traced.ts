import { isWalled } from '../../../../src-core/table/terrain';
import { lines, oval, polygons } from './paths';
import type { Artist } from './sketch';
import { DOOR_COLOUR, wallParts } from './walls';

const DARK = 'rgb(20 12 6 / 0.85)';
const LIGHT = '#fff8e6';
const WINDOW_COLOUR = '#5fd4f5';

/** The picture shows the piece, so this is only a light line on a dark one, which reads on any photo. */
export const drawTraced: Artist = (sketch, piece) => {
  const line = (path: Path2D, colour: string, pixels: number, dashes?: number[]): void => {
    const weight = sketch.detail === 'flat' ? 0.6 : 1;
    sketch.stroke(path, DARK, 0, { leastPixels: (pixels + 2) * weight, cap: 'round' });
    sketch.stroke(path, colour, 0, { leastPixels: pixels * weight, dashes, cap: dashes ? 'butt' : 'round' });
  };
  if (!isWalled(piece)) {
    const isRound = piece.kind === 'barrel' && !piece.points;
    const rim = isRound ? oval(piece.widthInches, piece.depthInches) : polygons([sketch.outline]);
    return line(rim, LIGHT, 1.5, piece.sight === 'blocks' ? undefined : [4, 2.5]);
  }
  const { plain, shutDoors, leaves, openWindows, shutWindows } = wallParts(sketch, piece);
  line(lines(plain), LIGHT, 2);
  line(lines(openWindows), WINDOW_COLOUR, 2, [1.5, 1.5]);
  line(lines(shutWindows), WINDOW_COLOUR, 4);
  line(lines(shutDoors), DOOR_COLOUR, 4);
  line(lines(leaves), DOOR_COLOUR, 2);
};
