import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { advance, seek } from '../../../../src-core/engine/history';
import { step } from '../../../../src-core/engine/step';
import { parseSavedGame } from '../../../../src-core/formats/saved-game';
import { saloonGames } from '../../../../src-core/games/saloon/catalogue';
import { done } from '../../engine/done';

test.each(saloonGames)('a released save of $id plays to its end, and undoes to its start', (game) => {
  const file = new URL(`../../../fixtures/v1/library/default/battles/${game.id}.json`, import.meta.url);
  const opened = parseSavedGame(game.id, readFileSync(file, 'utf8'), saloonGames);
  let timeline = opened;
  while (game.outcome(timeline.state) === null) {
    const { state, entry } = done(step(game, timeline.state, game.computerCommand(timeline.state)));
    timeline = advance(timeline, state, entry);
  }
  expect(game.stateSchema.parse(timeline.state)).toEqual(timeline.state);
  expect(seek(timeline, opened.cursor).state).toEqual(opened.state);
  expect(game.stateSchema.safeParse(seek(timeline, 0).state).success).toBe(true);
});
