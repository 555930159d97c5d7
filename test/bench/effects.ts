import { freeze } from 'immer';
import { chooseDefault } from '../../src-core/engine/questions';
import { step } from '../../src-core/engine/step';
import type { BattleCommand } from '../../src-core/games/skedaddle/commands';
import { skedaddle } from '../../src-core/games/skedaddle/game';
import { loadReadyTown } from '../../src-core/games/skedaddle/rules/ready-town';
import type { Battle } from '../../src-core/games/skedaddle/state/battle-state';
import { enemiesOf, isStanding } from '../../src-core/games/skedaddle/state/pieces';
import { actingFigure } from '../../src-core/games/skedaddle/turn/current-activation';
import { distanceBetween } from '../../src-core/geometry/point';
import { done } from '../core/engine/done';
import { type Posse, scene } from '../core/games/skedaddle/scene';
import { effect, TEN_EFFECTS } from '../core/games/skedaddle/ten-effects';
import { rulesWith } from '../core/games/skedaddle/with-effects';

const OPTIONS = { rollTheRest: true, waive: true, chooser: chooseDefault };
const { nimble, steady, inspiring, fanning, hardToKill, ambush } = TEN_EFFECTS;
const TRAITS = {
  Quick: nimble,
  Still: steady,
  Inspiring: inspiring,
  Fanning: fanning,
  Hardy: hardToKill,
  Watchful: effect({ ...ambush, who: { kind: 'holder' }, limit: 'once-a-turn' }),
};

const stepped = (battle: Battle, command: BattleCommand) =>
  done(step(skedaddle, battle, command, OPTIONS)).state;

/** Twelve a side in the ready town. Whoever is drawn moves towards the nearest enemy, and shoots at him. */
function gunfight(): [Battle, BattleCommand][] {
  const posse = (type: string, x: number): Posse =>
    Object.fromEntries(
      Array.from({ length: 12 }, (_, at) => [`${type} ${at}`, { at: [x, 3 + at * 2.5], type }]),
    );
  let { battle } = scene(posse('Deputy', 10), posse('Bandit', 24), { layout: loadReadyTown() });
  const steps: [Battle, BattleCommand][] = [];
  const play = (command: BattleCommand) => {
    steps.push([battle, command]);
    battle = stepped(battle, command);
  };
  while (steps.length < 150 && !battle.result) {
    play({ type: 'draw' });
    const figure = actingFigure(battle);
    if (!figure || battle.result) continue;
    const { id: figureId, position } = figure;
    const [target] = enemiesOf(battle, figure).toSorted(
      (one, other) => distanceBetween(one.position, position) - distanceBetween(other.position, position),
    );
    const x = position.x + Math.sign(target.position.x - position.x) * 2;
    play({ type: 'move', figureId, waypoints: [{ ...position, x }] });
    play({ type: 'shoot', figureId, slot: 0, targetId: target.id });
  }
  return steps;
}

/** Two jobs that take the same steps from the same positions: with 30 effects dealt to those standing, and with none. */
export function stepsWithAndWithoutEffects(): (() => void)[] {
  const [rules, names] = [rulesWith({ traits: TRAITS }), Object.keys(TRAITS)];
  const withEffects = (battle: Battle): Battle => {
    const figures = battle.figures.map((figure) => ({ ...figure, traits: [...figure.traits] }));
    const standing = figures.filter(isStanding);
    for (let at = 0; at < 30; at++) standing[at % standing.length].traits.push(names[Math.floor(at / 5)]);
    return freeze({ ...battle, rules, figures }, true);
  };
  const plain = gunfight();
  return [plain.map(([battle, command]) => [withEffects(battle), command] as const), plain].map(
    (steps) => () => {
      for (const [battle, command] of steps) stepped(battle, command);
    },
  );
}
