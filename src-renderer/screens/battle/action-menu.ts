import type { ActionKind } from '../../../src-core/games/skedaddle/actions/take-action';
import type { Figure } from '../../../src-core/games/skedaddle/state/battle-state';
import { commandLevel, whyNotCommand } from '../../../src-core/games/skedaddle/turn/orders';
import { isInCloseCombat } from '../../../src-core/games/skedaddle/rules/melees';
import { whyNotOffered } from '../../../src-core/games/skedaddle/actions/offers';
import { scenarioOffers } from '../../../src-core/games/skedaddle/scenario/offers';
import { ACTION_NAMES } from '../../../src-core/games/skedaddle/figure-options';
import type { BattleControls } from '../../features/battle/battle-controls.svelte';
import { beginAction } from '../../features/battle/begin-action';
import type { Phrase } from '../../../src-core/geometry/phrase';

const KEYS: Record<ActionKind, string> = {
  move: 'M',
  shoot: 'S',
  reload: 'R',
  hide: 'H',
  charge: 'C',
  scrap: 'X',
  'break-away': 'B',
  recover: 'E',
  mount: 'U',
  dismount: 'U',
  throw: 'T',
  'clear-jam': 'J',
  deputize: 'Y',
  other: 'N',
};

export const ACTIONS = Object.fromEntries(
  Object.entries(KEYS).map(([kind, key]) => [kind, { name: ACTION_NAMES[kind as ActionKind], key }]),
) as Record<ActionKind, { name: string; key: string }>;

export const COMMAND_KEY = 'O';
export const MARKER_KEY = 'Shift+M';
export const RULING_KEY = 'Shift+D';
export const SCENARIO_KEYS = { 'pick-up': 'Shift+U', 'get-away': 'Shift+A' };

/** An action that the rules object to is dimmed but still works, so that it can be allowed anyway. */
export interface MenuItem {
  name: string;
  key: string;
  objection: Phrase | null;
  take(): void;
}

function actionItem(controls: BattleControls, actor: Figure, kind: ActionKind): MenuItem {
  const objection = whyNotOffered(controls.battle, actor, kind);
  return { ...ACTIONS[kind], objection, take: () => beginAction(controls, actor, kind) };
}

function scenarioItems({ battle, session }: BattleControls, actor: Figure): MenuItem[] {
  return scenarioOffers(battle, actor).map(({ name, command, objection }) => ({
    name,
    key: SCENARIO_KEYS[command.type],
    objection,
    take: () => session.run(command),
  }));
}

export function allActions(controls: BattleControls, actor: Figure): MenuItem[] {
  const pointless = actor.horseId === null ? 'dismount' : 'mount';
  const kinds = (Object.keys(ACTIONS) as ActionKind[]).filter((kind) => kind !== pointless);
  return [...kinds.map((kind) => actionItem(controls, actor, kind)), ...scenarioItems(controls, actor)];
}

export function everydayActions(controls: BattleControls, actor: Figure): MenuItem[] {
  const kinds: ActionKind[] = isInCloseCombat(controls.battle, actor)
    ? ['move', 'scrap', 'reload', 'hide', 'break-away']
    : ['move', 'shoot', 'reload', 'hide', 'charge'];
  return kinds.map((kind) => actionItem(controls, actor, kind));
}

/** The rarer actions, while they are possible. */
export function timelyActions(controls: BattleControls, actor: Figure): MenuItem[] {
  const { battle, session } = controls;
  const command = {
    name: `Command ${commandLevel(battle, actor)}`,
    key: COMMAND_KEY,
    objection: whyNotCommand(battle, actor),
    take: (): void => session.run({ type: 'command' }),
  };
  const kinds: ActionKind[] = ['recover', 'clear-jam', 'deputize', 'throw', 'mount', 'dismount'];
  return [
    ...scenarioItems(controls, actor),
    command,
    ...kinds.map((kind) => actionItem(controls, actor, kind)),
  ].filter(({ objection }) => objection === null);
}
