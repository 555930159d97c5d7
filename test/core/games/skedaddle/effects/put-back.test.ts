import { expect, test } from 'vitest';
import { scene } from '../scene';
import { effect } from '../ten-effects';
import { rulesWith } from '../with-effects';

test('putting a card back names the effects that its draw set off, and only those', () => {
  const rules = rulesWith({ traits: { Shy: effect({ when: 'activation-starts', do: [{ kind: 'hide' }] }) } });
  const game = scene({ Deputy: { at: [10, 10], traits: ['Shy'] } }, { Thug: [40, 40] }, { rules });
  const putBack = (name) => {
    const { cardId } = game.draw(name).battle.activation;
    return game.play({ type: 'put-back', cardId }).log.slice(1);
  };
  expect(putBack('Deputy')).toEqual([
    'What Shy did when it was drawn stands. Undo the draw to take that back.',
  ]);
  expect(putBack('Thug')).toEqual([]);
});
