import { awaitingOrders } from '../../../src-core/games/skedaddle/turn/orders';
import { figureOf } from '../../../src-core/games/skedaddle/state/pieces';
import { fightTargets, shotTargetIds } from '../../../src-core/games/skedaddle/actions/targets';
import { bindKeys } from '../../ui/keys';
import { ACTIONS, allActions, COMMAND_KEY, MARKER_KEY, RULING_KEY, SCENARIO_KEYS } from './action-menu';
import type { BattleControls } from '../../features/battle/battle-controls.svelte';
import { beginDoors, beginFight, beginShot } from '../../features/battle/begin-action';
import { beginMarking } from '../../features/battle/begin-marking';

export function after<Item>(items: readonly Item[], current: Item | undefined): Item | undefined {
  return items[(items.findIndex((item) => item === current) + 1) % items.length];
}

/** An attack's key, pressed again, goes on to the next target. */
function pressAction(controls: BattleControls, key: string): void {
  const { battle, intent, actor } = controls;
  if (intent?.kind === 'shoot' && key === ACTIONS.shoot.key) {
    const shooter = figureOf(battle, intent.figureId);
    return beginShot(controls, shooter, after(shotTargetIds(battle, shooter), intent.shot.targetId));
  }
  if (intent?.kind === 'fight' && key === ACTIONS[intent.action].key) {
    const figure = figureOf(battle, intent.figureId);
    const targetIds = fightTargets(battle, figure).map(({ id }) => id);
    return beginFight(controls, figure, after(targetIds, intent.fight.targetId));
  }
  if (actor)
    allActions(controls, actor)
      .find((item) => item.key === key)
      ?.take();
}

function pressCommand(controls: BattleControls): void {
  const next = after(awaitingOrders(controls.battle), controls.actor);
  if (next) controls.chooseActor(next.id);
  else controls.session.run({ type: 'command' });
}

export function bindBattleKeys(controls: BattleControls): () => void {
  const presses: Record<string, () => void> = {
    ...Object.fromEntries(Object.values(ACTIONS).map(({ key }) => [key, () => pressAction(controls, key)])),
    ...Object.fromEntries(Object.values(SCENARIO_KEYS).map((key) => [key, () => pressAction(controls, key)])),
    [COMMAND_KEY]: () => pressCommand(controls),
    Space: () => controls.nextCard(),
    Escape: () => controls.cancel(),
    'Shift+H': () => controls.askHint(),
    Q: () => beginDoors(controls),
    [MARKER_KEY]: () => beginMarking(controls),
  };
  const openings: Record<string, () => void> = {
    [RULING_KEY]: () => controls.openRuling(),
    K: () => controls.open({ kind: 'hand' }),
    Z: () => controls.open({ kind: 'score' }),
    'Shift+P': () => controls.open({ kind: 'players' }),
    'Shift+O': () => controls.open({ kind: 'computer' }),
    D: () => controls.open({ kind: 'deck' }),
    '.': () => controls.open({ kind: 'more' }),
    ',': () => controls.open({ kind: 'options' }),
    F1: () => controls.open({ kind: 'help' }),
    '/': () => controls.open({ kind: 'rules' }),
  };
  const bindings = Object.entries(presses).map(([keys, press]) => [
    keys,
    (): void => {
      if (!controls.session.match.objectIfRolling()) press();
    },
  ]);
  return bindKeys({ ...Object.fromEntries(bindings), ...openings });
}
