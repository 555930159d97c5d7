import type { Battle, Figure } from '../../../src-core/games/skedaddle/state/battle-state';
import { awaitingOrders, commandLevel } from '../../../src-core/games/skedaddle/turn/orders';
import { actingFigure } from '../../../src-core/games/skedaddle/turn/current-activation';
import { readCharge } from '../../../src-core/games/skedaddle/actions/dragging';
import { inchesBetween } from '../../../src-core/games/skedaddle/rules/measuring';
import { allowanceOf, moveInchesOf } from '../../../src-core/games/skedaddle/actions/movement';
import { readyToAct, whyNotOffered } from '../../../src-core/games/skedaddle/actions/offers';
import {
  baseOf,
  figureOf,
  findPiece,
  friendsOf,
  isStanding,
  liveSnakes,
} from '../../../src-core/games/skedaddle/state/pieces';
import { planShot, type Shot } from '../../../src-core/games/skedaddle/actions/shooting';
import { chanceOf, Lookout } from '../../../src-core/games/skedaddle/actions/sight-lookout';
import { COVER_WORDS } from '../../../src-core/games/skedaddle/rules/sight-words';
import { canShoot, shotTargetIds } from '../../../src-core/games/skedaddle/actions/targets';
import { type Arm, armsOf, isReady } from '../../../src-core/games/skedaddle/state/weapons';
import type { Tone } from '../../table/drawing';
import type { Link, Ring, TableMarks } from '../battle-table/marks';
import type { Intent } from './intent';
import { chosenUnits, showDistance, showLimit } from '../../ui/units.svelte';

/** A friend this far past Command range is marked "too far"; any farther is plainly out. */
const NEAR_MISS_INCHES = 3;

function ring(pieceId: string, name: string, inches: number, tone: Tone): Ring {
  return { pieceId, inches, label: `${name} ${showLimit(inches)}`, tone };
}

export function moveRings(battle: Battle, figure: Figure): Ring[] {
  const { nextInches, totalInches } = allowanceOf(battle, figure);
  const run = totalInches > nextInches ? [ring(figure.id, 'All actions', totalInches, 'muted')] : [];
  return [ring(figure.id, 'Move', nextInches, 'move'), ...run];
}

function rangeRings(figure: Figure, { weapon }: Arm): Ring[] {
  return [
    ring(figure.id, 'Short', weapon.shortRangeInches, 'range'),
    ring(figure.id, 'Long', weapon.longRangeInches, 'range'),
  ];
}

function commandRing(battle: Battle, figure: Figure): Ring {
  return ring(figure.id, 'Command', battle.rules.settings.commandRangeInches.value, 'command');
}

function reachRings(battle: Battle, figure: Figure): Ring[] {
  const gun = armsOf(battle.rules, figure, 'firearm').find(isReady);
  const move = allowanceOf(battle, figure).nextInches;
  const command = commandLevel(battle, figure) > 0 ? commandRing(battle, figure) : null;
  const shared = command?.inches === move;
  return [
    ring(figure.id, shared ? 'Move and Command' : 'Move', move, 'move'),
    ...(command && !shared ? [command] : []),
    ...(gun ? rangeRings(figure, gun) : []),
  ];
}

function commandMarks(battle: Battle, commander: Figure): Partial<TableMarks> {
  const range = commandRing(battle, commander);
  const waitingIds = awaitingOrders(battle).map(({ id }) => id);
  const links = friendsOf(battle, commander).flatMap(({ id }): Link[] => {
    const inches = inchesBetween(battle, commander.id, id);
    const link = { fromId: commander.id, toId: id };
    if (waitingIds.includes(id)) return [{ ...link, label: showDistance(inches), tone: 'command' }];
    const nearMiss = inches > range.inches && inches <= range.inches + NEAR_MISS_INCHES;
    const ordered = battle.activation?.command?.ordered.includes(id);
    return nearMiss && !ordered ? [{ ...link, label: `${showDistance(inches)} too far`, tone: 'muted' }] : [];
  });
  return { rings: [range], links, litIds: waitingIds };
}

function shotMarks(battle: Battle, shooter: Figure, shot: Shot): Partial<TableMarks> {
  const plan = planShot(battle, shooter, shot);
  const { inches, cover, sight, arm, objections } = plan;
  const link: Link = {
    fromId: shooter.id,
    toId: shot.targetId,
    label: `${showDistance(inches ?? 0)} · ${COVER_WORDS[cover]}`,
    tone: objections.length > 0 ? 'muted' : 'attack',
    // Once the players overrule the table, its reason no longer stands.
    sight: sight?.cover === cover ? sight : undefined,
  };
  const others = battle.mapped ? new Lookout(battle, shooter).prospects() : [];
  const aimedAt =
    cover === 'blocked'
      ? []
      : [{ ...chanceOf(plan), id: shot.targetId, base: baseOf(battle, shot.targetId), cover }];
  return {
    rings: rangeRings(shooter, arm),
    links: [link],
    prospects: [...aimedAt, ...others.filter(({ id }) => id !== shot.targetId)],
    litIds: shotTargetIds(battle, shooter).filter(
      (id) => findPiece(battle, id)?.kind !== 'horse' && canShoot(battle, shooter, id),
    ),
  };
}

function intentMarks(battle: Battle, intent: Intent | null): Partial<TableMarks> {
  switch (intent?.kind) {
    case 'shoot':
      return shotMarks(battle, figureOf(battle, intent.figureId), intent.shot);
    case 'fight': {
      if (intent.action === 'scrap') return { litIds: [intent.fight.targetId] };
      const figure = figureOf(battle, intent.figureId);
      const reading = readCharge(
        battle,
        figure,
        figureOf(battle, intent.fight.targetId),
        intent.fight.corners,
        chosenUnits(),
      );
      return {
        rings: [ring(figure.id, 'Charge', moveInchesOf(battle, figure), 'attack')],
        planned: { pieceId: figure.id, to: reading.end.centre, reading },
        litIds: [intent.fight.targetId],
      };
    }
    case 'mark':
      return { litIds: intent.figureId === null ? [] : [intent.figureId] };
    case 'choose':
      return {
        litIds: intent.choices.flatMap(({ pieceId, objection }) =>
          pieceId && objection === null ? [pieceId] : [],
        ),
      };
    case 'spot':
      return {
        rings: intent.rings,
        reach: intent.reach,
        aiming: { ghostId: intent.ghostId, radiusInches: intent.radiusInches, at: intent.at },
      };
    default:
      return {};
  }
}

export interface Focus {
  actor: Figure | undefined;
  selectedId: string | null;
  intent: Intent | null;
  guesses?: TableMarks['guesses'];
}

export function tableMarks(battle: Battle, { actor, selectedId, intent, guesses }: Focus): TableMarks {
  const commander = battle.activation?.command && !battle.activation.ended ? actingFigure(battle) : undefined;
  const orders = commander && isStanding(commander) ? commandMarks(battle, commander) : {};
  const begun = intentMarks(battle, intent);
  const selected = findPiece(battle, selectedId ?? '');
  const snakeInches = battle.rules.settings.snakeRangeInches.value;
  const mayMove =
    actor && readyToAct(battle).includes(actor) && whyNotOffered(battle, actor, 'move') === null;
  const ringed = selected?.kind === 'figure' ? selected.model : mayMove && !commander ? actor : undefined;
  return {
    activeId: actor && isStanding(actor) ? actor.id : null,
    selectedId,
    litIds: begun.litIds ?? orders.litIds ?? [],
    rings: [
      ...liveSnakes(battle).map(({ id }) => ring(id, 'Strikes', snakeInches, 'snake')),
      ...(orders.rings ?? []),
      ...(begun.rings ?? []),
    ],
    optionalRings: ringed && !intent ? reachRings(battle, ringed) : [],
    links: [
      ...(orders.links ?? []).filter(({ tone }) => !intent || tone !== 'muted'),
      ...(begun.links ?? []),
    ],
    prospects: begun.prospects,
    planned: begun.planned,
    reach: begun.reach,
    guesses,
    aiming: begun.aiming ?? null,
  };
}
