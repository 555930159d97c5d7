import { openGround } from '../../../../src-core/games/skedaddle/rules/ready-town';
import { makePiece, type PieceOutline } from '../../../../src-core/table/terrain-kinds';

/** From 17″ to 23″ across and 7.5″ to 12.5″ down, 3″ high. Its south wall has a door at 20″ and windows near 18″ and 22″. */
export const SALOON: PieceOutline = {
  id: 'saloon',
  kind: 'building',
  name: 'Saloon',
  centre: { x: 20, y: 10 },
};

/** From 12″ to 14″ across and 14″ to 26″ down. */
export const CREEK: PieceOutline = {
  id: 'creek',
  kind: 'water',
  name: 'Creek',
  centre: { x: 13, y: 20 },
  widthInches: 2,
  depthInches: 12,
};

export function mainStreet(pieces = [SALOON, CREEK]) {
  return { layout: { ...openGround(36, 30), terrain: pieces.map(makePiece) } };
}
