import { expect, it } from 'vitest';
import { outcomeParts } from '../../../../src-renderer/features/battle/outcome-parts';
import { type Scene, scene } from '../../../core/games/skedaddle/scene';

const bySnake = () =>
  scene({ Deputy: [10, 10] }, { Bandit: [16, 10] }, { snakes: [[10, 12]] }).draw('Deputy');

function outcomeOf({ events }: Scene) {
  const { rolls, story } = outcomeParts(events);
  return { captions: rolls.map(({ caption }) => caption), story: story.map(({ text }) => text).join(' ') };
}

it('says whose die it is when a snake misses as the next card is drawn', () => {
  const { captions, story } = outcomeOf(bySnake().draw('Bandit', [1]));
  expect(captions).toEqual(['Rattlesnake strikes']);
  expect(story).toMatch(/^Rattlesnake strikes at Deputy\..*fails\.$/);
});

it('sets a strike and its dodge apart from the shot before them', () => {
  const game = bySnake().play({ type: 'set-actions-left', actionsLeft: 1 });
  game.act('Deputy', { type: 'shoot', target: 'Bandit', slot: 0 }, [2, 2, 6, 6]);
  expect(outcomeOf(game).captions).toEqual([undefined, 'Rattlesnake strikes', undefined]);
});
