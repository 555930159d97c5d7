import { type Casting, Stage, type StageOptions } from './stage';
import { disturb, handled, type Happening } from './story';
import { apart, type Spot, toward } from './vectors';

interface Board {
  squares: number;
  baseInches: number;
  look: NonNullable<StageOptions['board']>;
  /** Whether a piece starts on this square. */
  starts: (column: number, row: number) => boolean;
}

/** Pictures unlike the game's own, to show whether the tracker depends on one kind. */
export const BOARDS: Record<string, Board> = {
  draughts: {
    squares: 8,
    baseInches: 1.4,
    look: { surface: 'chequers', cell: 2, pieces: 'drum' },
    starts: (column, row) => (column + row) % 2 === 1 && (row < 3 || row > 4),
  },
  go: {
    squares: 13,
    baseInches: 0.88,
    look: { surface: 'grid', cell: 1, pieces: 'ball' },
    starts: (column, row) => (column * 7 + row * row * 3 + column * row) % 11 < 4,
  },
  ranks: {
    squares: 8,
    baseInches: 1,
    look: { surface: 'chequers', cell: 1.5 },
    starts: (_, row) => row < 2 || row > 5,
  },
};

/** A crowded board at 640 by 480, with pieces off the middles of their squares. The camera and the light often change with a move. */
export function boardGame(name: string, seed: string, tilt: number) {
  const { squares, baseInches, look, starts } = BOARDS[name];
  const grid = Array.from({ length: squares * squares }, (_, index) => [
    index % squares,
    Math.floor(index / squares),
  ]);
  const middle = ([column, row]: number[]) => ({ x: (column + 0.5) * look.cell, y: (row + 0.5) * look.cell });
  const figures: Casting[] = grid
    .filter(([column, row]) => starts(column, row))
    .map((square) => ({ name: square.join('-'), ...middle(square), baseInches }));
  const side = squares * look.cell;
  const stage = new Stage({
    seed: `${seed} ${name}`,
    tilt,
    pixels: [640, 480],
    inches: [side, side],
    buildings: 0,
    figures,
    board: look,
  });
  const { chance } = stage;
  const roughly = (spot: Spot) =>
    toward(spot, chance.turn(), chance.between(0, (look.cell - baseInches) / 2));

  async function* andDisturbed(frames: AsyncIterable<Buffer>) {
    yield* frames;
    if (chance.odds(0.4)) yield* disturb(stage, 'bump');
    if (chance.odds(0.4)) yield* disturb(stage, chance.pick(['lamp', 'exposure', 'exposure']));
  }

  function* happenings(): Generator<Happening, never> {
    for (;;) {
      const inPlay = stage.actors.filter(({ at }) => at);
      const actor = chance.pick(inPlay);
      const square = chance.pick(grid.map(middle).filter((spot) => apart(spot, actor.at!) < look.cell * 4));
      const victim = inPlay.find(({ at }) => apart(at!, square) < look.cell / 2);
      // Sides alternate in the cast, and only an enemy is taken.
      if (
        victim &&
        (chance.odds(0.4) || (stage.actors.indexOf(victim) + stage.actors.indexOf(actor)) % 2 === 0)
      )
        continue;
      const moves: Parameters<typeof handled>[2] = [[actor, { at: roughly(square), heading: chance.turn() }]];
      if (victim) moves.unshift([victim, { at: null, heading: 0 }]);
      yield handled(
        stage,
        `${name} ${victim ? 'capture' : 'move'}`,
        moves,
        andDisturbed(stage.handle(moves)),
      );
    }
  }
  return { stage, happenings: happenings() };
}
