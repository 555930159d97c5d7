import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { freshChance, shuffled } from '../../../../../src-core/engine/chance';
import { Match } from '../../../../../src-core/engine/match';
import { questionView } from '../../../../../src-core/engine/questions';
import { WATCHER } from '../../../../../src-core/engine/seats';
import { step, trialOf } from '../../../../../src-core/engine/step';
import { phraseText } from '../../../../../src-core/geometry/phrase';
import { tableOutcomes } from '../../../../../src-core/games/skedaddle/flow/table-outcomes';
import { skedaddle } from '../../../../../src-core/games/skedaddle/game';
import { ANSWER_CARDS, cardWith, holding, rulesWithCards } from '../answer-cards';
import { randomPlayer } from '../random-player';
import { houseRules, point, scene, type Scene, type SceneOptions } from '../scene';
import { effect, TEN_EFFECTS } from '../ten-effects';

const [AMBUSH, GLARE, BIBLE] = ANSWER_CARDS;
const SHOT = { type: 'shoot', slot: 0, target: 'Deputy' } as const;
const moveTo = (x: number) => ({ type: 'move' as const, waypoints: [point([x, 10])] });

/** The Bandit's card, 7″ from the Deputy. Both have D8 Marksmanship and Agility, and a two-dice sixgun. */
function standoff(card, hand = [`${card.id}#1`], options: SceneOptions = {}) {
  const game = scene({ Deputy: [10, 10] }, { Bandit: [18, 10] }, { rules: rulesWithCards(card), ...options });
  return holding(game, hand).draw('Bandit');
}

/** The question that a deed stops at, or null. */
function questionOf(game: Scene, deed, faces = [], answers = []) {
  const result = step(skedaddle, game.battle, game.commandFor('Bandit', deed), { faces, answers });
  return result.outcome === 'asks' ? result.question : null;
}

const labels = ({ options }) => options.map(({ label }) => label);

describe('a free shot when an enemy ends a move within 6″ and in sight', () => {
  test('is fired in the middle of the move’s step, and costs the card and a shot', () => {
    const game = standoff(AMBUSH).act('Bandit', moveTo(17), [5, 1, 1, 6], { answers: ['card/Ambush'] });
    expect(game.rolls).toEqual(['2D8 5+', '1D8 5+', '1D6 5+']);
    expect(game.log).toContain('Ambush is played by Lawmen.');
    expect([game.figure('Bandit').wounds, game.figure('Deputy').weapons[0].shotsLeft]).toEqual([1, 5]);
    expect(game.battle.sides[0].specials).toMatchObject({ hand: [], discard: ['Ambush#1'] });
  });

  test('is offered in the reader’s units', () => {
    const { detail } = questionOf(standoff(AMBUSH), moveTo(17)).options.at(-1);
    expect(phraseText(detail)).toContain('within 6″ of');
    expect(phraseText(detail, 'centimetres')).toMatch(/within 15\.2\scm of/);
  });

  test('is not offered at 6.1″, which all can see', () => {
    expect(questionOf(standoff(AMBUSH), moveTo(17.1))).toBeNull();
  });

  test('asks who fires, of those near enough', () => {
    const lawmen = { Deputy: [10, 10], Sheriff: [16, 15], Soldier: [40, 40] };
    const game = scene(lawmen, { Bandit: [18, 10] }, { rules: rulesWithCards(AMBUSH) });
    holding(game, ['Ambush#1']).draw('Bandit');
    expect(labels(questionOf(game, moveTo(16), [], ['card/Ambush']))).toEqual(['Deputy', 'Sheriff']);
    game.act('Bandit', moveTo(16), [1, 1], { answers: ['card/Ambush', game.id('Sheriff')] });
    expect(game.rolls).toEqual(['2D10 5+']);
  });

  test('with no map asks the players, and stays in the hand if they say no', () => {
    const game = standoff(AMBUSH, undefined, { mapped: false });
    const move = { type: 'move', waypoints: [] };
    const asked = (...answers) => phraseText(questionOf(game, move, [], ['card/Ambush', ...answers]).text);
    expect([asked(), asked('yes')]).toEqual(['Is Deputy within 6″ of Bandit?', 'Can Deputy see Bandit?']);
    game.act('Bandit', move, [], { answers: ['card/Ambush', 'no', 'pass'] });
    expect(game.battle.sides[0].specials.hand).toEqual(['Ambush#1']);
    expect(game.log.join()).not.toContain('Ambush');
  });
});

test('an enemy who shoots is at −2: a D8 falls off the ladder, to a D6 that needs 6', () => {
  const game = standoff(GLARE).act('Bandit', SHOT, [5, 5], { answers: ['card/Glare'] });
  expect(game.rolls).toEqual(['2D6 6+']);
  expect(game.events.find(({ type }) => type === 'rolled').working).toContain('Glare −2');
  expect(game.draw('Bandit').act('Bandit', SHOT, [1, 1]).rolls).toEqual(['2D8 5+']);
});

describe('cancelling a hit on a friend', () => {
  test('comes between the shot’s dice and the dodge', () => {
    const game = standoff(BIBLE);
    expect(questionOf(game, SHOT, [1, 1])).toBeNull();
    expect(questionOf(game, SHOT, [5, 8]).text).toBe('Lawmen may play a card as Deputy is hit.');
    game.act('Bandit', SHOT, [5, 8, 7], { answers: ['card/Bible'] });
    expect(game.rolls).toEqual(['2D8 5+', '1D8 5+']);
  });

  test('twice leaves nothing to dodge, and nothing more to answer', () => {
    const game = standoff(BIBLE, ['Bible#1', 'Bible#2', 'Blank#1']);
    game.act('Bandit', SHOT, [5, 8], { answers: ['card/Bible', 'card/Bible'] });
    expect([game.rolls, game.figure('Deputy').wounds]).toEqual([['2D8 5+'], 0]);
  });

  test('is for Lawmen only, if the card says so', () => {
    const outlaws = { Bandit: [18, 10] };
    const rules = rulesWithCards({ ...BIBLE, lawmenOnly: true });
    const game = scene({ Deputy: { at: [10, 10], allegiance: 'neutral' } }, outlaws, { rules });
    expect(questionOf(holding(game, ['Bible#1']).draw('Bandit'), SHOT, [5, 8])).toBeNull();
  });
});

test('with app dice, going back on an answer shows the same dice, and Undo returns the card', () => {
  const card = cardWith(
    'Nudge',
    effect({ when: 'has-rolled', whose: 'enemy', who: { kind: 'subject' }, do: [{ kind: 'jam' }] }),
  );
  const game = standoff(card);
  const match = new Match(skedaddle, game.timeline);
  const shoot = () => (match.run(game.commandFor('Bandit', SHOT)), match.pendingQuestion.eventsSoFar);
  const first = shoot();
  expect(first.at(-1).faces).toHaveLength(2);
  expect(match.choose('card/Nudge').outcome).toBe('done');
  expect(match.state.figures[1].weapons[0].jammed).toBe(true);
  match.undo();
  expect(match.state).toEqual(game.battle);
  expect(shoot()).toEqual(first);
});

test('a card can answer the dice themselves', () => {
  const reroll = { kind: 'reroll', stat: 'agility', dice: 'one' } as const;
  const card = cardWith('Luck', effect({ when: 'has-rolled', who: { kind: 'subject' }, do: [reroll] }));
  const game = standoff(card).act('Bandit', SHOT, [5, 1, 2, 8], { answers: ['card/Luck'] });
  expect([game.rolls, game.figure('Deputy').wounds]).toEqual([['2D8 5+', '1D8 5+', '1D8 5+'], 0]);
});

test('an answer played from the hand is refused', () => {
  expect(standoff(GLARE).refusal({ type: 'play-special', sideId: 'side-1', cardId: 'Glare#1' })).toBe(
    'Glare is played in answer, and is offered when its moment comes.',
  );
});

function luckyDeputy(options: SceneOptions = {}) {
  const trait = { ...houseRules.traits[0], id: 'luck', name: 'Luck', effect: { kind: 'text' } };
  const effects = [{ ...TEN_EFFECTS.pocketBible, whose: 'self', optional: true }];
  const rules = { ...houseRules, traits: [{ ...trait, effects }] };
  const lawmen = { Deputy: { at: [10, 10], traits: ['Luck'] } };
  return scene(lawmen, { Bandit: [18, 10] }, { rules, ...options }).draw('Bandit');
}

test('an optional trait asks its owner', () => {
  const question = questionOf(luckyDeputy(), SHOT, [5, 1]);
  expect(question).toMatchObject({ seatId: 'side-1', text: 'Use Deputy’s Luck?' });
  const rollsAfter = (answer, faces) =>
    luckyDeputy().act('Bandit', SHOT, faces, { answers: [answer] }).rolls.length;
  expect([rollsAfter('yes', [5, 1]), rollsAfter('no', [5, 1, 8])]).toEqual([1, 2]);
});

describe('with no map', () => {
  const near = (inches: number) =>
    effect({
      when: 'always',
      if: [{ kind: 'within', of: 'holder', inches, to: 'other' }],
      do: [{ kind: 'modifier', stat: 'any', amount: 1 }],
    });
  const exposed = effect({ ...near(0), if: [{ kind: 'in-cover', of: 'other', to: 'holder', not: true }] });

  /** What a missed shot asks, where the Bandit has these effects and every answer is the same. */
  function askedBy(effects, answer: string, reading = {}) {
    const rules = {
      ...houseRules,
      traits: [{ ...houseRules.traits[0], name: 'Keen', effect: { kind: 'text' }, effects }],
    };
    const outlaws = { Bandit: { at: [18, 10], traits: ['Keen'] } };
    const asked = [];
    const chooser = ({ text }) => (asked.push(phraseText(text)), answer);
    scene({ Deputy: [10, 10] }, outlaws, { rules, mapped: false })
      .draw('Bandit')
      .act('Bandit', { ...SHOT, reading }, [1, 1], { chooser });
    return asked;
  }

  test('nothing is asked that follows from an earlier answer', () => {
    expect(askedBy([near(4), near(6), near(4)], 'yes')).toEqual(['Is Bandit within 4″ of Deputy?']);
    expect(askedBy([near(6), near(4)], 'no')).toEqual(['Is Bandit within 6″ of Deputy?']);
    expect(askedBy([near(4), near(6)], 'no')).toHaveLength(2);
  });

  test('nor from the shot’s own reading', () => {
    expect(askedBy([near(4), near(6), exposed], 'no', { inches: 5, cover: 'soft' })).toEqual([]);
  });
});

describe('with an outcome given whole', () => {
  function wounded(game: Scene) {
    const match = new Match(skedaddle, game.timeline);
    const command = game.commandFor('Bandit', SHOT);
    const outcomes = tableOutcomes(game.battle, trialOf(skedaddle, game.battle, command));
    match.run(command, { hearsay: outcomes.find(({ kind }) => kind === 'wounded').hearsay });
    return match;
  }

  test.each([
    ['pass', 1],
    ['card/Bible', 0],
  ])('the hit can still be answered: %s', (answer, wounds) => {
    const match = wounded(standoff(BIBLE, undefined, { dice: 'real' }));
    match.choose(answer);
    // Only one die hit.
    if (wounds === 0) match.choose('1');
    expect(match.pending).toBeNull();
    expect(match.state.figures[0].wounds).toBe(wounds);
  });

  test('a card that changes the roll has it asked for afresh', () => {
    const match = wounded(standoff(GLARE, undefined, { dice: 'real' }));
    match.choose('card/Glare');
    expect(match.pendingRoll.request).toMatchObject({ count: 2, sides: 6, needs: 6 });
    expect(match.supplyFaces([1, 1]).outcome).toBe('done');
  });

  test.each([
    ['no', 1],
    ['yes', 0],
  ])('an optional trait still asks: %s', (answer, wounds) => {
    const match = wounded(luckyDeputy({ dice: 'real' }));
    match.choose(answer);
    // Only one die hit.
    if (wounds === 0) match.choose('1');
    expect(match.pending).toBeNull();
    expect(match.state.figures[0].wounds).toBe(wounds);
  });
});

describe('the pause', () => {
  test('comes for a hand with no such card, and a pass is the step that would have been', () => {
    const game = standoff(GLARE, ['Blank#1']);
    expect(labels(questionOf(game, SHOT))).toEqual(['Pass', 'Pass for this turn']);
    const unasked = standoff(GLARE, []).act('Bandit', SHOT, [1, 1]);
    game.act('Bandit', SHOT, [1, 1], { answers: ['pass'] });
    expect(game.timeline.entries.at(-1)).toEqual(unasked.timeline.entries.at(-1));
  });

  test('does not come once every copy has been seen played', () => {
    const game = standoff(GLARE, ['Glare#1', 'Glare#2', 'Blank#1']);
    game.act('Bandit', SHOT, [1, 1], { answers: ['card/Glare', 'card/Glare'] });
    expect(questionOf(game.draw('Bandit'), SHOT)).toBeNull();
  });

  test('still comes when every copy was thrown in unseen', () => {
    const game = standoff(GLARE, ['Blank#1']);
    for (const cardId of ['Glare#1', 'Glare#2'])
      game.play({ type: 'move-special', sideId: 'side-1', cardId, to: 'discard' });
    expect(questionOf(game, SHOT)).not.toBeNull();
  });

  test('stops for a side that passes for the turn, until it draws, asks or the turn ends', () => {
    const passed = () =>
      standoff(GLARE)
        .act('Bandit', SHOT, [1, 1], { answers: ['pass-turn'] })
        .draw('Bandit');
    const isAsked = (game) => questionOf(game, SHOT) !== null;
    expect(isAsked(passed())).toBe(false);
    expect(isAsked(passed().play({ type: 'draw-special', sideId: 'side-1' }))).toBe(true);
    expect(isAsked(passed().play({ type: 'ask-again', sideId: 'side-1' }))).toBe(true);
    expect(isAsked(passed().play({ type: 'end-turn' }).draw('Bandit'))).toBe(true);
  });

  test('cannot be answered with a card that is not held, nor by the other side', () => {
    const game = standoff(GLARE, ['Blank#1']);
    const match = new Match(skedaddle, game.timeline);
    match.runFor('side-2', game.commandFor('Bandit', SHOT));
    expect(match.choose('card/Glare', 'side-1').outcome).toBe('refused');
    expect(match.choose('pass', 'side-2').outcome).toBe('refused');
    expect(match.choose('pass', 'side-1').outcome).toBe('done');
  });

  /** Every question of a step, as the shared screen shows it, when each takes its default. */
  function watch(battle, command) {
    const pauses = [];
    const chooser = (question) => (pauses.push(questionView(question, WATCHER)), question.options[0].id);
    return { result: step(skedaddle, battle, command, { chooser, rollTheRest: true }), pauses };
  }

  function redealt(battle, chance) {
    const sides = battle.sides.map((side) => {
      const { hand, draw, discard } = side.specials;
      const unseen = shuffled(chance, [...hand, ...draw, ...(side.hasUnseenDiscards ? discard : [])]);
      const dealt = { hand: unseen.splice(0, hand.length), draw: unseen.splice(0, draw.length) };
      return { ...side, specials: { ...dealt, discard: side.hasUnseenDiscards ? unseen : discard } };
    });
    return { ...battle, sides };
  }

  function pausesIn(rules, seed: string, mapped: boolean): number {
    const [player, chance] = [randomPlayer(seed), freshChance(seed)];
    const posses = [
      { Deputy: [10, 10], Sheriff: [12, 14] },
      { Bandit: [16, 10], Thug: [16, 15] },
    ];
    let { battle } = scene(...posses, { rules, seed, mapped });
    let count = 0;
    for (let steps = 0; steps < 120; steps++) {
      const { command } = player(battle);
      // These name a card in the hand, and so are its owner's to see.
      if (command.type === 'play-special' || command.type === 'take-rules') continue;
      const { result, pauses } = watch(battle, command);
      expect(watch(redealt(battle, chance), command).pauses).toEqual(pauses);
      count += pauses.length;
      // Cards are played too, so that the discards fill.
      const chooser = ({ options }) => shuffled(chance, options)[0].id;
      const played =
        pauses.length > 0 ? step(skedaddle, battle, command, { chooser, rollTheRest: true }) : result;
      if (played.outcome === 'done') battle = played.state;
    }
    return count;
  }

  test('is the same however the unseen cards are dealt', () => {
    const rules = rulesWithCards(...ANSWER_CARDS);
    let count = 0;
    fc.assert(
      fc.property(fc.string(), fc.boolean(), (seed, mapped) => void (count += pausesIn(rules, seed, mapped))),
      { seed: 1884, numRuns: 6 },
    );
    expect(count).toBeGreaterThan(20);
  });

  test('never comes in rules with no such card', () => {
    expect([pausesIn(houseRules, 'plain', true), pausesIn(houseRules, 'plain', false)]).toEqual([0, 0]);
  });
});
