import { pointAlong, stepToward } from '../../../../src-core/geometry/point';
import { edgesOf } from '../../../../src-core/geometry/polygon';
import { isWrecked } from '../../../../src-core/table/terrain';
import { discs, lines, polygons } from './paths';
import { type Artist, DARK_WOOD, type Sketch } from './sketch';

const SOOT = 'rgb(32 22 14 / 0.3)';
const ASH = '#75685a';
const CHARRED = '#2a1d13';
const BEAM = '#96693b';

function drawScorches(sketch: Sketch, share: number): void {
  const spots = sketch.scatter(1.7).filter(() => sketch.grain() < share);
  const blots = spots.map((spot) => ({ ...spot, radius: sketch.between(0.5, 1) }));
  sketch.within(polygons([sketch.outline]), () => {
    sketch.fill(discs(blots), SOOT);
    sketch.fill(discs(blots.map((blot) => ({ ...blot, radius: blot.radius / 2 }))), SOOT);
  });
}

function drawRubble(sketch: Sketch): void {
  sketch.fill(polygons([sketch.outline]), ASH);
  drawScorches(sketch, 0.7);
  const beams = lines(
    sketch.scatter(1.2).map((spot) => {
      const [degrees, inches] = [sketch.between(0, 180), sketch.between(0.4, 0.9)];
      return [stepToward(spot, degrees, inches), stepToward(spot, degrees, -inches)];
    }),
  );
  sketch.stroke(beams, DARK_WOOD, 0.26);
  sketch.stroke(beams, BEAM, 0.15);
  const stumps = edgesOf(sketch.outline).flatMap(([from, to]) => [
    [from, pointAlong(from, to, sketch.between(0.1, 0.35))],
    [pointAlong(from, to, sketch.between(0.7, 0.9)), to],
  ]);
  sketch.stroke(lines(stumps), CHARRED, 0.3, { leastPixels: 2, cap: 'square' });
}

/** Soot in step with the damage taken. A wreck is drawn even over a picture, which still shows it standing. */
export function withDamageDrawn(drawWhole: Artist): Artist {
  return (sketch, piece) => {
    if (isWrecked(piece)) return drawRubble(sketch);
    drawWhole(sketch, piece);
    if (piece.damage?.taken) drawScorches(sketch, piece.damage.taken / piece.damage.points);
  };
}
