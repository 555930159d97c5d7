import { readyToAct } from '../../actions/offers';
import { isInCloseCombat, opponentsOf } from '../../rules/melees';
import type { Battle, Figure } from '../../state/battle-state';
import { enemiesOf } from '../../state/pieces';
import { seatOfFigure } from '../../state/players';
import { type Arm, armsOf, isReady } from '../../state/weapons';
import { figureWorth } from '../figure-worth';
import type { Decision, Skill } from '../plan';
import { specialPlan } from '../special-plans';
import { standingDown } from '../standing-down';
import type { HeadedDecision } from '../words/heading';
import { fightPlan } from './attacks';
import { errandOf } from './errands';
import { commanding, deputizing } from './friends';
import { type TableAnswer, type TableQuestion, Unanswered } from './inquiry';
import { type Aim, takeAim } from './targets';
import { mostWorth, Turn } from './turn';
import { noMapWeights } from './weights';

/** What to ask the players next, or else the decision: null if the seat has nothing to do. */
export type Consulted = { question: TableQuestion } | { decision: HeadedDecision | null };

function inCloseCombat(turn: Turn): Decision | undefined {
  const { view, figure, skill } = turn;
  const opponents = opponentsOf(view, figure);
  const best = mostWorth(opponents.map((enemy) => fightPlan(turn, enemy, 'scrap')));
  const isLosing = skill !== 'greenhorn' && best !== undefined && best.worth < -noMapWeights().worthFleeing;
  if (isLosing && opponents[0] && turn.may('break-away'))
    return {
      commands: [{ type: 'break-away', figureId: figure.id }],
      reason: { kind: 'break-away', fromId: opponents[0].id },
    };
  return turn.may('scrap') ? best : undefined;
}

/** Its guns, the one that throws most lead farthest first. */
function gunsOf({ view, figure }: Turn): Arm[] {
  const might = ({ weapon }: Arm): number => weapon.dice * weapon.longRangeInches;
  return armsOf(view.rules, figure, 'firearm').sort((one, other) => might(other) - might(one));
}

function readying(turn: Turn, arm: Arm | undefined): Decision | undefined {
  if (!arm) return undefined;
  const kind = arm.carried.jammed ? 'clear-jam' : 'reload';
  const { slot } = arm;
  return turn.may(kind)
    ? { commands: [{ type: kind, figureId: turn.figure.id, slot }], reason: { kind, slot } }
    : undefined;
}

function advancing(turn: Turn, { nearest }: Aim): HeadedDecision | undefined {
  if (!turn.may('move') || enemiesOf(turn.view, turn.figure).length === 0) return undefined;
  const enemyId = nearest?.id;
  const byCover = turn.skill !== 'greenhorn';
  const reason = enemyId ? ({ kind: 'advance', targetId: enemyId } as const) : ({ kind: 'search' } as const);
  return turn.move({ to: 'enemy', enemyId, byCover }, reason);
}

function sheltering(turn: Turn): HeadedDecision | undefined {
  const { figure, name } = turn;
  if (figure.hidden || !turn.may('move') || !turn.may('hide')) return undefined;
  if (!turn.ask.whether('covered', `Is ${name} in cover from the enemy?`))
    return turn.move({ to: 'cover' }, { kind: 'exposed' });
  return { commands: [{ type: 'hide', figureId: figure.id }], reason: { kind: 'hide' } };
}

/** What needs no question comes first, and each later step asks only if it is reached. */
function actionOf(turn: Turn): HeadedDecision | undefined {
  const { view, figure, skill } = turn;
  if (figure.shocked)
    return turn.may('recover')
      ? { commands: [{ type: 'recover', figureId: figure.id }], reason: { kind: 'recover' } }
      : undefined;
  if (isInCloseCombat(view, figure)) return inCloseCombat(turn);

  const [guns, errand, isWily] = [gunsOf(turn), errandOf(turn), skill !== 'greenhorn'];
  const [main] = guns;
  const mending = readying(turn, main && !isReady(main) ? main : undefined);
  const urgent = errand?.first?.() ?? (isWily ? commanding(turn) : undefined);
  if (urgent) return urgent;
  if (mending && (turn.hasTwoActions || !guns.some(isReady))) return mending;

  const mayAttack = turn.may('shoot') || turn.may('charge');
  const aim = mayAttack ? takeAim(turn, !errand) : {};
  const next = aim.plan ?? mending ?? (isWily ? deputizing(turn, true) : undefined) ?? errand?.onward();
  if (next) return next;
  const hasAttacked =
    !mayAttack && view.activation?.figureId === figure.id && view.activation.attacksMade > 0;
  if (!errand && !(isWily && hasAttacked)) return advancing(turn, aim);
  const spare = guns.find(({ carried, weapon }) => carried.jammed || carried.shotsLeft < weapon.shots);
  return sheltering(turn) ?? readying(turn, spare) ?? deputizing(turn, false);
}

function decisionOf(
  view: Battle,
  seatId: string,
  skill: Skill,
  seed: string,
  answers: readonly TableAnswer[],
): HeadedDecision | undefined {
  const own = readyToAct(view)
    .filter((figure) => seatOfFigure(figure) === seatId)
    .sort((one, other) => figureWorth(view, other) - figureWorth(view, one));
  const firstOf = (figures: Figure[], isFree: boolean): HeadedDecision | undefined => {
    for (const figure of figures) {
      const decision = actionOf(new Turn(view, figure, skill, answers, isFree));
      if (decision) return decision;
    }
    return undefined;
  };
  return (
    firstOf(
      own.filter(({ freeActions }) => freeActions.length > 0),
      true,
    ) ??
    specialPlan(view, seatId, skill, seed) ??
    firstOf(own, false) ??
    standingDown(view, seatId)
  );
}

/**
 * `decide`, for a battle with no map. Call it again with each answer added, until it decides.
 * Keep the answers for as long as the card shows: any that a Move has outdated are passed over.
 */
export function consult(
  view: Battle,
  seatId: string,
  skill: Skill,
  seed: string,
  answers: readonly TableAnswer[],
): Consulted {
  if (view.result || view.pendingBlast) return { decision: null };
  try {
    const found = decisionOf(view, seatId, skill, seed, answers);
    return {
      decision: found ? { commands: found.commands, reason: found.reason, heading: found.heading } : null,
    };
  } catch (error) {
    if (error instanceof Unanswered) return { question: error.question };
    throw error;
  }
}
