import { doorOf } from '../../../../src-core/games/skedaddle/by-hand/doors';
import type { BattleCommand } from '../../../../src-core/games/skedaddle/commands';
import type { Decision } from '../../../../src-core/games/skedaddle/computer/plan';
import {
  tellDecision,
  type ToldDecision,
} from '../../../../src-core/games/skedaddle/computer/words/tell-decision';
import type { Battle } from '../../../../src-core/games/skedaddle/state/battle-state';
import { figureOf } from '../../../../src-core/games/skedaddle/state/pieces';
import type { Trail } from '../../../../src-core/table/trail-shapes';
import { findNamed } from '../../../../src-core/reading/names';
import { asTaped, phrase, phraseText } from '../../../../src-core/geometry/phrase';
import { pathLength, pointAlong } from '../../../../src-core/geometry/point';
import type { Units } from '../../../../src-core/geometry/units';
import type { TableMarks } from '../../battle-table/marks';

const ROLLING = new Set<BattleCommand['type']>(['shoot', 'charge', 'scrap', 'throw', 'break-away']);
const SPOT_INCHES = 0.75;

export interface ShownAdvice extends Omit<ToldDecision, 'routes'> {
  marks: Partial<TableMarks>;
  rolls: boolean;
}

/** The first figure's whole way: a Move and the Charge after it are one line. */
function plannedOf({ routes }: ToldDecision, units: Units): TableMarks['planned'] {
  const [first] = routes;
  const own = routes.filter(({ figureId }) => figureId === first?.figureId);
  const points = own.flatMap(({ route }, index) => route.points.slice(index > 0 ? 1 : 0));
  const to = points.at(-1);
  if (!first || !to) return undefined;
  const label = phraseText(phrase`${asTaped(pathLength(points))}`, units);
  const route = own.length === 1 ? first.route : { points };
  return { pieceId: first.figureId, to, reading: { label, allowed: true, route } };
}

function blastsOf(
  battle: Battle,
  commands: readonly BattleCommand[],
  planned: TableMarks['planned'],
): Trail[] {
  return commands.flatMap((command): Trail[] => {
    if (command.type !== 'throw' || !command.at) return [];
    const { position, weapons } = figureOf(battle, command.figureId);
    const radiusInches = findNamed(battle.rules.weapons, weapons[command.slot]?.name ?? '')?.blastInches ?? 0;
    return [{ kind: 'blast', from: planned?.to ?? position, to: command.at, radiusInches }];
  });
}

/** A ring where a card is to be played, or a door opened. */
function spotsOf({ table }: Battle, commands: readonly BattleCommand[]): Trail[] {
  return commands.flatMap((command): Trail[] => {
    const door = command.type === 'set-door' && doorOf(table, command);
    const at = door ? pointAlong(...door.segment, 0.5) : command.type === 'play-special' && command.at;
    return at ? [{ kind: 'blast', from: at, to: at, radiusInches: SPOT_INCHES }] : [];
  });
}

export function shownAdvice(battle: Battle, decision: Decision, units: Units): ShownAdvice {
  const told = tellDecision(battle, decision);
  const { commands } = decision;
  const [first] = commands;
  const planned = plannedOf(told, units);
  const marks: Partial<TableMarks> = {
    planned,
    optionalRings: [],
    trails: [...blastsOf(battle, commands, planned), ...spotsOf(battle, commands)],
    litIds: commands.flatMap((command) => ('targetId' in command ? (command.targetId ?? []) : [])),
    links:
      first?.type === 'shoot'
        ? [{ fromId: first.figureId, toId: first.targetId, label: 'Fires', tone: 'attack' }]
        : [],
    ...(first && 'figureId' in first && { activeId: first.figureId }),
  };
  return {
    sentence: told.sentence,
    reason: told.reason,
    marks,
    rolls: commands.some(({ type }) => ROLLING.has(type)),
  };
}
