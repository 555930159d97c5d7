import seedrandom from 'seedrandom';
import type { Battle } from '../../src-core/games/skedaddle/state/battle-state';
import { makePiece } from '../../src-core/table/terrain-kinds';
import { openGround } from '../../src-core/games/skedaddle/rules/ready-town';
import { type Posse, scene, type Spot } from '../core/games/skedaddle/scene';

const KINDS = [
  'building',
  'wall',
  'fence',
  'barrel',
  'crate',
  'wagon',
  'rock',
  'cactus',
  'barrel',
  'crate',
] as const;
const CLEARING_INCHES = 3;

/** 60 figures and 200 pieces on 72″ by 48″, or that many times all three. The Sheriff acts, in the middle. */
export function crowdedTable(times: number): { battle: Battle; middle: Spot } {
  const random = seedrandom('crowded');
  const [width, height] = [72, 48].map((inches) => Math.round(inches * Math.sqrt(times)));
  const middle: Spot = [width / 2, height / 2];
  const anywhere = (): Spot => {
    const spot: Spot = [1 + random() * (width - 2), 1 + random() * (height - 2)];
    return Math.hypot(spot[0] - middle[0], spot[1] - middle[1]) > CLEARING_INCHES ? spot : anywhere();
  };
  const posse = (type: string, size: number): Posse =>
    Object.fromEntries(
      Array.from({ length: size }, (_, index) => [`${type} ${index}`, { at: anywhere(), type }]),
    );
  const terrain = Array.from({ length: 200 * times }, (_, index) => {
    const [x, y] = anywhere();
    const piece = makePiece({ id: `piece-${index}`, kind: KINDS[index % KINDS.length], centre: { x, y } });
    return { ...piece, rotationDegrees: Math.round(random() * 360) };
  });
  const layout = { ...openGround(width, height), terrain };
  const lawmen = { Sheriff: middle, ...posse('Deputy', 30 * times - 1) };
  return { battle: scene(lawmen, posse('Bandit', 30 * times), { layout }).draw('Sheriff').battle, middle };
}
