import { expect, it } from 'vitest';
import { advance, beginTimeline, redo, undo } from '../../../../../src-core/engine/history';
import { step } from '../../../../../src-core/engine/step';
import { ragingGunBattle } from '../../../../../src-core/games/saloon/raging-gun-battle/game';
import { onlyPerson, staysLifted } from '../../../../../src-core/games/saloon/raging-gun-battle/hand-cover';
import { questionFor } from '../../../../../src-renderer/screens/saloon/raging-gun-battle/question';
import { attack, END, GO_ON, play, scene, table } from './scene';

const told = ({ entries }) => entries.map(({ label, events }) => ({ label, events }));

it('asks and tells the same, whatever the hands hold', () => {
  const declined = (annHolds, boHolds) => {
    const game = scene({ hand: annHolds }, { hand: boHolds }).run(attack());
    const stages = [];
    const prompts = [];
    while (game.stage !== 'act') {
      stages.push(game.stage);
      prompts.push(questionFor(game.state, 1, []));
      game.run(GO_ON, 4, 4);
    }
    return { stages, prompts, log: told(game) };
  };
  const withAnswers = declined(['Ambush', 'Limp'], ['Hide', 'Duck', 'Grazed']);
  expect(withAnswers.stages).toEqual(['hide', 'negate', 'aim', 'worsen', 'soften']);
  expect(declined(['Uzi', 'Reload'], ['MAC 10', 'Taunt', 'Bandolier'])).toEqual(withAnswers);
});

it('offers the chance to hide only before the first attack of a turn', () => {
  const game = scene({ hand: ['Pot Shot'] }, { hand: ['Hide'] })
    .run(attack())
    .until('act', 1);
  expect(game.run(play('Pot Shot')).stage).toBe('negate');
});

it('names neither an Extra card that was never fired, nor a discard', () => {
  const game = scene({ hand: ['Pot Shot', 'Taunt'] }, { hand: ['Hide', 'Duck'] });
  game
    .run(play('Pot Shot'))
    .run(play('Hide'))
    .run(play('Taunt'))
    .run({ type: 'discard', cards: ['Duck'] });
  expect(JSON.stringify([told(game), game.state.attack.played])).not.toMatch(/Pot Shot|Duck/);
});

function after(timeline, command) {
  const { state, entry } = step(ragingGunBattle, timeline.state, command);
  return advance(timeline, state, entry);
}

it('covers a hand when another person is asked, at the end of the turn, and on undo and redo', () => {
  const start = beginTimeline(
    table({ hand: ['Uzi'] }, { hand: ['Duck'] }, { computer: true, hand: ['Limp'] }),
  );
  const rearmed = after(start, play('Uzi'));
  expect(staysLifted(0, start, rearmed)).toBe(true);
  expect(staysLifted(0, start, after(start, attack('free', 2)))).toBe(true);
  expect(staysLifted(0, start, after(start, attack()))).toBe(false);
  expect(staysLifted(0, start, after(start, END))).toBe(false);
  expect(staysLifted(0, rearmed, undo(rearmed))).toBe(false);
  expect(staysLifted(0, undo(rearmed), redo(undo(rearmed)))).toBe(false);
});

it('needs no cover for one person among computers', () => {
  expect(onlyPerson(table({ computer: true }, {}))).toBe(1);
  expect(onlyPerson(table({ computer: true }, {}, {}))).toBeNull();
});

it('needs no cover for the last person alive, until the last shot', () => {
  expect(onlyPerson(table({ hitPoints: 0 }, {}, { computer: true }))).toBe(1);
  expect(onlyPerson(table({ hitPoints: 0 }, {}, {}))).toBeNull();
  expect(onlyPerson(table({ hitPoints: 0 }, {}))).toBeNull();
});
