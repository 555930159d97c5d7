import { expect, test } from 'vitest';
import fc from 'fast-check';
import { step } from '../../../../../src-core/engine/step';
import { planFight } from '../../../../../src-core/games/skedaddle/actions/close-combat';
import { skedaddle } from '../../../../../src-core/games/skedaddle/game';
import { planShot } from '../../../../../src-core/games/skedaddle/actions/shooting';
import { scene, type Scene } from '../scene';

/** Every way that typed dice can fall. Faces that the rules cannot tell apart are rolled once, at their joint weight. */
function* outcomes(battle, command, faces = [], chance = 1) {
  const result = step(skedaddle, battle, command, { faces });
  if (result.outcome === 'refused') throw new Error(result.reason);
  if (result.outcome === 'done') return yield { ...result, chance };
  const { sides, needs, purpose } = result.request;
  const failures = Math.min(sides, needs - 1);
  const compared =
    command.type === 'charge' && !result.eventsSoFar.some(({ text }) => /lands a hit/.test(text));
  const passes = Array.from({ length: sides - failures }, (_, index) => [needs + index, 1]);
  const branches = /Guts/.test(purpose)
    ? [[1, sides]]
    : [[1, failures], ...(compared ? passes : [[sides, passes.length]])];
  for (const [face, weight] of branches) {
    if (weight > 0) yield* outcomes(battle, command, [...faces, face], (chance * weight) / sides);
  }
}

function rolledOdds(game: Scene, results, name: string) {
  const before = game.figure(name);
  const odds = { hit: 0, wound: 0, kill: 0 };
  for (const { state, entry, chance } of results) {
    const after = state.figures.find(({ id }) => id === before.id);
    if (entry.events.some(({ text }) => text.startsWith(`${name} tests Agility`))) odds.hit += chance;
    if (after.wounds > before.wounds) odds.wound += chance;
    if (after.status === 'dead') odds.kill += chance;
  }
  return Object.fromEntries(Object.entries(odds).map(([key, chance]) => [key, expect.closeTo(chance, 10)]));
}

const die = fc.constantFrom(6, 8, 10, 12);
const boon = fc.record({
  reason: fc.constant('luck'),
  stat: fc.constantFrom('marksmanship', 'scrap', 'agility'),
  amount: fc.integer({ min: -2, max: 1 }),
  reroll: fc.boolean(),
});
const fighter = fc.record({
  stats: fc.record({ marksmanship: die, scrap: die, agility: die, guts: die }),
  wounds: fc.nat(1),
  traits: fc.subarray(['Tough', 'Nimble']),
  boons: fc.array(boon, { maxLength: 3 }),
});
const duels = fc.tuple(fighter, fighter, fc.boolean(), fc.constantFrom('Sixgun', 'Carbine', 'Shotgun'));

function staged([deputy, thug, on, gun]): Scene {
  return scene(
    { Deputy: { at: [10, 10], weapons: [gun, 'Derringer'] } },
    { Thug: { at: [14, 10], weapons: ['Knife', 'Derringer'] } },
  )
    .edit('Deputy', deputy)
    .edit('Thug', thug)
    .play({ type: 'set-switch', key: 'modifiersAddToRoll', on })
    .draw('Deputy');
}

test('the odds shown for a shot are what the rules roll', () => {
  const reading = fc.record({ cover: fc.constantFrom('none', 'soft', 'hard'), inches: fc.nat(12) });
  fc.assert(
    fc.property(duels, reading, (duel, reading) => {
      const game = staged(duel);
      const shot = game.commandFor('Deputy', { type: 'shoot', slot: 0, target: 'Thug', reading });
      expect(planShot(game.battle, game.figure('Deputy'), shot).odds).toEqual(
        rolledOdds(game, outcomes(game.battle, shot), 'Thug'),
      );
    }),
    { seed: 1881, numRuns: 20 },
  );
});

test('the odds shown for a fight are what the rules roll, for both fighters', () => {
  const slot = fc.constantFrom(undefined, 1);
  fc.assert(
    fc.property(duels, slot, slot, (duel, attackerSlot, defenderSlot) => {
      const game = staged(duel).play({ type: 'set-options', options: { mapped: false } });
      const fight = game.commandFor('Deputy', { type: 'charge', target: 'Thug', attackerSlot, defenderSlot });
      const results = [...outcomes(game.battle, fight)];
      expect(planFight(game.battle, game.figure('Deputy'), fight)).toMatchObject({
        attackerOdds: rolledOdds(game, results, 'Thug'),
        defenderOdds: rolledOdds(game, results, 'Deputy'),
      });
    }),
    { seed: 1881, numRuns: 12 },
  );
});
