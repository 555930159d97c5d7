import type { Game, Referee } from '../../engine/game';
import { STAT_NAMES } from './state/character';
import { takeAction } from './actions/take-action';
import { drawCard, endTurn, putCardBack, skipCard } from './flow/drawing';
import { assignCard } from './turn/activation-cards';
import { addAnimal, addFigure } from './turn/arrivals';
import { battleSchema } from './state/battle-integrity';
import type { Battle, Figure } from './state/battle-state';
import { placeGroup } from './by-hand/group-placing';
import {
  removePiece,
  setActionsLeft,
  setAnimalAlive,
  setDown,
  setMount,
  setOpponents,
} from './by-hand/piece-edits';
import { breakAway, fightWith } from './actions/close-combat';
import { giveCommand } from './turn/orders';
import { type BattleCommand, battleCommandSchema } from './commands';
import { actingFigure, endActivation } from './turn/current-activation';
import { deploy } from './turn/deployment';
import { deputize } from './actions/deputize';
import { countAsOneMove } from './by-hand/one-move';
import { setDoor } from './by-hand/doors';
import { resolveBlast, throwWeapon } from './actions/dynamite';
import { editFigure } from './by-hand/figure-edits';
import { hide } from './actions/hiding';
import { dismount, mount } from './actions/horses';
import { endSettledMelees } from './rules/melees';
import { move } from './actions/movement';
import { figureOf, nameOf, sideOf } from './state/pieces';
import { callStrike } from './rules/rattlesnakes';
import { recover } from './actions/recovering';
import { clearJam, reload } from './actions/reloading';
import { callResult, playOn, resultText, settleResult } from './flow/result';
import { pinRuler, unpinRuler } from './by-hand/rulers';
import { applyScenarioCommand, settleScenario, totalsBefore } from './scenario/play';
import { keepingMarkers } from './scenario/marker-upkeep';
import { shoot } from './actions/shooting';
import { listenForMoments } from './effects/triggers';
import { playSpecial } from './effects/special-cards';
import { askAgain, drawSpecial, moveSpecial, namedHand, tradeForSpecial } from './turn/special-deck';
import { adHocTest, rollStatTest } from './rules/stat-tests';
import { removeStatusMarker } from './rules/status-markers';
import { correctRules } from './by-hand/corrected-rules';
import { adjustTest, lapseRulings } from './by-hand/rulings';
import { markByHand } from './by-hand/marking';
import { keepingToRoofs } from './state/roofs';
import { editTable } from './by-hand/table-edits';
import { setOptions, setSwitch } from './by-hand/table-options';
import { mention, mentionPiece, tell } from './events/tell';
import { recordSeen } from './flow/seen-piece';
import { whyNotSeat } from './seats';
import { battleView } from './view';
import { applyPlayerCommand } from './by-hand/player-edits';
import { skillOfSeat } from './state/computer-seats';
import { seatsOf } from './state/players';

function route(battle: Battle, command: BattleCommand, referee: Referee): void {
  const figure = (id: string): Figure => figureOf(battle, id);
  switch (command.type) {
    case 'move':
      return move(battle, referee, figure(command.figureId), command.waypoints, command.roof);
    case 'shoot':
      return shoot(battle, referee, figure(command.figureId), command);
    case 'reload':
      return reload(battle, referee, figure(command.figureId), command.slot);
    case 'hide':
      return hide(battle, referee, figure(command.figureId));
    case 'charge':
    case 'scrap':
      return fightWith(battle, referee, figure(command.figureId), command.type, command);
    case 'break-away':
      return breakAway(battle, referee, figure(command.figureId));
    case 'recover':
      return recover(battle, referee, figure(command.figureId));
    case 'mount':
      return mount(battle, referee, figure(command.figureId), command.horseId, command.reading);
    case 'dismount':
      return dismount(battle, referee, figure(command.figureId));
    case 'throw':
      return throwWeapon(battle, referee, figure(command.figureId), command);
    case 'clear-jam':
      return clearJam(battle, referee, figure(command.figureId), command.slot);
    case 'deputize':
      return deputize(battle, referee, figure(command.figureId), figure(command.targetId), command.reading);
    case 'other': {
      const told = `${nameOf(battle, command.figureId)}: ${command.text.trim().replace(/\.+$/, '') || 'another action'}`;
      return takeAction(battle, referee, figure(command.figureId), { kind: 'other', told });
    }

    case 'deploy':
      return deploy(battle, referee, command.deployment);
    case 'draw':
      return drawCard(battle, referee, command.cardId);
    case 'put-back':
      return putCardBack(battle, referee, command.cardId);
    case 'skip-card':
      return skipCard(battle, referee, command.cardId);
    case 'end-activation':
      tell(referee, {
        kind: 'activation-ended',
        actor: mention(actingFigure(battle) ?? referee.refuse('Nobody is acting.')),
      });
      return endActivation(battle, referee);
    case 'end-turn':
      return endTurn(battle, referee);
    case 'trade-for-special':
      return tradeForSpecial(battle, referee);
    case 'command':
      return giveCommand(battle, referee, command.readings);
    case 'play-special':
      return playSpecial(battle, referee, command);
    case 'resolve-blast':
      return resolveBlast(battle, referee, command.caughtIds);
    case 'snake-strike':
      return callStrike(battle, referee, command.snakeId, figure(command.figureId), command.reading);
    case 'test': {
      if (!Number.isInteger(command.modifier)) referee.refuse('A modifier is a whole number.');
      const tested = figure(command.figureId);
      referee.label(`${tested.name} tests ${STAT_NAMES[command.stat]}`);
      return void rollStatTest(
        battle,
        referee,
        tested,
        adHocTest(battle, tested, command.stat, command.modifier),
      );
    }
    case 'call-result':
      return callResult(battle, referee, command.winnerSideId);
    case 'play-on':
      return playOn(battle, referee);

    case 'place':
      return setDown(battle, referee, command, 'placed');
    case 'seen':
      return recordSeen(battle, referee, command);
    case 'place-group':
      return placeGroup(battle, referee, command.pieceIds, command.byInches);
    case 'edit-figure':
      return editFigure(battle, referee, figure(command.figureId), command.changes);
    case 'assign-card':
      return assignCard(battle, referee, figure(command.figureId), command.card);
    case 'set-mount':
      return setMount(battle, referee, figure(command.figureId), command.horseId);
    case 'set-opponents':
      return setOpponents(battle, referee, figure(command.figureId), command.opponentIds);
    case 'one-move':
      return countAsOneMove(battle, referee);
    case 'set-actions-left':
      return setActionsLeft(battle, referee, command.actionsLeft);
    case 'add-figure': {
      const side = sideOf(battle, command.sideId);
      const added = addFigure(battle, side.id, command.character, command.at, command.playerId);
      return tell(referee, { kind: 'joined', target: mention(added), side: mention(side) });
    }
    case 'add-animal':
      return tell(referee, {
        kind: 'animal-added',
        target: mentionPiece(battle, addAnimal(battle, command.kind, command.at).id),
      });
    case 'set-animal-alive':
      return setAnimalAlive(battle, referee, command.animalId, command.alive);
    case 'remove-piece':
      return removePiece(battle, referee, command.pieceId);
    case 'draw-special':
      return void drawSpecial(battle, referee, namedHand(battle, referee, command));
    case 'ask-again':
      return askAgain(battle, referee, command);
    case 'move-special':
      return moveSpecial(battle, referee, namedHand(battle, referee, command), command.cardId, command.to);
    case 'set-options':
      return setOptions(battle, referee, command.options);
    case 'set-switch':
      return setSwitch(battle, referee, command.key, command.on);
    case 'correct-rules':
      return correctRules(battle, referee, command.rules);
    case 'leave-status-marker':
      return markByHand(battle, referee, command.marker, command.playing);
    case 'adjust-test':
      return adjustTest(battle, referee, command);
    case 'remove-status-marker':
      return removeStatusMarker(battle, referee, command.markerId);
    case 'pin-ruler':
      return pinRuler(battle, referee, command.from, command.to, command.corners);
    case 'set-door':
      return setDoor(battle, referee, command);
    case 'unpin-ruler':
      return unpinRuler(battle, referee, command.rulerId);
    case 'edit-table':
      return keepingToRoofs(battle, () =>
        keepingMarkers(battle, referee, command, () => editTable(battle, referee, command)),
      );
    case 'note':
      return tell(referee, {
        kind: 'note',
        text: command.text.trim() || referee.refuse('Write the note first.'),
      });
    case 'set-scenario':
    case 'name-figure':
    case 'claim':
    case 'pick-up':
    case 'give-loot':
    case 'get-away':
    case 'adjust-score':
      return applyScenarioCommand(battle, referee, command);
    case 'add-player':
    case 'rename-player':
    case 'remove-player':
    case 'assign-figures':
    case 'share-figures':
    case 'set-hands':
    case 'set-alliance':
    case 'set-computer':
    case 'set-computer-pace':
      return applyPlayerCommand(battle, referee, command);
    default:
      return command satisfies never;
  }
}

export const skedaddle: Game<Battle, BattleCommand, Battle> = {
  id: 'skedaddle',
  stateSchema: battleSchema,
  commandSchema: battleCommandSchema,
  seats: (battle) =>
    seatsOf(battle).map(({ id, name }) => ({
      id,
      name,
      ...(skillOfSeat(battle, id) && { isComputer: true }),
    })),
  whyNotSeat,
  view: battleView,
  apply(battle, command, referee) {
    const before = totalsBefore(battle, referee);
    listenForMoments(battle);
    route(battle, command, referee);
    lapseRulings(battle, command.type);
    endSettledMelees(battle);
    settleScenario(battle, referee, before);
    settleResult(battle, referee);
  },
  cachedParts: ({ table }) => [table.terrain],
  summarize(battle) {
    const progress = resultText(battle) ?? (battle.turn === 0 ? 'Setting up' : `Turn ${battle.turn}`);
    return { title: battle.title, progress, finished: battle.result !== null };
  },
};
