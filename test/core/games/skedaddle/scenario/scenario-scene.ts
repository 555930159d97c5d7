import { scoresOf } from '../../../../../src-core/games/skedaddle/scenario/score';
import { shippedScenarios } from '../../../../../src-core/games/skedaddle/scenario/definition';
import { point, type Posse, type Scene, scene, type SceneOptions, type Spot } from '../scene';

export const shipped = (id: string) => shippedScenarios().find((scenario) => scenario.id === id);

export const totals = (game: Scene) => scoresOf(game.battle).map(({ total }) => total);

export const markerOf = (game: Scene, name: string) =>
  game.battle.table.terrain.find((piece) => piece.name === name);

export function place(game: Scene, name: string, at: Spot) {
  return game.play({ type: 'place', pieceId: game.id(name), to: point(at) });
}

/** The Outlaws attack. Figures stand where the posses say, not where the scenario deployed them. */
export function scenarioScene(id: string, lawmen: Posse, outlaws: Posse, options: SceneOptions = {}) {
  const game = scene(lawmen, outlaws, options);
  const spots = game.battle.figures.map(({ name, position }) => [name, position] as const);
  game.play({ type: 'set-scenario', scenario: shipped(id), attackerSideId: 'side-2' }, [], {
    rollTheRest: true,
  });
  for (const [name, { x, y }] of spots) {
    if (game.figure(name).status === 'standing') place(game, name, [x, y]);
  }
  return game;
}

/** Draws until the turn in progress has been scored. */
export function finishTurn(game: Scene) {
  const turn = Math.max(game.battle.turn, 1);
  while (game.battle.turn <= turn && !game.battle.result)
    game.play({ type: 'draw' }, [], { rollTheRest: true });
  return game;
}
