import { describe, expect, it } from 'vitest';
import { freshChance, shuffled } from '../../../../../src-core/engine/chance';
import { undo } from '../../../../../src-core/engine/history';
import { Run } from '../../../../../src-core/engine/run';
import { distanceBetween } from '../../../../../src-core/geometry/point';
import { decide } from '../../../../../src-core/games/skedaddle/computer/decide';
import { groundOf } from '../../../../../src-core/games/skedaddle/computer/ground';
import type { Decision, Skill } from '../../../../../src-core/games/skedaddle/computer/plan';
import { playBattle } from '../../../../../src-core/games/skedaddle/computer/play-battle';
import { COVERS } from '../../../../../src-core/games/skedaddle/computer/quick-sight';
import { skedaddle } from '../../../../../src-core/games/skedaddle/game';
import { drawPosse } from '../../../../../src-core/games/skedaddle/posse/recruiting';
import { inchesBetween, survey } from '../../../../../src-core/games/skedaddle/rules/measuring';
import { loadReadyTown, openGround } from '../../../../../src-core/games/skedaddle/rules/ready-town';
import type { Battle } from '../../../../../src-core/games/skedaddle/state/battle-state';
import { createBattle } from '../../../../../src-core/games/skedaddle/turn/setup';
import { battleView } from '../../../../../src-core/games/skedaddle/view';
import type { TerrainPiece } from '../../../../../src-core/table/terrain';
import { houseRules, point, type Scene, scene, type Spot } from '../scene';

const armed = (at: Spot, ...weapons: string[]) => ({ at, type: 'Cowboy', traits: [], weapons });

const BRAWLER = { marksmanship: 6, scrap: 12, agility: 8, guts: 8 } as const;

function block(
  at: Spot,
  widthInches: number,
  depthInches: number,
  changes: Partial<TerrainPiece> = {},
): TerrainPiece {
  return {
    ...{ id: `block-${at.join('-')}`, kind: 'rock', name: '', number: null, centre: point(at) },
    ...{ widthInches, depthInches, heightInches: 3, rotationDegrees: 0, points: null, openings: [] },
    ...{ sight: 'blocks', cover: 'hard', movement: 'impassable', locked: false, traced: false },
    ...changes,
  } as TerrainPiece;
}

/** With no special cards to trade for, so that only the fighting is weighed. */
const among = (...terrain: TerrainPiece[]) => ({
  layout: { ...openGround(30, 24), terrain },
  rules: { ...houseRules, specialCards: [] },
});

const decision = (
  { battle }: { battle: Battle },
  skill: Skill = 'gunhand',
  seatId = 'side-1',
): Decision | null => decide(battleView(battle, seatId), seatId, skill, 'test');

const types = (made: Decision | null) => made?.commands.map(({ type }) => type);

/** Gives the first command of a decision, which must roll no dice. */
const follow = (table: Scene, skill?: Skill) => table.play(decision(table, skill)!.commands[0]!);

describe.each(['greenhorn', 'gunhand'] as const)('a %s', (skill) => {
  it('has nothing to do on the enemy’s card', () => {
    const table = scene({ Ann: armed([5, 5], 'Sixgun') }, { Bob: armed([9, 5], 'Sixgun') }).draw('Bob');
    expect(decision(table, skill)).toBeNull();
  });

  it('finishes off the wounded one of two equal targets', () => {
    const table = scene(
      { Ann: armed([10, 10], 'Sixgun') },
      { Bob: armed([10, 7.5], 'Sixgun'), Cy: armed([10, 12.5], 'Sixgun') },
      among(),
    );
    table.edit('Cy', { wounds: 1 }).draw('Ann');
    expect(decision(table, skill)?.commands.at(-1)).toMatchObject({
      type: 'shoot',
      targetId: table.id('Cy'),
    });
  });

  it('fires the shotgun up close and the carbine far off', () => {
    const slotAt = (x: number) =>
      decision(
        scene({ Ann: armed([2, 5], 'Carbine', 'Shotgun') }, { Bob: armed([x, 5], 'Carbine') }, among()).draw(
          'Ann',
        ),
        skill,
      )?.commands.at(-1);
    expect(slotAt(6)).toMatchObject({ type: 'shoot', slot: 1 });
    expect(slotAt(24)).toMatchObject({ type: 'shoot', slot: 0 });
  });

  it('recovers when shocked', () => {
    const table = scene({ Ann: armed([5, 5], 'Sixgun') }, { Bob: armed([9, 5], 'Sixgun') });
    expect(types(decision(table.edit('Ann', { shocked: true }).draw('Ann'), skill))).toEqual(['recover']);
  });

  it.each([
    ['reload', { shotsLeft: 0, jammed: false }],
    ['clear-jam', { shotsLeft: 6, jammed: true }],
  ])('gives a %s and then fires', (type, state) => {
    const table = scene({ Ann: armed([5, 5], 'Sixgun') }, { Bob: armed([13, 5], 'Sixgun') }, among());
    Object.assign(table.figure('Ann').weapons[0]!, state);
    expect(types(decision(table.draw('Ann'), skill))?.[0]).toBe(type);
    expect(types(decision(follow(table, skill), skill))).toEqual(['shoot']);
  });

  it('leaves a house by its door, which faces away from the enemy', () => {
    const door = { kind: 'door', edge: 3, share: 0.5, widthInches: 1.2, open: true } as const;
    const house = block([10, 12], 5, 5, { kind: 'building', openings: [door] });
    const table = scene(
      { Ann: armed([10.5, 12.5], 'Knife') },
      { Bob: armed([28, 12], 'Knife') },
      among(house),
    ).draw('Ann');
    const [move] = decision(table, skill)!.commands;
    if (move?.type !== 'move') throw new Error('It did not move.');
    expect(Math.min(...move.waypoints.map(({ x }) => x))).toBeLessThan(7.5);
    expect(table.play(move).log.join(' ')).not.toMatch(/wall/);
  });

  describe('at a house with a shut door in its west wall, at x = 17.5', () => {
    const door = { kind: 'door', edge: 3, share: 0.5, widthInches: 1.2, open: false } as const;
    const house = block([20, 12], 5, 5, { kind: 'building', openings: [door] });
    const opening = { type: 'set-door', pieceId: house.id, index: 0, open: true };
    const firstOf = (ann: Spot, bob: Spot) => {
      const table = scene({ Ann: armed(ann, 'Knife') }, { Bob: armed(bob, 'Knife') }, among(house));
      const [command] = decision(table.draw('Ann'), skill)!.commands;
      expect(skedaddle.whyNotSeat(table.battle, 'side-1', command)).toBeNull();
      return command;
    };

    it('opens it to get out, or in', () => {
      expect(firstOf([20, 12], [40, 12])).toEqual(opening);
      expect(firstOf([12, 12], [21, 12])).toEqual(opening);
    });

    it('leaves it shut from beyond two Moves, and on the way to somewhere else', () => {
      expect(firstOf([2, 12], [21, 12]).type).toBe('move');
      expect(firstOf([16, 12], [40, 12]).type).toBe('move');
    });
  });

  it('charges with a knife at someone who has none', () => {
    const table = scene(
      { Ann: { ...armed([5, 5], 'Knife'), stats: BRAWLER } },
      { Bob: armed([9, 5]) },
      among(),
    ).draw('Ann');
    expect(types(decision(table, skill))).toEqual(['charge']);
  });

  it('spends a free action on another side’s card', () => {
    const table = scene({ Ann: armed([5, 5], 'Sixgun') }, { Bob: armed([9, 5], 'Sixgun') }).draw('Bob');
    const battle = structuredClone(table.battle);
    battle.figures[0]!.freeActions = ['shoot'];
    expect(types(decision({ battle }, skill))).toEqual(['shoot']);
  });

  it('spares an ally who is nearer than the enemy', () => {
    const others = [{ Cy: armed([8, 5], 'Sixgun') }];
    const table = scene({ Ann: armed([5, 5], 'Sixgun') }, { Bob: armed([5, 12], 'Sixgun') }, { others }).draw(
      'Ann',
    );
    const battle = structuredClone(table.battle);
    battle.sides[0]!.allianceId = battle.sides[2]!.allianceId = 'friends';
    expect(decision({ battle }, skill)?.commands.at(-1)).toMatchObject({ targetId: table.id('Bob') });
  });
});

describe('a gunhand', () => {
  it('fires from behind a low wall instead of from the open', () => {
    const wall = block([9, 12], 0.5, 4, { kind: 'wall', heightInches: 0.8, sight: 'clear' });
    const foes = { Bob: armed([16, 11.5], 'Sixgun'), Cy: armed([16, 13], 'Sixgun') };
    const table = scene({ Ann: armed([8, 17], 'Sixgun') }, foes, among(wall)).draw('Ann');
    const made = decision(table)!;
    expect(types(made)).toContain('shoot');
    table.play(made.commands[0]!, [], { rollTheRest: true });
    if (made.commands[0]?.type === 'shoot') follow(table);
    expect(survey(table.battle, table.id('Bob'), table.id('Ann')).cover).toBe('hard');
  });

  it('hides after firing from cover at riflemen far off', () => {
    const wall = block([5.3, 12], 0.5, 6, { kind: 'wall', heightInches: 0.8, sight: 'clear' });
    const foes = {
      Bob: armed([20, 11], 'Carbine'),
      Cy: armed([20, 13], 'Carbine'),
      Di: armed([20, 15], 'Carbine'),
    };
    const table = scene({ Ann: armed([4.5, 12.5], 'Carbine') }, foes, among(wall)).draw('Ann');
    table.act('Ann', { type: 'shoot', slot: 0, target: 'Bob' }, [1]);
    expect(types(decision(table))).toEqual(['hide']);
  });

  it('does not end its card within a snake’s 3″', () => {
    const table = scene(
      { Ann: armed([10, 12], 'Knife') },
      { Bob: armed([29, 12], 'Knife') },
      { ...among(), snakes: [[20, 12]] },
    );
    follow(table.draw('Ann'));
    expect(table.figure('Ann').position.x).toBeGreaterThan(14);
    expect(inchesBetween(table.battle, table.id('Ann'), table.battle.snakes[0]!.id)).toBeGreaterThan(3);
  });

  it('fires a derringer in close combat when it shoots far better than it scraps', () => {
    const stats = { marksmanship: 12, scrap: 6, agility: 6, guts: 8 } as const;
    const table = scene({ Ann: { ...armed([5, 5], 'Derringer'), stats } }, { Bob: armed([6, 5]) });
    table.act('Ann', { type: 'set-opponents', opponentIds: [table.id('Bob')] }).draw('Ann');
    table.play({ type: 'set-actions-left', actionsLeft: 1 });
    expect(decision(table)?.commands).toMatchObject([{ type: 'scrap', attackerSlot: 0 }]);
  });

  it('breaks away from a better fighter to use its shotgun', () => {
    const stats = { marksmanship: 12, scrap: 6, agility: 10, guts: 8 } as const;
    const table = scene(
      { Ann: { ...armed([5, 5], 'Shotgun'), stats } },
      { Bob: { ...armed([6, 5], 'Knife'), stats: { ...stats, scrap: 12 } } },
    );
    table.act('Ann', { type: 'set-opponents', opponentIds: [table.id('Bob')] }).draw('Ann');
    expect(types(decision(table))).toEqual(['break-away']);
  });

  it('commands two friends who have shots, and has each fire', () => {
    const posse = {
      Boss: { ...armed([3, 12]), traits: ['Command 2'] },
      Ann: armed([8, 10], 'Shotgun'),
      Di: armed([8, 14], 'Shotgun'),
    };
    const table = scene(posse, { Bob: armed([12, 12], 'Knife') }, among()).draw('Boss');
    expect(types(decision(table))).toEqual(['command']);
    follow(table);
    for (let order = 0; order < 2; order++) {
      const [shot] = decision(table)!.commands;
      expect(shot?.type).toBe('shoot');
      table.play(shot!, [1, 1, 1]);
    }
    expect(table.battle.activation?.ended).toBe(true);
  });

  it('decides the same after Undo', () => {
    const table = scene(
      { Ann: armed([3, 15], 'Sixgun') },
      { Bob: armed([38, 15], 'Sixgun') },
      { layout: loadReadyTown() },
    ).draw('Ann');
    const first = decision(table);
    follow(table);
    expect(decision({ battle: undo(table.timeline).state })).toEqual(first);
  });
});

function gunfight(seed: string, sideCount: number, size: number): Battle {
  const sides = Array.from({ length: sideCount }, (_, index) => {
    const allegiance = index % 2 === 0 ? ('lawman' as const) : ('outlaw' as const);
    return {
      name: `Side ${index}`,
      allegiance,
      posse: drawPosse(houseRules, freshChance(`${seed}${index}`), allegiance, size),
    };
  });
  return createBattle(houseRules, { title: 'Test', seed, layout: loadReadyTown(), sides });
}

/** The same battle as far as one side can tell: other dice to come, and every unseen card somewhere else. */
function reshuffled(battle: Battle, sideId: string, seed: string): Battle {
  const chance = freshChance(seed);
  const sides = battle.sides.map((side) => {
    const { hand, draw } = side.specials;
    if (side.id === sideId) return { ...side, specials: { ...side.specials, draw: shuffled(chance, draw) } };
    const unseen = shuffled(chance, [...hand, ...draw]);
    return {
      ...side,
      specials: { ...side.specials, hand: unseen.slice(0, hand.length), draw: unseen.slice(hand.length) },
    };
  });
  return { ...battle, chance, sides, deck: { ...battle.deck, draw: shuffled(chance, battle.deck.draw) } };
}

describe('whole battles', () => {
  it.each(['greenhorn', 'gunhand', 'legend'] as const)(
    'never change a %s’s decision with what is hidden',
    (skill) => {
      const run = new Run(skedaddle, gunfight(`secrets-${skill}`, 2, 3));
      let compared = 0;
      for (let step = 0; step < 50 && !run.state.result; step++) {
        const battle = run.snapshot();
        const made = battle.sides.map(({ id }) => {
          const one = decision({ battle }, skill, id);
          expect(decision({ battle: reshuffled(battle, id, `other-${step}`) }, skill, id)).toEqual(one);
          return one;
        });
        const command = made.find(Boolean)?.commands[0];
        if (command) compared++;
        expect(run.play(command ?? { type: 'draw' }).outcome).toBe('done');
      }
      expect(compared).toBeGreaterThan(10);
    },
  );

  it('of six sides end, with no command refused', () => {
    const record = playBattle(gunfight('six', 6, 2), ['gunhand', 'greenhorn'], 'six');
    expect(record).toMatchObject({ stalled: false, refusals: [] });
  });
});

describe('the ground', () => {
  it('estimates the cover in Dry Fork as the rules judge it, nine times in ten', () => {
    const { battle } = scene({ Ann: armed([1, 1]) }, { Bob: armed([3, 3]) }, { layout: loadReadyTown() });
    const ground = groundOf(battle);
    const spots = shuffled(freshChance('pairs'), ground.around(point([21, 15]), 30)).slice(0, 800);
    const [ann, bob] = battle.figures;
    const agreeing = spots.slice(0, 400).filter((from, index) => {
      const to = spots[400 + index]!;
      [ann!.position, bob!.position] = [ground.pointOf(from), ground.pointOf(to)];
      return survey(battle, ann!.id, bob!.id).cover === COVERS[ground.coversAt(from, 'theirs')(to)];
    });
    expect(agreeing.length).toBeGreaterThan(360);
  });

  it('measures open ground to within 3%', () => {
    const ground = groundOf(scene({ Ann: armed([1, 1]) }, { Bob: armed([3, 3]) }, among()).battle);
    const start = ground.spotAt(point([4.5, 4.5]));
    for (const [spot, inches] of ground.inchesFrom(start).entries())
      expect(inches).toBeLessThanOrEqual(1.03 * distanceBetween(point([4.5, 4.5]), ground.pointOf(spot)));
  });
});
