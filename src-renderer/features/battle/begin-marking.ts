import type { Point } from '../../../src-core/geometry/point';
import type { BattleCommand } from '../../../src-core/games/skedaddle/commands';
import { middleOfTable, nameOf } from '../../../src-core/games/skedaddle/state/pieces';
import { STRAIGHT } from '../../../src-core/table/paths';
import { Aim } from './aim.svelte';
import type { BattleControls } from './battle-controls.svelte';

/** Starts on whoever is picked or acting. */
export function beginMarking(controls: BattleControls): void {
  const { battle, selectedId, actor } = controls;
  const figure = battle.figures.find(({ id }) => id === selectedId) ?? actor;
  controls.begin({ kind: 'mark', figureId: figure?.id ?? null });
}

/** Asks where on the map something is put. */
export function beginPlacing(
  controls: BattleControls,
  name: string,
  command: (at: Point) => BattleCommand,
): void {
  const { rules, table } = controls.battle;
  controls.begin({
    kind: 'spot',
    title: `${name}: where?`,
    ghostId: null,
    radiusInches: rules.settings.baseInches.value / 2,
    rings: [],
    from: middleOfTable(table),
    at: null,
    course: STRAIGHT,
    aim: new Aim(),
    read: () => ({ label: name, allowed: true }),
    command,
  });
}

export function beginUnmarking(controls: BattleControls): void {
  const { battle, session } = controls;
  const choices = (battle.statusMarkers ?? []).map(({ id, name, on }) => ({
    label: `${name}, on ${'figureId' in on ? nameOf(battle, on.figureId) : 'the table'}`,
    pieceId: 'figureId' in on ? on.figureId : undefined,
    objection: null,
    take: (): void => session.run({ type: 'remove-status-marker', markerId: id }),
  }));
  controls.begin({ kind: 'choose', title: 'Take off which marker?', choices });
}
