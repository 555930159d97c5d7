import { describe, expect, it, vi } from 'vitest';
import { Match } from '../../../../../src-core/engine/match';
import type { BattleCommand } from '../../../../../src-core/games/skedaddle/commands';
import {
  passCounts,
  type TableOutcome,
  tableOutcomes,
} from '../../../../../src-core/games/skedaddle/flow/table-outcomes';
import { skedaddle } from '../../../../../src-core/games/skedaddle/game';
import type { Battle } from '../../../../../src-core/games/skedaddle/state/battle-state';
import { ANSWER_CARDS, holding, rulesWithCards } from '../answer-cards';
import { type Scene, scene, type SceneOptions } from '../scene';
import { effect, TEN_EFFECTS } from '../ten-effects';
import { rulesWith } from '../with-effects';

type BattleMatch = Match<Battle, BattleCommand>;

/** The Cowboy's rifle rolls two dice, and two wounds kill the Deputy. */
function standOff(options: SceneOptions = {}): Scene {
  return scene({ Deputy: [15, 10] }, { Cowboy: [10, 10] }, { dice: 'real', ...options }).draw('Cowboy');
}

function rolling(table: Scene, command: BattleCommand): BattleMatch {
  const match = new Match(skedaddle, table.timeline);
  match.run(command);
  return match;
}

function shooting(table: Scene, target = 'Deputy'): BattleMatch {
  return rolling(table, table.commandFor('Cowboy', { type: 'shoot', slot: 0, target }));
}

function outcomes(match: BattleMatch): TableOutcome[] {
  return tableOutcomes(match.state, match.trial()!);
}

function offered(match: BattleMatch): string[] {
  return outcomes(match).map(({ name, detail }) => (detail ? `${name}: ${detail}` : name));
}

function say(match: BattleMatch, name: string, backfires = false): void {
  match.say(outcomes(match).find((one) => one.name === name && one.backfires === backfires)!.hearsay);
}

function sayPassed(match: BattleMatch, passes: number): void {
  match.say(passCounts(match.state, match.trial()!).find((count) => count.passes === passes)!.hearsay);
}

function logOf(match: BattleMatch): string[] {
  return match.timeline.entries.at(-1)!.events.map(({ text }) => text);
}

describe('the outcomes of a shot', () => {
  it('are all five, from two dice at an unhurt figure', () => {
    expect(offered(shooting(standOff()))).toEqual(['Miss', 'Dodged', 'Wounded', 'Shocked', 'Killed']);
  });

  it('leave out what the rules rule out', () => {
    expect(offered(shooting(standOff().edit('Deputy', { wounds: 1 })))).toEqual(['Miss', 'Dodged', 'Killed']);
    expect(offered(shooting(standOff().edit('Deputy', { shocked: true })))).not.toContain('Shocked');
    const snaky = standOff({ snakes: [[10, 16]] });
    expect(offered(shooting(snaky, snaky.battle.snakes[0]!.id))).toEqual(['Miss', 'Killed']);
  });

  it('narrow as faces are typed', () => {
    const match = shooting(standOff());
    match.supplyFaces([6, 1]);
    expect(offered(match)).toEqual(['Dodged', 'Wounded', 'Shocked']);
  });

  it.each([
    ['Miss', [1, 2]],
    ['Dodged', [6, 2, 6]],
    ['Wounded', [6, 2, 1, 6]],
    ['Shocked', [6, 2, 1, 1]],
    ['Killed', [6, 6, 1, 1]],
  ])('%s leaves the battle as the faces would', (name, faces) => {
    const match = shooting(standOff());
    say(match, name);
    const typed = standOff().act('Cowboy', { type: 'shoot', slot: 0, target: 'Deputy' }, faces);
    expect(match.state).toEqual(typed.battle);
  });

  it('are logged with no faces and no count of hits', () => {
    const match = shooting(standOff());
    match.supplyFaces([6]);
    say(match, 'Shocked');
    expect(logOf(match)).toEqual([
      'Cowboy fires the Lever-action rifle at Deputy.',
      'Cowboy tests Marksmanship, rolled at the table.',
      'Deputy is hit.',
      'Deputy takes 1 wound.',
      'Deputy is shocked.',
    ]);
    const { events } = match.timeline.entries.at(-1)!;
    expect(events.filter(({ type }) => type === 'rolled')).toMatchObject([{ faces: [] }]);
    expect(events[2]).not.toHaveProperty('data.hits');
  });

  it('wait behind a refusal, and count once it is allowed', () => {
    const table = standOff().edit('Cowboy', { shocked: true });
    const { hearsay } = outcomes(shooting(standOff())).at(-1)!;
    const match = new Match(skedaddle, table.timeline);
    match.run(table.commandFor('Cowboy', { type: 'shoot', slot: 0, target: 'Deputy' }), { hearsay });
    expect(match.refusal?.waivable).toBe(true);
    match.allowAnyway();
    expect(match.state.figures[0]!.status).toBe('dead');
  });

  it('stop short of a snake’s strike, which has its own, and are undone whole', () => {
    const match = shooting(
      standOff({ snakes: [[10, 11.5]] }).act('Cowboy', { type: 'other', text: 'spits' }),
    );
    say(match, 'Wounded');
    expect(match.pendingRoll?.request.purpose).toBe('Rattlesnake tests its strike');
    expect(offered(match)).toEqual(['Miss', 'Dodged', 'Wounded', 'Shocked']);
    match.undo();
    expect(match.pendingRoll?.request.purpose).toBe('Cowboy tests Marksmanship');
    match.redo();
    say(match, 'Shocked');
    expect(match.state.figures).toMatchObject([
      { wounds: 1, shocked: false },
      { wounds: 1, shocked: true },
    ]);
  });
});

describe('a fight', () => {
  function fighting(): BattleMatch {
    const table = standOff().edit('Cowboy', { wounds: 1 });
    return rolling(table, table.commandFor('Cowboy', { type: 'charge', target: 'Deputy' }));
  }

  it('says whose each outcome is', () => {
    expect(outcomes(fighting()).map(({ victim, name }) => `${victim?.name ?? ''} ${name}`.trim())).toEqual([
      'No blow',
      'Deputy Dodged',
      'Deputy Wounded',
      'Deputy Shocked',
      'Cowboy Dodged',
      'Cowboy Killed',
    ]);
  });

  it('credits the defender with a kill', () => {
    const match = fighting();
    say(match, 'Killed', true);
    expect(match.state.figures[0]!.kills).toEqual([match.state.figures[1]!.id]);
  });

  it('takes no number of passes that would decide who rolled higher', () => {
    const match = fighting();
    const counts = () => passCounts(match.state, match.trial()!).map(({ passes }) => passes);
    expect(counts()).toEqual([0]);
    match.supplyFaces([6]);
    expect(counts()).toEqual([0]);
    match.undo();
    sayPassed(match, 0);
    expect(counts()).toEqual([0, 1]);
  });
});

it('takes the number that passed, test by test, among typed faces', () => {
  const match = shooting(standOff());
  sayPassed(match, 2);
  match.supplyFaces([6, 2]);
  sayPassed(match, 1);
  expect(logOf(match).slice(1)).toEqual([
    'Cowboy tests Marksmanship, rolled at the table: 2 of 2 passed.',
    '2 hits on Deputy.',
    'Deputy tests Agility (D8: 6, 2): 1 of 2 passes.',
    'Deputy takes 1 wound.',
    'Deputy tests Guts, rolled at the table: 1 of 1 passed.',
  ]);
});

it('offers no outcome for a roll that is no attack', () => {
  const table = standOff().edit('Cowboy', { shocked: true });
  expect(offered(rolling(table, table.commandFor('Cowboy', { type: 'recover' })))).toEqual([]);
});

describe('a seat', () => {
  function shotBySeat(): { match: BattleMatch; seat: string; other: string } {
    const table = standOff();
    const match = new Match(skedaddle, table.timeline);
    const [other, seat] = table.battle.figures.map(({ sideId }) => sideId) as [string, string];
    match.runFor(seat, table.commandFor('Cowboy', { type: 'shoot', slot: 0, target: 'Deputy' }));
    return { match, seat, other };
  }

  it('gives the outcome of its own shot, and of no other', () => {
    const { match, seat, other } = shotBySeat();
    const killed: unknown = JSON.parse(JSON.stringify(outcomes(match).at(-1)!.hearsay));
    expect(match.say(killed, other)).toMatchObject({ reason: 'No roll is waiting for you.' });
    expect(match.say(killed, seat)).toEqual({ outcome: 'done' });
    expect(match.state.figures[0]!.status).toBe('dead');
  });

  it('takes back the number that passed', () => {
    const { match, seat } = shotBySeat();
    match.say(passCounts(match.state, match.trial()!).at(-1)!.hearsay, seat);
    match.takeBackDie(seat);
    expect(match.pendingRoll?.request.purpose).toBe('Cowboy tests Marksmanship');
  });

  it('is refused what the dice could not have done', () => {
    const { match, seat } = shotBySeat();
    const { pendingRoll } = match;
    const { request } = pendingRoll!;
    const rolls = [
      { request, faces: [6, 6, 6] },
      { request, faces: [6, 99] },
      { request: { ...request, count: 3 }, faces: [6, 6, 6] },
    ];
    for (const sent of [
      null,
      'Killed',
      ...rolls.map((roll) => ({ tells: 'passes', words: '', rolls: [roll] })),
    ])
      expect(match.say(sent, seat)).toMatchObject({ reason: 'That cannot come of this roll.' });
    expect(match.pendingRoll).toBe(pendingRoll);
  });
});

describe('with effects', () => {
  function deputyWith(knack): Scene {
    const rules = rulesWith({ traits: { Knack: knack } });
    const deputy = { at: [15, 10], traits: ['Knack'] };
    return scene({ Deputy: deputy }, { Cowboy: [10, 10] }, { dice: 'real', rules }).draw('Cowboy');
  }

  function rifleWith(fault): BattleMatch {
    return shooting(standOff({ rules: rulesWith({ weapons: { 'Lever-action rifle': fault } }) }));
  }

  const isJammed = (match: BattleMatch) => match.state.figures[1]!.weapons[0]!.jammed;
  const JAMS = 'Cowboy’s Lever-action rifle jams';

  it('a miss jams a gun only if the players say so', () => {
    const match = rifleWith(TEN_EFFECTS.rusty);
    expect(offered(match)).toEqual(['Miss', `Miss: ${JAMS}`, 'Dodged', 'Wounded', 'Shocked', 'Killed']);
    const jam = outcomes(match)[1]!;
    say(match, 'Miss');
    expect(isJammed(match)).toBe(false);

    const unlucky = rifleWith(TEN_EFFECTS.rusty);
    unlucky.say(jam.hearsay);
    expect(isJammed(unlucky)).toBe(true);
  });

  it('so does the number that passed', () => {
    const match = rifleWith(TEN_EFFECTS.rusty);
    const counts = passCounts(match.state, match.trial()!).map(({ passes, detail }) => [passes, detail]);
    expect(counts).toEqual([
      [0, undefined],
      [0, JAMS],
      [1, undefined],
      [2, undefined],
    ]);
    sayPassed(match, 0);
    expect(isJammed(match)).toBe(false);
  });

  it('a face that passes can be told apart too', () => {
    const onAnyFive = { ...TEN_EFFECTS.rusty, if: [{ kind: 'dice-show', dice: 'any', face: 5 }] };
    const match = rifleWith(onAnyFive);
    expect(offered(match).filter((name) => /^(Miss|Killed)/.test(name))).toEqual([
      'Miss',
      'Killed',
      `Killed: ${JAMS}`,
    ]);
    say(match, 'Killed');
    expect(isJammed(match)).toBe(false);
  });

  it('an effect’s own die is offered both ways, and is used up only if it was rolled', () => {
    const wounded = () => shooting(deputyWith(TEN_EFFECTS.hardToKill).edit('Deputy', { wounds: 1 }));
    expect(offered(wounded())).toEqual(['Miss', 'Dodged', 'Dodged: Deputy ignores 1 wound', 'Killed']);
    const after = [1, 2].map((index) => {
      const match = wounded();
      match.say(outcomes(match)[index]!.hearsay);
      return [match.state.figures[0]!.status, Object.keys(match.state.effectsUsed ?? {}).length];
    });
    expect(after).toEqual([
      ['standing', 0],
      ['standing', 1],
    ]);
  });

  it('an optional effect is still asked about, and a roll that it changes is asked for', () => {
    const duck = effect({ when: 'is-hit', optional: true, do: [{ kind: 'cancel-hits', hits: 1 }] });
    const match = shooting(deputyWith(duck));
    say(match, 'Killed');
    expect(match.pendingQuestion?.question.text).toBe('Use Deputy’s Knack?');
    match.choose('yes');
    expect(match.pendingRoll?.request).toMatchObject({ purpose: 'Deputy tests Agility', count: 1 });
    expect(offered(match)).toEqual(['Dodged', 'Wounded', 'Shocked']);
    match.undo();
    match.choose('no');
    expect(match.state.figures[0]!.status).toBe('dead');
  });

  it.each([
    ['1', undefined],
    ['2', { purpose: 'Deputy tests Agility', count: 1 }],
  ])('a card that cancels a hit asks how many there were: %s', (hits, dodge) => {
    const match = shooting(holding(standOff({ rules: rulesWithCards(ANSWER_CARDS[2]!) }), ['Bible#1']));
    say(match, 'Wounded');
    match.choose('card/Bible');
    expect(match.pendingQuestion?.question).toMatchObject({
      text: 'How many dice hit Deputy?',
      options: [{ label: '1' }, { label: '2' }],
    });
    match.choose(hits);
    expect(match.pendingRoll?.request).toEqual(dodge && expect.objectContaining(dodge));
    if (dodge) say(match, 'Wounded');
    expect(match.state.figures[0]!.wounds).toBe(dodge ? 1 : 0);
  });

  it('a pass asks for no count', () => {
    const match = shooting(holding(standOff({ rules: rulesWithCards(ANSWER_CARDS[2]!) }), ['Bible#1']));
    say(match, 'Wounded');
    match.choose('pass');
    expect([match.pending, match.state.figures[0]!.wounds]).toEqual([null, 1]);
  });

  it.each([
    ['1', 'standing'],
    ['2', 'dead'],
  ])('ignoring a wound of a kill asks how many there were: %s', (wounds, status) => {
    const shrug = effect({ when: 'would-be-killed', optional: true, do: [{ kind: 'ignore-wound' }] });
    const match = shooting(deputyWith(shrug).edit('Deputy', { wounds: 1 }));
    say(match, 'Killed');
    match.choose('yes');
    expect(match.pendingQuestion?.question.text).toBe('How many hits did Deputy fail to dodge?');
    match.choose(wounds);
    expect([match.pending, match.state.figures[0]!.status]).toEqual([null, status]);
  });

  it('ten dice are not played out count by count', () => {
    const more = effect({ when: 'always', do: [{ kind: 'extra-dice', stat: 'marksmanship', amount: 8 }] });
    const match = rifleWith([TEN_EFFECTS.rusty, more]);
    expect(offered(match)).toEqual(['Miss', `Miss: ${JAMS}`, 'Dodged', 'Wounded', 'Shocked', 'Killed']);
    const trial = vi.fn(match.trial()!);
    tableOutcomes(match.state, trial);
    // Each number of hits with each number of dodges would be 2 + 3 + … + 11 trials alone.
    expect(trial.mock.calls.length).toBeLessThan(65);
  });

  it('a reroll that comes by itself is part of the outcome', () => {
    const match = shooting(deputyWith(TEN_EFFECTS.nimble));
    expect(offered(match)).toEqual(['Miss', 'Dodged', 'Wounded', 'Shocked', 'Killed']);
    say(match, 'Killed');
    expect(match.state.figures[0]!.status).toBe('dead');
  });
});
