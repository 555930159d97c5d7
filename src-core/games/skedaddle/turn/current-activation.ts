import type { Referee } from '../../../engine/game';
import type { Battle, Figure } from '../state/battle-state';
import { figureOf } from '../state/pieces';
import { provokeSnakes } from '../rules/rattlesnakes';
import { expireWithActivation } from '../rules/status-markers';
import { announce } from '../rules/announce';
import { effectsAwaiting } from '../rules/effects-in-play';
import { endInfluences } from '../rules/influences';

/** The character whose card is showing. */
export function actingFigure(battle: Battle): Figure | undefined {
  const figureId = battle.activation?.figureId;
  return figureId ? figureOf(battle, figureId) : undefined;
}

export function whyOffTable(figure: Figure): string | null {
  if (figure.status === 'standing') return null;
  const where = {
    dead: 'is dead',
    fled: 'has skedaddled',
    away: 'has got away',
    reserve: 'has not arrived yet',
  };
  return `${figure.name} ${where[figure.status]}.`;
}

export function whyShocked(figure: Figure): string | null {
  return figure.shocked ? `${figure.name} is shocked and can only Recover.` : null;
}

/** For what costs a whole activation: Command, or a special card. */
export function whyNotWholeActivation(battle: Battle, figure: Figure, what: string): string | null {
  const { activation } = battle;
  if (activation?.figureId !== figure.id) return `It is not ${figure.name}’s card.`;
  const begun = activation.actionsSpent > 0 || activation.command !== null || activation.ended;
  const tooLate = `${what} takes a whole activation, and ${figure.name} has already acted.`;
  return whyOffTable(figure) ?? whyShocked(figure) ?? (begun ? tooLate : null);
}

function lastingCount({ influences, statusMarkers }: Battle): number {
  return (influences?.length ?? 0) + (statusMarkers?.length ?? 0);
}

/** Safe to call twice: snakes strike only the first time. */
export function endActivation(battle: Battle, referee: Referee): void {
  if (!battle.activation || battle.activation.ended) return;
  Object.assign(battle.activation, { ended: true, actionsLeft: 0, moveLeftInches: 0 });
  const figure = actingFigure(battle);
  const { activation } = battle;
  const occasion = { moment: 'activation-ends', subject: figure } as const;
  const isAwaited = activation.longMove && effectsAwaiting(battle, occasion).length > 0;
  const lasting = lastingCount(battle);
  if (figure) provokeSnakes(battle, referee, figure);
  if (figure) announce(battle, referee, occasion);
  endInfluences(battle, ({ until }) => until === 'activation-ends');
  expireWithActivation(battle, referee);
  // “That was one move” reopens the activation, which would repeat those effects and not bring back what expired.
  if (isAwaited || lastingCount(battle) !== lasting) delete activation.longMove;
}
