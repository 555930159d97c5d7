import fc from 'fast-check';
import { expect, test } from 'vitest';
import { turned } from '../../../src-core/geometry/point';
import { contains } from '../../../src-core/geometry/polygon';
import { inchesBetween } from '../../../src-core/games/skedaddle/rules/measuring';
import { fieldOfSight, sightBetween, stanceOf } from '../../../src-core/games/skedaddle/rules/line-of-sight';
import { Lookout } from '../../../src-core/games/skedaddle/actions/sight-lookout';
import { makePiece } from '../../../src-core/table/terrain-kinds';
import { scene } from '../games/skedaddle/scene';

const SEEDED = { seed: 11, numRuns: 250 };
const { battle: bare } = scene(
  { Deputy: [1, 1] },
  { Thug: [2, 2] },
  {
    horses: [
      [3, 3],
      [4, 4],
    ],
  },
);
const [first, second] = bare.figures.map(({ id }) => id);

const between = (min: number, max: number) =>
  fc.noBias(fc.integer({ min: min * 1000, max: max * 1000 })).map((thousandths) => thousandths / 1000);
const spots = fc.record({ x: between(14, 34), y: between(14, 34) });
const pieces = fc
  .record({
    kind: fc.constantFrom('building', 'wall-line', 'wall', 'fence', 'barrel', 'wagon', 'area'),
    centre: spots,
    rotationDegrees: between(0, 360),
    sight: fc.constantFrom('clear', 'blocks'),
    heightInches: between(0, 4),
  })
  .map((given) => makePiece({ id: 'piece', ...given }));
const figures = fc.record({
  position: spots,
  facingDegrees: between(0, 360),
  elevationInches: fc.constantFrom(0, 0, 0, 3),
  mounted: fc.boolean(),
});
const battles = fc
  .tuple(fc.array(pieces, { minLength: 3, maxLength: 10 }), figures, figures)
  .map(([terrain, ...placed]) => ({
    ...bare,
    table: { ...bare.table, terrain },
    figures: placed.map(({ mounted, ...place }, index) => ({
      ...bare.figures[index],
      ...place,
      horseId: mounted ? bare.horses[index].id : null,
    })),
  }));

function carried(battle, degrees: number, by) {
  const carry = (spot) => {
    const { x, y } = turned(spot, degrees);
    return { x: x + by.x, y: y + by.y };
  };
  const terrain = battle.table.terrain.map((piece) => ({
    ...piece,
    centre: carry(piece.centre),
    rotationDegrees: piece.rotationDegrees + degrees,
  }));
  const moved = battle.figures.map((figure) => ({
    ...figure,
    position: carry(figure.position),
    facingDegrees: figure.facingDegrees + degrees,
  }));
  return { ...battle, table: { ...battle.table, terrain }, figures: moved };
}

const isBlocked = (battle, from, to) => sightBetween(battle, from, to).cover === 'blocked';

test('the scenes give every verdict often', () => {
  const covers = fc.sample(battles, SEEDED).map((battle) => sightBetween(battle, first, second).cover);
  for (const cover of ['none', 'soft', 'hard', 'blocked'])
    expect(covers.filter((one) => one === cover).length).toBeGreaterThan(9);
});

test('sight and distance are the same from either end', () => {
  fc.assert(
    fc.property(battles, (battle) => {
      expect(isBlocked(battle, first, second)).toBe(isBlocked(battle, second, first));
      expect(inchesBetween(battle, first, second)).toBe(inchesBetween(battle, second, first));
    }),
    SEEDED,
  );
});

test('moving and turning the whole scene changes neither sight, cover nor distance', () => {
  const judged = (battle) => [
    sightBetween(battle, first, second).cover,
    inchesBetween(battle, first, second),
  ];
  fc.assert(
    fc.property(battles, between(0, 360), spots, (battle, degrees, by) => {
      expect(judged(carried(battle, degrees, by))).toEqual(judged(battle));
    }),
    SEEDED,
  );
});

test('the odds are shown on exactly those who are in sight, with their cover', () => {
  fc.assert(
    fc.property(battles, (battle) => {
      const { cover } = sightBetween(battle, first, second);
      const shown = new Lookout(battle, battle.figures[0]).prospects().map((prospect) => prospect.cover);
      expect(shown).toEqual(cover === 'blocked' ? [] : [cover]);
    }),
    SEEDED,
  );
});

test('the shading agrees with the verdict on someone on foot in nearly every scene', () => {
  const onFoot = { elevationInches: 0, horseId: null };
  const disagreements = fc.sample(battles, SEEDED).filter((drawn) => {
    const [looker, target] = [drawn.figures[0], { ...drawn.figures[1], ...onFoot, baseInches: 0.1 }];
    const battle = { ...drawn, figures: [looker, target] };
    const field = fieldOfSight(battle, stanceOf(battle, first));
    return field.some((outline) => contains(outline, target.position)) === isBlocked(battle, first, second);
  });
  expect(disagreements.length / SEEDED.numRuns).toBeLessThan(0.03);
});
