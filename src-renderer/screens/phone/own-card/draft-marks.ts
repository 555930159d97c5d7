import { keptOnTable, findPiece } from '../../../../src-core/games/skedaddle/state/pieces';
import { type Point, stepToward } from '../../../../src-core/geometry/point';
import { readDrag, readMove } from '../../../../src-core/games/skedaddle/actions/dragging';
import { landingAt, readThrow } from '../../../../src-core/games/skedaddle/actions/dynamite';
import { groundInReach } from '../../../../src-core/games/skedaddle/actions/meant-moves';
import { moveInchesOf } from '../../../../src-core/games/skedaddle/actions/movement';
import type { Choice } from '../../../../src-core/games/skedaddle/figure-options';
import type { Battle, Figure } from '../../../../src-core/games/skedaddle/state/battle-state';
import type { Weapon } from '../../../../src-core/games/skedaddle/state/rule-set';
import { armAt } from '../../../../src-core/games/skedaddle/state/weapons';
import type { TableMarks } from '../../../features/battle-table/marks';
import type { Trial } from '../../../features/battle-table/scene';
import type { Intent } from '../../../features/battle/intent';
import { moveRings, tableMarks } from '../../../features/battle/table-marks';
import type { Tone } from '../../../table/drawing';
import { chosenUnits, showLimit } from '../../../ui/units.svelte';
import type { Draft } from './draft';

/** How far past one Move the view reaches, so that a longer one can be tapped too. */
const MOVES_IN_VIEW = 1.3;

export interface Doing {
  battle: Battle;
  actor?: Figure;
  draft: Draft | null;
  choice?: Choice;
}

function thrownBy({ battle, actor, draft }: Doing): Weapon | undefined {
  const slot = draft?.option.slot;
  return actor && slot !== undefined ? armAt(battle.rules, actor, slot).weapon : undefined;
}

function intentOf({ choice }: Doing): Intent | null {
  const command = choice?.command;
  if (command?.type === 'shoot') return { kind: 'shoot', figureId: command.figureId, shot: command };
  return command?.type === 'charge' || command?.type === 'scrap'
    ? { kind: 'fight', figureId: command.figureId, action: command.type, fight: command }
    : null;
}

export function marksOf(doing: Doing, selectedId: string | null): TableMarks {
  const { battle, actor, draft, choice } = doing;
  const all = tableMarks(battle, { actor, selectedId, intent: intentOf(doing) });
  // The small table has no room for a Command's ranges beside an action's.
  const isKept = ({ tone }: { tone: Tone }): boolean => !draft || tone !== 'command';
  const marks = { ...all, rings: all.rings.filter(isKept), links: all.links.filter(isKept) };
  if (!draft?.option.atSpot) return choice?.pieceId ? { ...marks, litIds: [choice.pieceId] } : marks;
  const weapon = thrownBy(doing);
  const aiming = { ghostId: draft.moverId ?? null, radiusInches: weapon?.blastInches ?? 0, at: null };
  if (actor && weapon) {
    const inches = weapon.longRangeInches;
    return {
      ...marks,
      aiming,
      rings: [{ pieceId: actor.id, inches, label: `Throw ${showLimit(inches)}`, tone: 'attack' }],
    };
  }
  if (!actor || draft.option.type !== 'move') return { ...marks, aiming };
  const reach = groundInReach(battle, actor);
  return {
    ...marks,
    aiming,
    reach,
    rings: [...marks.rings, ...(reach.length > 0 ? [] : moveRings(battle, actor))],
  };
}

/** The rules' word on the spot that was tapped. */
export function trialOf(doing: Doing): Trial | null {
  const { battle, actor, draft, choice } = doing;
  if (!draft?.spot || !choice) return null;
  const [{ command }, to, weapon, units] = [choice, draft.spot, thrownBy(doing), chosenUnits()];
  if (actor && command.type === 'move')
    return { to, reading: readMove(battle, actor, command.waypoints, command.roof, units) };
  if (actor && weapon)
    return { to, reading: readThrow(battle, actor, weapon, landingAt(battle, to, draft.roof), units) };
  if (command.type === 'place')
    return { to, reading: readDrag(battle, { ...command, corners: [], ontoId: null, byHand: true }, units) };
  return { to, reading: { label: draft.option.name, allowed: choice.objection === null } };
}

/** The spots that the view should hold. With none, it shows the whole table. */
export function focusOf(doing: Doing): Point[] {
  const { battle, actor, draft, choice } = doing;
  if (!actor || actor.status !== 'standing' || (draft && !draft.option.figureId)) return [];
  const target = findPiece(battle, choice?.pieceId ?? '');
  if (target) return [actor.position, target.model.position];
  const inches = thrownBy(doing)?.longRangeInches ?? moveInchesOf(battle, actor) * MOVES_IN_VIEW;
  return [0, 90, 180, 270].map((degrees) =>
    keptOnTable(battle.table, stepToward(actor.position, degrees, inches)),
  );
}
