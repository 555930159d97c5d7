import type { Point } from '../../../../src-core/geometry/point';
import { obviousAttack, fightAction } from '../../../../src-core/games/skedaddle/actions/obvious-attack';
import { readyToAct } from '../../../../src-core/games/skedaddle/actions/offers';
import { type Choice, type Option, shotChoice } from '../../../../src-core/games/skedaddle/figure-options';
import type { Reading } from '../../../../src-core/games/skedaddle/rules/measuring';
import type { Battle, Figure } from '../../../../src-core/games/skedaddle/state/battle-state';
import { figureOf, nameOf } from '../../../../src-core/games/skedaddle/state/pieces';

/** A command that the thumb has begun and not yet sent. */
export interface Draft {
  option: Option;
  candidates: Choice[];
  picked?: Choice;
  spot?: Point;
  roof?: boolean;
  /** With no map, the range and cover of a shot. */
  reading?: Reading;
  /** The piece that goes to the spot. */
  moverId?: string;
}

/** The allowed one likeliest to wound. */
function bestOf(choices: readonly Choice[]): Choice | undefined {
  const worth = ({ objection, odds }: Choice): number => (objection === null ? 1 : -1) + (odds?.wound ?? 0);
  return [...choices].sort((one, other) => worth(other) - worth(one))[0];
}

export function sameTarget(one: Choice, other: Choice): boolean {
  return one.pieceId === other.pieceId && one.label === other.label;
}

/** One choice for each target, with its best weapon, and those that are allowed first. */
export function targetsOf({ candidates }: Draft): Choice[] {
  return candidates
    .filter((choice) => bestOf(candidates.filter((other) => sameTarget(choice, other))) === choice)
    .sort((one, other) => Number(one.objection !== null) - Number(other.objection !== null));
}

export function begin(option: Option): Draft {
  if (option.atSpot)
    return { option, candidates: [], moverId: option.type === 'move' ? option.figureId : undefined };
  const draft = { option, candidates: option.candidates() };
  const mustName = option.type === 'draw' && draft.candidates.length > 1;
  return { ...draft, picked: mustName ? undefined : targetsOf(draft)[0] };
}

export function beginPlacing(battle: Battle, pieceId: string): Draft {
  const atSpot = (to: Point, roof?: boolean): Choice => ({
    label: 'Place here',
    command: { type: 'place', pieceId, to, roof },
    objection: null,
  });
  const name = `Place ${nameOf(battle, pieceId)}`;
  return {
    option: { type: 'place', name, objection: null, candidates: () => [], atSpot },
    candidates: [],
    moverId: pieceId,
  };
}

/** What would be sent now. */
export function choiceOf(battle: Battle, { option, picked, spot, roof, reading }: Draft): Choice | undefined {
  if (spot) return option.atSpot?.(spot, roof);
  if (!reading || picked?.command.type !== 'shoot') return picked;
  const { figureId, slot, targetId } = picked.command;
  return shotChoice(battle, figureOf(battle, figureId), { slot, targetId, reading });
}

/** A tap on the table, with something begun. */
export function aimedAt(draft: Draft, spot: Point, pieceId?: string): Draft {
  if (draft.option.atSpot) return { ...draft, spot, roof: undefined };
  const picked = bestOf(draft.candidates.filter((choice) => pieceId && choice.pieceId === pieceId));
  return picked ? { ...draft, picked, reading: undefined } : draft;
}

/** A tap with nothing begun: an enemy is attacked, and the ground is moved to. */
export function obviousDraft(
  battle: Battle,
  actor: Figure,
  open: readonly Option[],
  spot: Point,
  pieceId?: string,
): Draft | null {
  const attack = pieceId && obviousAttack(battle, actor, pieceId);
  const type = pieceId ? attack && (attack === 'shoot' ? attack : fightAction(battle, actor)) : 'move';
  const option = open.find((one) => one.type === type && one.objection === null);
  return option ? aimedAt(begin(option), spot, pieceId) : null;
}

/** A phone cannot take back what shows a card, so one that costs a whole activation is asked twice. */
export function cautionFor(battle: Battle, { type }: Option): string | null {
  const [figure] = readyToAct(battle);
  if (!figure) return null;
  if (type === 'trade-for-special') return `${figure.name} gives up this activation for it.`;
  return type === 'draw' && battle.activation?.actionsSpent === 0
    ? `${figure.name} has not acted yet.`
    : null;
}

/** There is nothing to choose and no odds to weigh, so it is done at the first tap. */
export function needsNoThought(battle: Battle, { option, candidates }: Draft): boolean {
  const [only, second] = candidates;
  const isPlain = !!only && !second && !only.test && !only.pieceId;
  return isPlain && option.type !== 'play-special' && cautionFor(battle, option) === null;
}
