import { edgesOf } from '../../../../src-core/geometry/polygon';
import type { TerrainPiece } from '../../../../src-core/table/terrain';
import { drawBoards } from './building';
import { type Disc, eased, polygons } from './paths';
import { drawFoliage, drawTufts } from './plants';
import { boulder, cragged, drawStones, GRANITE, SANDSTONE } from './rocks';
import { type Artist, DARK_WOOD, type Sketch } from './sketch';
import { drawPebbles } from './ways';

/** Loose growth has no edge of its own, so a dashed one shows where the rules apply. */
function drawPatch(sketch: Sketch, colour: string, edge: string): void {
  const patch = eased(sketch.outline, 0.5);
  sketch.fill(patch, colour);
  if (sketch.detail !== 'flat') sketch.stroke(patch, edge, 0.05, { leastPixels: 1, dashes: [4, 3] });
}

function plantsOver(sketch: Sketch, piece: TerrainPiece, radiusInches: number, gaps: number): Disc[] {
  const radius = Math.min(radiusInches, piece.widthInches / 2, piece.depthInches / 2);
  return sketch
    .scatter(radius * gaps)
    .map((spot) => ({ ...spot, radius: radius * sketch.between(0.7, 1.1) }));
}

const drawBrush: Artist = (sketch, piece) => {
  drawPatch(sketch, 'rgb(150 152 84 / 0.42)', '#6f7540');
  if (sketch.detail === 'flat') return;
  if (sketch.detail === 'fine') drawTufts(sketch, sketch.scatter(0.8), '#7f8447');
  drawFoliage(sketch, plantsOver(sketch, piece, 0.42, 2.7), ['#596638', '#87955a', '#aab57b']);
};

export const drawWood: Artist = (sketch, piece) => {
  drawPatch(sketch, 'rgb(92 116 62 / 0.6)', '#3c5230');
  drawFoliage(sketch, plantsOver(sketch, piece, 0.95, 1.5), ['#2f4a29', '#52793f', '#759b54']);
};

const drawRubble: Artist = (sketch, piece) => {
  drawPatch(sketch, 'rgb(140 124 104 / 0.5)', GRANITE.edge);
  if (sketch.detail === 'flat') return;
  drawPebbles(sketch, 0.45, [GRANITE.dark, GRANITE.light]);
  const blocks = plantsOver(sketch, piece, 0.36, 2.6);
  const stones = blocks.map((block) => boulder(sketch, block, block.radius * 2.1, block.radius * 1.8, 6));
  sketch.dropShadow(polygons(stones), 0.07);
  drawStones(sketch, stones, (blocks[0]?.radius ?? 0) * 0.35, GRANITE);
};

const drawBluff: Artist = (sketch, { widthInches, depthInches }) => {
  const foot = cragged(sketch);
  sketch.castShadow(edgesOf(foot));
  drawStones(sketch, [foot], Math.min(0.6, widthInches / 6, depthInches / 6), SANDSTONE);
  if (sketch.detail !== 'flat') drawPebbles(sketch, 0.8, [SANDSTONE.middle, SANDSTONE.light]);
};

const drawPit: Artist = (sketch) => {
  const rim = polygons([cragged(sketch)]);
  sketch.fill(rim, '#2b1d13');
  if (sketch.detail === 'flat') return;
  sketch.within(rim, () => {
    for (const inches of [1.4, 0.9, 0.4]) sketch.stroke(rim, 'rgb(150 98 56 / 0.35)', inches);
  });
  sketch.stroke(rim, DARK_WOOD, 0.06);
};

const drawMud: Artist = (sketch, piece) => {
  drawPatch(sketch, 'rgb(134 98 58 / 0.6)', '#5e4128');
  if (sketch.detail === 'flat') return;
  const puddles = new Path2D();
  for (const spot of plantsOver(sketch, piece, 0.34, 3.2))
    puddles.addPath(eased(boulder(sketch, spot, spot.radius * 2.4, spot.radius * 1.3, 6), 1));
  sketch.solid(puddles, '#77583a', '#b39468', 0.035);
  drawPebbles(sketch, 0.55, ['#77583a', '#b39468']);
};

const drawDeck: Artist = (sketch, piece) => {
  sketch.castShadow();
  drawBoards(sketch, piece, ['#b39873', '#a88c68', '#bda380']);
  sketch.stroke(polygons([sketch.outline]), '#6b492b', 0.09);
};

const drawClearing: Artist = (sketch) => drawPatch(sketch, 'rgb(250 238 205 / 0.45)', '#8a6840');

const ARTISTS = {
  brush: drawBrush,
  wood: drawWood,
  rubble: drawRubble,
  bluff: drawBluff,
  pit: drawPit,
  mud: drawMud,
  deck: drawDeck,
  clearing: drawClearing,
};

/** A free area looks like whatever would play as its settings do. */
function lookOf({ sight, cover, movement, heightInches }: TerrainPiece): keyof typeof ARTISTS {
  if (sight === 'blocks')
    return cover === 'soft' || (cover === 'none' && movement !== 'impassable') ? 'wood' : 'bluff';
  if (cover !== 'none') return cover === 'soft' ? 'brush' : 'rubble';
  if (movement === 'impassable') return heightInches > 0 ? 'bluff' : 'pit';
  if (movement === 'difficult') return 'mud';
  return heightInches > 0 ? 'deck' : 'clearing';
}

export const drawArea: Artist = (sketch, piece) => ARTISTS[lookOf(piece)](sketch, piece);
