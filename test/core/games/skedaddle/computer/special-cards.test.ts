import { describe, expect, it } from 'vitest';
import { FACE_DOWN } from '../../../../../src-core/engine/seats';
import { step } from '../../../../../src-core/engine/step';
import type { BattleCommand } from '../../../../../src-core/games/skedaddle/commands';
import { answer } from '../../../../../src-core/games/skedaddle/computer/answer';
import { decide } from '../../../../../src-core/games/skedaddle/computer/decide';
import { playBattle } from '../../../../../src-core/games/skedaddle/computer/play-battle';
import { expectation } from '../../../../../src-core/games/skedaddle/computer/expectation';
import { imaginedBattle } from '../../../../../src-core/games/skedaddle/computer/imagined-battle';
import type { Skill } from '../../../../../src-core/games/skedaddle/computer/plan';
import { specialPlan } from '../../../../../src-core/games/skedaddle/computer/special-plans';
import { skedaddle } from '../../../../../src-core/games/skedaddle/game';
import type { Battle } from '../../../../../src-core/games/skedaddle/state/battle-state';
import type { Effect } from '../../../../../src-core/games/skedaddle/state/effect';
import { battleView } from '../../../../../src-core/games/skedaddle/view';
import { type Posse, type Scene, scene, type SceneOptions } from '../scene';
import { effect, TEN_EFFECTS } from '../ten-effects';
import { rulesWith } from '../with-effects';

const LAWMEN = 'side-1';
const FRIEND = { kind: 'chosen', side: 'friend' } as const;
const played = (who: Effect['who'], ...changes: Effect['do']) => effect({ when: 'played', who, do: changes });
const optional = (given: Effect): Effect => ({ ...given, optional: true });

const rules = rulesWith({
  weapons: { Sixgun: TEN_EFFECTS.rusty },
  cards: {
    Ambush: TEN_EFFECTS.ambush,
    Together: TEN_EFFECTS.standTogether,
    Sun: TEN_EFFECTS.sunInHisEyes,
    Bible: TEN_EFFECTS.pocketBible,
    Blessing: played(FRIEND, { kind: 'hit', hits: 1 }),
    Bargain: played(FRIEND, { kind: 'reload' }, { kind: 'shock' }),
    Gift: played({ kind: 'enemy-side' }, { kind: 'draw-special' }),
    Curse: played({ kind: 'chosen', side: 'anyone' }, { kind: 'hit', hits: 1 }),
    Spotter: { ...TEN_EFFECTS.sunInHisEyes, do: [{ kind: 'modifier', stat: 'marksmanship', amount: 2 }] },
    Drill: { ...played(FRIEND, ...TEN_EFFECTS.fanning.do), until: 'turn-ends' },
  },
  traits: {
    Poised: TEN_EFFECTS.steady,
    Inspiring: TEN_EFFECTS.inspiring,
    Fanning: TEN_EFFECTS.fanning,
    Quick: optional(TEN_EFFECTS.nimble),
    Stubborn: optional(TEN_EFFECTS.hardToKill),
    Fumbler: optional(effect({ when: 'has-rolled', do: [{ kind: 'jam' }] })),
    Lucky: optional(effect({ when: 'has-rolled', do: [{ kind: 'reroll', stat: 'any', dice: 'all' }] })),
    Fierce: optional(effect({ when: 'fights', do: [{ kind: 'modifier', stat: 'scrap', amount: 2 }] })),
  },
});

/** The Lawmen hold just these cards, and the Outlaws none. */
function holding(cards: string[], lawmen: Posse, outlaws: Posse, options: SceneOptions = {}): Scene {
  const table = scene(lawmen, outlaws, { rules, ...options });
  for (const { id: sideId, specials } of table.battle.sides)
    for (const cardId of specials.hand) table.play({ type: 'move-special', sideId, cardId, to: 'discard' });
  for (const card of cards)
    table.play({ type: 'move-special', sideId: LAWMEN, cardId: `${card}#1`, to: 'hand' });
  return table;
}

const duel = (...cards: string[]) => holding(cards, { Deputy: [10, 10] }, { Bandit: [17, 10] });

function cardPlayed(table: Scene, skill: Skill = 'gunhand') {
  const [command] = specialPlan(battleView(table.battle, LAWMEN), LAWMEN, skill, 'test')?.commands ?? [];
  if (command) expect(table.refusal(command)).toBeNull();
  return command;
}

/** What the Lawmen answer to each question that the command puts to them, up to the first die that is not given. */
function answersTo(table: Scene, command: BattleCommand, faces: number[] = [], skill: Skill = 'gunhand') {
  const answers: string[] = [];
  for (;;) {
    const result = step(skedaddle, table.battle, command, { faces, answers });
    if (result.outcome !== 'asks') return answers;
    answers.push(
      answer(battleView(result.stateSoFar as Battle, LAWMEN), LAWMEN, result.question, skill, 'test'),
    );
  }
}

const shotAt = (table: Scene, shooter: string, target: string) =>
  table.draw(shooter).commandFor(shooter, { type: 'shoot', slot: 0, target });

describe('an imagined battle', () => {
  const { battle } = scene({ Deputy: [10, 10] }, { Bandit: [17, 10] }).draw('Deputy');
  const imagined = (seed: string) => imaginedBattle(battleView(battle, LAWMEN), LAWMEN, seed);

  it('keeps what the seat knows, and deals the rest from its own seed', () => {
    const [own, other] = imagined('one').sides;
    const cardsOf = ({ specials }: Battle['sides'][number]) => [...specials.hand, ...specials.draw].sort();
    expect(own?.specials.hand).toEqual(battle.sides[0]?.specials.hand);
    expect(other?.specials.hand).toHaveLength(1);
    expect(other?.specials.hand).not.toContain(FACE_DOWN);
    expect([own!, other!].map(cardsOf)).toEqual(battle.sides.map(cardsOf));
    expect(imagined('one')).toEqual(imagined('one'));
    expect(imagined('one').sides).not.toEqual(imagined('two').sides);
  });

  it('gives the exact odds of a shot, and is left as it was', () => {
    // Each of two D8 hits half the time, and half of the hits are dodged.
    const before = imagined('one');
    const [figureId, targetId] = battle.figures.map(({ id }) => id) as [string, string];
    const wounds = expectation(before, (copy, referee) => {
      skedaddle.apply(copy, { type: 'shoot', figureId, slot: 0, targetId }, referee);
      return copy.figures[1]!.wounds;
    });
    expect(wounds).toBeCloseTo(0.5);
    expect(before).toEqual(imagined('one'));
  });
});

describe('a card from the hand', () => {
  it.each(['jammed', 'dust-devil', 'dead-eye', 'concerned-citizen', 'tin-star', 'drill'])(
    'is played when it helps: %s',
    (card) => expect(cardPlayed(duel(card).draw('Deputy'))).toMatchObject({ cardId: `${card}#1` }),
  );

  it.each(['blessing', 'bargain', 'gift', 'just-a-graze', 'spare-cartridges', 'sun'])(
    'is kept when it would harm or do nothing: %s',
    (card) => expect(cardPlayed(duel(card).draw('Deputy'), 'legend')).toBeUndefined(),
  );

  it('is never played by a greenhorn', () => {
    const table = duel('dead-eye').draw('Deputy');
    expect(cardPlayed(table, 'greenhorn')).toBeUndefined();
  });

  it('falls on whoever it does most for, or most against', () => {
    const lawmen: Posse = { Deputy: [10, 10], Sheriff: [10, 13] };
    const outlaws: Posse = { Bandit: [17, 10], Drifter: [17, 13] };
    const healing = holding(['just-a-graze'], lawmen, outlaws).edit('Sheriff', { wounds: 1 }).draw('Deputy');
    expect(cardPlayed(healing)).toMatchObject({ targetId: healing.id('Sheriff') });
    const cursing = holding(['curse'], lawmen, outlaws).edit('Drifter', { wounds: 1 }).draw('Deputy');
    expect(cardPlayed(cursing)).toMatchObject({ targetId: cursing.id('Drifter') });
  });

  it('keeps a card for a group until there is one', () => {
    expect(cardPlayed(duel('together').draw('Deputy'))).toBeUndefined();
    const group = holding(['together'], { Deputy: [10, 10], Cowboy: [10, 13] }, { Bandit: [17, 10] });
    expect(cardPlayed(group.draw('Deputy'))).toMatchObject({ cardId: 'together#1' });
  });

  it('keeps a free action until there is a shot for it', () => {
    expect(
      cardPlayed(holding(['tin-star'], { Deputy: [2, 2] }, { Bandit: [40, 40] }).draw('Deputy')),
    ).toBeUndefined();
  });

  it('is played with no map', () => {
    const table = holding(['concerned-citizen'], { Deputy: [2, 2] }, { Bandit: [40, 40] }, { mapped: false });
    expect(cardPlayed(table.draw('Deputy'))).toMatchObject({ cardId: 'concerned-citizen#1' });
  });
});

describe('an answer', () => {
  it('spoils an enemy’s shot, and never helps it', () => {
    const [sun, spotter] = [duel('sun'), duel('spotter')];
    expect(answersTo(sun, shotAt(sun, 'Bandit', 'Deputy'))).toEqual(['card/sun']);
    expect(answersTo(spotter, shotAt(spotter, 'Bandit', 'Deputy'))).toEqual(['pass']);
  });

  it('cancels a hit, unless it is a greenhorn’s', () => {
    const table = duel('bible');
    const shot = shotAt(table, 'Bandit', 'Deputy');
    expect(answersTo(table, shot, [8, 1])).toEqual(['pass', 'card/bible']);
    expect(answersTo(table, shot, [8, 1], 'greenhorn')).toEqual(['pass', 'pass']);
  });

  it('springs an ambush with the better shot', () => {
    const table = holding(['ambush'], { Sidekick: [10, 10], Shootist: [10, 12] }, { Bandit: [20, 11] });
    const move = table.draw('Bandit').commandFor('Bandit', { type: 'move', waypoints: [{ x: 15, y: 11 }] });
    expect(answersTo(table, move)).toEqual(['card/ambush', table.id('Shootist')]);
  });

  const withTrait = (trait: string, banditX = 17) =>
    holding([], { Deputy: { at: [10, 10], traits: [trait] } }, { Bandit: [banditX, 10] });

  it('uses an optional trait against a hit or a killing wound', () => {
    const [quick, stubborn] = [withTrait('Quick'), withTrait('Stubborn')];
    expect(answersTo(quick, shotAt(quick, 'Bandit', 'Deputy'), [8, 1])).toEqual(['yes']);
    expect(answersTo(stubborn, shotAt(stubborn, 'Bandit', 'Deputy'), [8, 8, 1, 1])).toEqual(['yes']);
  });

  it('rerolls a miss and presses a fight, but does not jam its own gun', () => {
    const [lucky, fumbler, fierce] = [withTrait('Lucky'), withTrait('Fumbler'), withTrait('Fierce', 13)];
    expect(answersTo(lucky, shotAt(lucky, 'Deputy', 'Bandit'), [2, 2])).toEqual(['yes']);
    expect(answersTo(fumbler, shotAt(fumbler, 'Deputy', 'Bandit'), [2, 2])).toEqual(['no']);
    const charge = fierce.draw('Deputy').commandFor('Deputy', { type: 'charge', target: 'Bandit' });
    expect(answersTo(fierce, charge)).toEqual(['yes']);
  });
});

describe('a trade', () => {
  const firstCommand = ({ battle }: Scene, skill: Skill) =>
    decide(battleView(battle, LAWMEN), LAWMEN, skill, 'test')?.commands[0]?.type;
  const apart = (options?: SceneOptions) =>
    holding([], { Deputy: [2, 2] }, { Bandit: [46, 46] }, options).draw('Deputy');

  it('is made far from the fight, but not by a greenhorn or in place of a good shot', () => {
    expect(firstCommand(apart(), 'gunhand')).toBe('trade-for-special');
    expect(firstCommand(apart(), 'greenhorn')).toBe('move');
    expect(firstCommand(duel().draw('Deputy'), 'gunhand')).not.toBe('trade-for-special');
  });

  it('is not made from a deck of harmful cards', () => {
    const harmful = { ...rules, specialCards: rules.specialCards.filter(({ id }) => id === 'blessing') };
    expect(firstCommand(apart({ rules: harmful }), 'gunhand')).toBe('move');
  });
});

it('plays a battle with all ten effects to its end, and nothing is refused', () => {
  const posse = (x: number, one: string, other: string): Posse => ({
    [one]: { at: [x, 10], traits: ['Poised', 'Fanning', 'Quick'] },
    [other]: { at: [x, 13], traits: ['Inspiring', 'Stubborn'] },
  });
  const cards = ['ambush', 'together', 'sun', 'bible', 'blessing'];
  const { battle } = holding(cards, posse(10, 'Deputy', 'Sheriff'), posse(22, 'Bandit', 'Drifter'));
  expect(playBattle(battle, ['legend', 'gunhand'], 'test')).toMatchObject({ refusals: [], stalled: false });
});
