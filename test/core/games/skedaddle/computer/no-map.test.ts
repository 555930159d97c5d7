import { describe, expect, it } from 'vitest';
import { setUpGame } from '../../../../../src-core/games/skedaddle/computer/match-up';
import { consult } from '../../../../../src-core/games/skedaddle/computer/no-map/consult';
import type { TableAnswer } from '../../../../../src-core/games/skedaddle/computer/no-map/inquiry';
import type { Skill } from '../../../../../src-core/games/skedaddle/computer/plan';
import { playBattle } from '../../../../../src-core/games/skedaddle/computer/play-battle';
import { tellDecision } from '../../../../../src-core/games/skedaddle/computer/words/tell-decision';
import { loadReadyTown } from '../../../../../src-core/games/skedaddle/rules/ready-town';
import { shippedScenarios } from '../../../../../src-core/games/skedaddle/scenario/definition';
import { battleView } from '../../../../../src-core/games/skedaddle/view';
import { phraseText } from '../../../../../src-core/geometry/phrase';
import { houseRules, type Posse, scene } from '../scene';

const rules = { ...houseRules, specialCards: [] };
const gun = (type = 'Thug', weapons = ['Sixgun']): Posse[string] => ({ at: [1, 1], type, weapons });

/** The Outlaws are the computer's. `say` answers by label, and must be asked for exactly that many answers. */
function table(lawmen: Posse, outlaws: Posse, skill: Skill = 'gunhand') {
  const at = scene(lawmen, outlaws, { mapped: false, rules, dice: 'real' }).draw(Object.keys(outlaws)[0]!);
  const answers: TableAnswer[] = [];
  const next = () => consult(battleView(at.battle, 'side-2'), 'side-2', skill, 'seed', answers);
  const say = (...replies: (string | string[])[]) => {
    const asked = replies.map((reply) => {
      const result = next();
      if (!('question' in result)) throw new Error(`It decided without asking for ${String(reply)}.`);
      const { key, text, options } = result.question;
      const labels = options.map(({ label }) => phraseText(label));
      answers.push({ key, optionIds: [reply].flat().map((label) => options[labels.indexOf(label)]!.id) });
      return `${phraseText(text)} ${labels.join(' | ')}`;
    });
    const result = next();
    if ('question' in result) throw new Error(`It also asks: ${phraseText(result.question.text)}`);
    const decision = result.decision!;
    return {
      asked,
      command: decision.commands[0]!,
      sentence: phraseText(tellDecision(at.battle, decision).sentence),
    };
  };
  return { at, say };
}

const TWO = { Ann: gun(), Bo: gun() };

describe('with no map', () => {
  it('asks who, how far and what cover, and fires with those readings', () => {
    const { at, say } = table(TWO, { Thug: gun() }, 'greenhorn');
    const { asked, command, sentence } = say('Bo', 'Up to 16″', 'In the open');
    expect(asked).toEqual([
      'Who is the nearest enemy that the Thug can see within 16″? Ann | Bo | Nobody',
      expect.stringMatching(/^How far is Bo from the Thug\? Within 2″ .* Up to 8″ \| Up to 16″$/),
      'What cover does Bo have from the Thug? In the open | Soft cover | Hard cover',
    ]);
    expect(sentence).toBe('Have the Thug fire the Sixgun at Bo.');
    expect(command).toMatchObject({ targetId: at.id('Bo'), reading: { band: 'long', cover: 'none' } });
  });

  it('asks once more only if another could be a better target', () => {
    const { say } = table(TWO, { Thug: gun() });
    const { asked, sentence } = say('Bo', 'Up to 8″', 'Hard cover', 'Yes');
    expect(asked[3]).toBe('Can the Thug see Ann in the open within 8″? Yes | No');
    expect(sentence).toBe('Have the Thug fire the Sixgun at Ann.');
  });

  it('closes to short range without asking about cover, and then asks only about that enemy', () => {
    const { at, say } = table(TWO, { Thug: gun() });
    const { command, sentence } = say('Bo', 'Up to 14″');
    expect(sentence).toBe('Move the Thug up to 6″ toward Bo, stopping within 8″, in cover if there is any.');
    at.play(command);
    expect(say('Up to 8″', 'In the open').sentence).toBe('Have the Thug fire the Sixgun at Bo.');
  });

  it('walks when nobody is in sight', () => {
    expect(table(TWO, { Thug: gun() }, 'greenhorn').say('Nobody').sentence).toBe(
      'Move the Thug up to 6″ toward the nearest enemy.',
    );
  });

  it('hides after its shot if it has cover', () => {
    const { at, say } = table(TWO, { Thug: gun() });
    at.play(say('Bo', 'Up to 8″', 'In the open').command, [1, 1]);
    expect(say('Yes')).toMatchObject({
      asked: ['Is the Thug in cover from the enemy? Yes | No'],
      sentence: 'Have the Thug hide.',
    });
  });

  it('asks nothing when shocked, empty or in close combat', () => {
    const shocked = table(TWO, { Thug: gun() });
    shocked.at.edit('Thug', { shocked: true });
    expect(shocked.say().command.type).toBe('recover');

    const empty = table(TWO, { Thug: gun('Thug', ['Shotgun']) });
    empty.at.act('Thug', { type: 'shoot', slot: 0, target: 'Ann' }, [1, 1, 1]);
    expect(empty.say().sentence).toBe('Have the Thug reload the Shotgun.');

    const fighting = table(TWO, { Thug: gun() });
    fighting.at.act('Thug', { type: 'set-opponents', opponentIds: [fighting.at.id('Ann')] });
    expect(fighting.say().sentence).toBe('Have the Thug fight Ann.');
  });

  it('asks who is in Command range, and leaves the others out of it', () => {
    const { at, say } = table(TWO, { Boss: gun('Bad Man'), Cy: gun(), Di: gun(), Ed: gun() });
    const { asked, command } = say(['Cy', 'Ed']);
    expect(asked).toEqual(['Which of these are within 6″ of Boss? Cy | Di | Ed']);
    expect(at.play(command).battle.activation?.command?.inRange).toEqual([at.id('Cy'), at.id('Ed')]);
  });

  it('throws dynamite at a crowd, but not where it would catch a friend', () => {
    const posses = [
      { ...TWO, Cal: gun() },
      { Thug: gun('Thug', ['Dynamite']), Di: gun() },
    ] as const;
    expect(table(...posses).say('Ann', 'Up to 8″', ['Bo']).sentence).toBe(
      'Have the Thug throw the Dynamite at Ann.',
    );
    expect(table(...posses).say('Ann', 'Up to 8″', ['Bo', 'Di']).command.type).toBe('move');
  });

  it.each(
    [null, ...shippedScenarios()].map((scenario, game) => ({
      scenario,
      game,
      name: scenario?.name ?? 'a gunfight',
    })),
  )('plays $name to its end on any answers, and nothing is refused', ({ scenario, game }) => {
    const skills: Skill[] = ['gunhand', game % 2 ? 'greenhorn' : 'legend'];
    const { start } = setUpGame(
      { rules, layout: loadReadyTown(), scenario, sides: { drawn: 2 }, skills },
      'no-map',
      game,
    );
    const answers: TableAnswer[] = [];
    let pick = game;
    const record = playBattle({ ...start, mapped: false }, skills, 'seed', (view, seatId, skill, seed) => {
      if (view.pendingBlast)
        return { commands: [{ type: 'resolve-blast', caughtIds: [] }], reason: { kind: 'hold' } };
      for (;;) {
        const result = consult(view, seatId, skill, seed, answers);
        if ('decision' in result) return result.decision;
        const { key, options } = result.question;
        pick = (pick * 31 + 17) % 1009;
        answers.push({ key, optionIds: [options[pick % options.length]!.id] });
      }
    });
    expect(record).toMatchObject({ refusals: [], stalled: false });
  });
});
