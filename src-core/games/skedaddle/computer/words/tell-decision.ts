import { joinPhrases, phrase, type Phrase } from '../../../../geometry/phrase';
import type { Route } from '../../../../table/paths';
import type { BattleCommand } from '../../commands';
import type { Battle, Figure } from '../../state/battle-state';
import { pieceOf } from '../../state/pieces';
import { isUnderCommand } from '../../turn/orders';
import { type Clause, clauseOf, routeOfCommand } from './clauses';
import type { HeadedDecision } from './heading';
import { called } from './names';
import { asSentence, reasonWords } from './reasons';

export interface ToldDecision {
  /** "Move the Thug 5½″ to the trough’s north end, then fire the Sixgun at the Deputy." */
  sentence: Phrase;
  reason: Phrase;
  /** Of each Move and Charge in turn, to be drawn. None with no map. */
  routes: { figureId: string; route: Route }[];
}

/** Two Moves running are one pull of the tape. */
function withMovesJoined(commands: readonly BattleCommand[]): BattleCommand[] {
  const joined: BattleCommand[] = [];
  for (const command of commands) {
    const last = joined.at(-1);
    const isMore = command.type === 'move' && last?.type === 'move' && last.figureId === command.figureId;
    if (isMore && last.waypoints.length > 0 && !last.roof)
      joined.splice(-1, 1, { ...command, waypoints: [...last.waypoints, ...command.waypoints] });
    else joined.push(command);
  }
  return joined;
}

/** The battle with a figure where a command leaves it, so that the next is told from there. */
function after(battle: Battle, command: BattleCommand, route: Route | null): Battle {
  const changed = (changes: Partial<Figure>, figureId: string): Battle => ({
    ...battle,
    figures: battle.figures.map((figure) => (figure.id === figureId ? { ...figure, ...changes } : figure)),
  });
  if (command.type === 'dismount') return changed({ horseId: null }, command.figureId);
  if (command.type === 'mount') {
    const { position } = pieceOf(battle, command.horseId).model;
    return changed({ horseId: command.horseId, position }, command.figureId);
  }
  const position = route?.points.at(-1);
  if (command.type !== 'move' || !route || !position) return battle;
  return changed({ position, elevationInches: route.endElevationInches }, command.figureId);
}

/** A figure is named once, and never by a pronoun. */
function clauseWords(battle: Battle, { verb, rest, figureId }: Clause, before: Clause | undefined): Phrase {
  const tail = rest ? phrase` ${rest}` : '';
  const figure = battle.figures.find(({ id }) => id === figureId);
  if (!figure || before?.figureId === figure.id) return phrase`${verb}${tail}`;
  const name = called(battle, figure.id);
  if (isUnderCommand(battle, figure) && figure.freeActions.length === 0)
    return phrase`order ${name} to ${verb}${tail}`;
  return verb === 'move' ? phrase`move ${name}${tail}` : phrase`have ${name} ${verb}${tail}`;
}

/** A decision as one sentence for a person with a tape, its reason, and what to draw. */
export function tellDecision(battle: Battle, decision: HeadedDecision): ToldDecision {
  const commands = withMovesJoined(decision.commands).filter(
    ({ type }, index) => index === 0 || type !== 'end-activation',
  );
  const routes: ToldDecision['routes'] = [];
  const parts: Phrase[] = [];
  let [now, before]: [Battle, Clause | undefined] = [battle, undefined];
  for (const command of commands) {
    const [clause, route] = [clauseOf(now, command, decision), routeOfCommand(now, command)];
    if (!clause) continue;
    if (route && clause.figureId) routes.push({ figureId: clause.figureId, route });
    parts.push(before ? ', then ' : '', clauseWords(battle, clause, before));
    [now, before] = [after(now, command, route), clause];
  }
  return { sentence: asSentence(joinPhrases(parts)), reason: reasonWords(battle, decision), routes };
}
