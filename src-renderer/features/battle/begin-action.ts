import type { Point } from '../../../src-core/geometry/point';
import type { ActionKind } from '../../../src-core/games/skedaddle/actions/take-action';
import type { Figure } from '../../../src-core/games/skedaddle/state/battle-state';
import { doorsNearestTo } from '../../../src-core/games/skedaddle/by-hand/doors';
import { readMove } from '../../../src-core/games/skedaddle/actions/dragging';
import { landingAt, readThrow } from '../../../src-core/games/skedaddle/actions/dynamite';
import {
  groundInReach,
  routedThrough,
  waypointsTo,
} from '../../../src-core/games/skedaddle/actions/meant-moves';
import { whyNotOffered } from '../../../src-core/games/skedaddle/actions/offers';
import { STRAIGHT } from '../../../src-core/table/paths';
import { findPiece, isStanding, liveSnakes, nameOf } from '../../../src-core/games/skedaddle/state/pieces';
import { aimOf } from '../../../src-core/games/skedaddle/effects/special-cards';
import { specialCardOf } from '../../../src-core/games/skedaddle/turn/special-deck';
import { specialTargets } from '../../../src-core/games/skedaddle/special-targets';
import { inUse } from '../../../src-core/games/skedaddle/rules/occasion';
import { statTest } from '../../../src-core/games/skedaddle/rules/stat-tests';
import { bestSlot, fightTargets, likeliestTargetId } from '../../../src-core/games/skedaddle/actions/targets';
import { type Arm } from '../../../src-core/games/skedaddle/state/weapons';
import {
  type ActionTarget,
  actionTargets,
  armsToThrow,
  snakeStrikeTargets,
} from '../../../src-core/games/skedaddle/action-targets';
import { bestFightSlot, fightAction } from '../../../src-core/games/skedaddle/actions/obvious-attack';
import { TESTED_STATS } from '../../../src-core/games/skedaddle/actions/tested-stats';
import { chosenUnits, showLimit } from '../../ui/units.svelte';
import { beginPlacing } from './begin-marking';
import { Aim } from './aim.svelte';
import type { BattleControls } from './battle-controls.svelte';
import type { Choice } from './intent';
import { moveRings } from './table-marks';
import type { Phrase } from '../../../src-core/geometry/phrase';

const MOST_LISTED = { door: 4, window: 2 };

function choicesOf({ session }: BattleControls, targets: ActionTarget[]): Choice[] {
  return targets.map(({ command, ...shown }) => ({ ...shown, take: () => session.run(command) }));
}

/** Asks only when there is something to ask. */
function choose(controls: BattleControls, title: Phrase, choices: Choice[]): void {
  if (choices.length === 1) choices[0]?.take();
  else controls.begin({ kind: 'choose', title, choices });
}

function explain(controls: BattleControls, title: Phrase | null): void {
  choose(controls, title ?? 'There is nobody to choose.', []);
}

export function beginShot(controls: BattleControls, figure: Figure, targetId?: string): void {
  const { battle } = controls;
  const target = targetId ?? likeliestTargetId(battle, figure);
  if (target === undefined) return explain(controls, 'There is nothing to shoot at.');
  const slot = bestSlot(battle, figure, target);
  if (slot === undefined) return explain(controls, `${figure.name} has no firearm.`);
  controls.begin({ kind: 'shoot', figureId: figure.id, shot: { slot, targetId: target } });
}

/** The waypoints already laid for a figure, which a charge takes over. */
function cornersLaid({ battle, intent }: BattleControls, figure: Figure): Point[] | undefined {
  if (intent?.kind === 'spot' && intent.ghostId === figure.id)
    return routedThrough(battle, figure, intent.course.corners);
  return intent?.kind === 'fight' && intent.figureId === figure.id ? intent.fight.corners : undefined;
}

export function beginFight(
  controls: BattleControls,
  figure: Figure,
  targetId?: string,
  corners = cornersLaid(controls, figure),
): void {
  const { battle } = controls;
  const target = targetId ?? fightTargets(battle, figure)[0]?.id;
  if (target === undefined) return explain(controls, 'There is nobody to fight.');
  const fight = { targetId: target, corners, attackerSlot: bestFightSlot(battle, figure, target) };
  controls.begin({ kind: 'fight', figureId: figure.id, action: fightAction(battle, figure), fight });
}

function beginMove(controls: BattleControls, figure: Figure): void {
  const { battle } = controls;
  if (!battle.mapped) return controls.session.run({ type: 'move', figureId: figure.id, waypoints: [] });
  const reach = groundInReach(battle, figure);
  controls.begin({
    kind: 'spot',
    title: `Move ${figure.name}`,
    ghostId: figure.id,
    radiusInches: 0,
    rings: reach.length > 0 ? [] : moveRings(battle, figure),
    reach,
    from: figure.position,
    at: null,
    course: STRAIGHT,
    aim: new Aim(),
    read: (at, course) =>
      readMove(battle, figure, waypointsTo(battle, figure, at, course), course.roof, chosenUnits()),
    command: (at, course) => ({
      type: 'move',
      figureId: figure.id,
      waypoints: waypointsTo(battle, figure, at, course),
      roof: course.roof,
    }),
  });
}

function beginThrow(controls: BattleControls, figure: Figure, arm: Arm): void {
  const [{ battle }, { slot, weapon }] = [controls, arm];
  const [title, test] = [
    `${figure.name} throws ${weapon.name}`,
    statTest(battle, figure, TESTED_STATS.throw, 1, [], { using: inUse(figure, arm) }),
  ];
  const command = { type: 'throw', figureId: figure.id, slot } as const;
  if (!battle.mapped) {
    const reach = `up to ${showLimit(weapon.longRangeInches)}`;
    return controls.begin({ kind: 'confirm', title: `${title}, ${reach}`, test, command });
  }
  const label = `Throw ${showLimit(weapon.longRangeInches)}`;
  controls.begin({
    kind: 'spot',
    title,
    test,
    ghostId: null,
    radiusInches: weapon.blastInches,
    rings: [{ pieceId: figure.id, inches: weapon.longRangeInches, label, tone: 'attack' }],
    from: figure.position,
    at: null,
    course: STRAIGHT,
    aim: new Aim(),
    read: (at, { roof }) => readThrow(battle, figure, weapon, landingAt(battle, at, roof), chosenUnits()),
    command: (at, { roof }) => ({ ...command, at, roof }),
  });
}

export function beginAction(controls: BattleControls, figure: Figure, kind: ActionKind): void {
  const { battle } = controls;
  const figureId = figure.id;
  const offer = (title: string, choices: Choice[]): void =>
    choices.length > 0
      ? choose(controls, title, choices)
      : explain(controls, whyNotOffered(battle, figure, kind));
  const confirm = (title: string, type: 'recover' | 'break-away'): void =>
    controls.begin({
      kind: 'confirm',
      title,
      test: statTest(battle, figure, TESTED_STATS[type]),
      command: { type, figureId },
    });

  switch (kind) {
    case 'move':
      return beginMove(controls, figure);
    case 'shoot':
      return beginShot(controls, figure);
    case 'charge':
    case 'scrap':
      return beginFight(controls, figure);
    case 'hide':
    case 'dismount':
      return controls.session.run({ type: kind, figureId });
    case 'recover':
      return confirm(`${figure.name} tries to recover`, kind);
    case 'break-away':
      return confirm(`${figure.name} tries to break away`, kind);
    case 'reload':
    case 'clear-jam':
      return offer('Which weapon?', choicesOf(controls, actionTargets(battle, figure, kind)));
    case 'throw':
      return offer(
        'Throw what?',
        armsToThrow(battle, figure).map((arm) => ({
          label: arm.weapon.name,
          objection: null,
          take: () => beginThrow(controls, figure, arm),
        })),
      );
    case 'mount':
      return offer('Which horse?', choicesOf(controls, actionTargets(battle, figure, kind)));
    case 'deputize':
      return offer('Deputize whom?', choicesOf(controls, actionTargets(battle, figure, kind)));
    case 'other':
      return controls.begin({ kind: 'other', figureId });
  }
}

export function beginSpecial(controls: BattleControls, sideId: string, cardId: string): void {
  const { battle, session } = controls;
  const card = specialCardOf(battle.rules, cardId);
  const [{ name }, aim] = [card, aimOf(card)];
  const command = { type: 'play-special', sideId, cardId } as const;
  if (aim === 'nothing' || (aim === 'spot' && !battle.mapped)) return session.run(command);
  if (aim === 'spot') return beginPlacing(controls, name, (at) => ({ ...command, at }));
  const choices = specialTargets(battle, sideId, cardId).map(({ label, play, objection }) => ({
    label,
    objection,
    pieceId: aim === 'enemy-side' ? undefined : play.targetId,
    take: (): void => session.run({ ...command, ...play }),
  }));
  choose(controls, choices.length > 0 ? `Play ${name} on…` : `There is nobody to play ${name} on.`, choices);
}

export function beginSnakeStrike(controls: BattleControls, chosenSnakeId?: string): void {
  const { battle } = controls;
  const snakes = liveSnakes(battle);
  const snakeId = chosenSnakeId ?? snakes[0]?.id;
  if (snakeId === undefined) return explain(controls, 'There is no rattlesnake. Add one first.');
  if (chosenSnakeId === undefined && snakes.length > 1) {
    const which = snakes.map(({ id }) => ({
      label: nameOf(battle, id),
      pieceId: id,
      objection: null,
      take: () => beginSnakeStrike(controls, id),
    }));
    return choose(controls, 'Which rattlesnake?', which);
  }
  const choices = choicesOf(controls, snakeStrikeTargets(battle, snakeId));
  choose(controls, `${nameOf(battle, snakeId)} strikes at…`, choices);
}

/** Lists the doors and windows nearest to whoever is picked or acting. */
export function beginDoors(controls: BattleControls): void {
  const { battle, actor, selectedId, session } = controls;
  const { table } = battle;
  const piece = findPiece(battle, selectedId ?? actor?.id ?? '');
  const spot = piece?.model.position ?? { x: table.widthInches / 2, y: table.heightInches / 2 };
  const doors = battle.mapped ? doorsNearestTo(table, spot) : [];
  const choices = Object.entries(MOST_LISTED).flatMap(([kind, most]) =>
    doors
      .filter((door) => door.kind === kind)
      .slice(0, most)
      .map(({ label, change }) => ({
        label,
        objection: null,
        take: () => session.run({ type: 'set-door', ...change }),
      })),
  );
  if (choices.length === 0) return explain(controls, 'The map has no doors or windows.');
  const title = `Doors and windows nearest ${piece ? nameOf(battle, piece.model.id) : 'the middle'}`;
  controls.begin({ kind: 'choose', title, choices });
}

export function beginOutOfTurn(controls: BattleControls): void {
  const choices = controls.battle.figures.filter(isStanding).map(({ id, name }) => ({
    label: name,
    pieceId: id,
    objection: null,
    take: (): void => controls.chooseActor(id),
  }));
  choose(controls, 'Who acts?', choices);
}
