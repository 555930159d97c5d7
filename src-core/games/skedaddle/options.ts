import { whyRefused } from '../../engine/step';
import { readyToAct } from './actions/offers';
import type { BattleCommand } from './commands';
import { aimOf, isOnlyAnAnswer } from './effects/special-cards';
import { type Choice, figureOptions, type Option, plainOption } from './figure-options';
import { mustNameCard, nextCardLabel } from './flow/next-up';
import { alliancesInTheFight } from './flow/result';
import { skedaddle } from './game';
import { specialTargets } from './special-targets';
import type { Battle } from './state/battle-state';
import { handOf } from './state/hands';
import { findSeat } from './state/players';
import { cardName, hasLiveCards, isLive, liveCardsLeft } from './turn/activation-cards';
import { actingFigure, whyNotWholeActivation } from './turn/current-activation';
import { specialCardOf } from './turn/special-deck';

function specialOption(view: Battle, sideId: string, cardId: string): Option {
  const card = specialCardOf(view.rules, cardId);
  const [aim, command] = [aimOf(card), { type: 'play-special', sideId, cardId } as const];
  const tried = (play: BattleCommand): Choice => ({
    label: `Play ${card.name}`,
    command: play,
    objection: whyRefused(skedaddle, view, play),
  });
  const aimed = (): Choice[] =>
    specialTargets(view, sideId, cardId).map(({ label, play, objection }) => ({
      ...{ label, command: { ...command, ...play }, objection },
      pieceId: aim === 'enemy-side' ? undefined : play.targetId,
    }));
  return {
    ...{ type: command.type, name: card.name, cardId },
    objection: isOnlyAnAnswer(card) ? `${card.name} is offered when its moment comes.` : null,
    candidates: aim === 'spot' || aim === 'nothing' ? () => [tried(command)] : aimed,
    ...(aim === 'spot' && view.mapped && { atSpot: (at) => tried({ ...command, at }) }),
  };
}

function drawOption(view: Battle): Option {
  const objection = alliancesInTheFight(view).length === 0 ? 'Nobody is left to act.' : null;
  const option = plainOption(nextCardLabel(view), { type: 'draw' }, objection);
  const named = (): Choice[] =>
    (view.turn > 0 && hasLiveCards(view)
      ? liveCardsLeft(view)
      : view.cards.filter((card) => isLive(view, card))
    ).map((card) => ({ label: cardName(view, card), command: { type: 'draw', cardId: card.id }, objection }));
  return mustNameCard(view) ? { ...option, candidates: named } : option;
}

/** Whatever closes the card that is showing, or the blast that it threw. */
function cardOptions(view: Battle): Option[] {
  const figure = actingFigure(view);
  const blast = plainOption('Blast', { type: 'resolve-blast', caughtIds: [] }, null);
  const own = (name: string, command: BattleCommand, objection: string | null): Option =>
    plainOption(name, command, objection, figure?.id);
  return [
    ...(view.pendingBlast ? [blast] : []),
    ...(figure && !view.activation?.ended
      ? [
          own(
            'Trade for a special card',
            { type: 'trade-for-special' },
            whyNotWholeActivation(view, figure, 'A special card'),
          ),
          own('End activation', { type: 'end-activation' }, null),
        ]
      : []),
  ];
}

/** A command of the option's type and owner, which is all that a seat's rights depend on. */
function sampleOf({ type, figureId }: Option): BattleCommand {
  return { type, figureId } as BattleCommand;
}

/** As `options`, and with them those that the rules object to, for a screen that says why not. */
export function everyOption(view: Battle, seatId: string): Option[] {
  if (view.result || !findSeat(view, seatId)) return [];
  const hand = handOf(view, seatId);
  const isTheirs = (command: BattleCommand): boolean => skedaddle.whyNotSeat(view, seatId, command) === null;
  const figures = readyToAct(view).filter(({ id }) => isTheirs({ type: 'hide', figureId: id }));
  return [
    ...[
      ...figures.flatMap((figure) => figureOptions(view, figure)),
      ...cardOptions(view),
      drawOption(view),
    ].filter((option) => isTheirs(sampleOf(option))),
    ...hand.cards.map((cardId) => specialOption(view, hand.side.id, cardId)),
  ];
}

/** What a seat may do now, from its view alone. A shot with nobody in sight is listed, and has no choices. */
export function options(view: Battle, seatId: string): Option[] {
  return everyOption(view, seatId).filter(({ objection }) => objection === null);
}

/** The commands of an option that the rules allow. */
export function choicesOf(option: Option): Choice[] {
  return option.candidates().filter(({ objection }) => objection === null);
}
