import type { Referee } from '../../../engine/game';
import type { Modifier } from '../../../engine/modifiers';
import { takeAction } from './take-action';
import type { Battle, Figure } from '../state/battle-state';
import { oddsOfPasses } from '../rules/dice-test';
import { type RangeBand, type Reading, survey, type Survey, whyTooFar } from '../rules/measuring';
import { isOnTable, isStanding, nameOf, type Piece, pieceOf, riderOf } from '../state/pieces';
import type { Weapon } from '../state/rule-set';
import { verdictWords } from '../rules/sight-words';
import { rollStatTest, type StatTest, statTest } from '../rules/stat-tests';
import { type Arm, armAt, spendShot, whyNotReady } from '../state/weapons';
import { type HarmOdds, oddsOfHarm, takeHits } from '../rules/wounds';
import { mention, mentionPiece, tell } from '../events/tell';
import { asDistance, asLimit, phrase, type Phrase } from '../../../geometry/phrase';
import { announce } from '../rules/announce';
import { learnFromShot } from '../rules/asking-players';
import { foreseenInfluences } from '../rules/foresight';
import { abilityLevel } from '../rules/influences';
import { type Clash, inUse, type Occasion } from '../rules/occasion';
import { areEnemies, friendlySideWords } from '../state/alliances';

export interface Shot {
  slot: number;
  targetId: string;
  reading?: Reading;
}

export interface ShotPlan extends Survey {
  arm: Arm;
  band: RangeBand;
  test: StatTest;
  odds: HarmOdds;
  objections: Phrase[];
}

function bandAt(battle: Battle, weapon: Weapon, inches: number | null): RangeBand {
  if (inches === null) return 'short';
  if (inches <= battle.rules.settings.pointBlankInches.value) return 'point-blank';
  return inches <= weapon.shortRangeInches ? 'short' : 'long';
}

function shotModifiers(
  battle: Battle,
  shooter: Figure,
  target: Piece,
  band: RangeBand,
  cover: Survey['cover'],
): Modifier[] {
  const { settings } = battle.rules;
  const jolted = shooter.horseId !== null && abilityLevel(battle, shooter, 'shoots-mounted') === 0;
  const candidates = [
    [band === 'point-blank', 'point blank', settings.pointBlankModifier],
    [band === 'long', 'long range', settings.longRangeModifier],
    [cover === 'soft', 'soft cover', settings.softCoverModifier],
    [cover === 'hard', 'hard cover', settings.hardCoverModifier],
    [jolted, 'mounted', settings.mountedShooterModifier],
    [shooter.wounds > 0, 'wounded', settings.woundedShooterModifier],
    [target.kind === 'snake', 'rattlesnake', settings.snakeTargetModifier],
  ] as const;
  return candidates
    .filter(([applies]) => applies)
    .map(([, reason, { value }]) => ({ reason, amount: value }));
}

function whyNotTarget(
  battle: Battle,
  shooter: Figure,
  target: Piece,
  { inches, cover, sight }: Survey,
  band: RangeBand,
): Phrase | null {
  const name = nameOf(battle, target.model.id);
  if (cover === 'blocked')
    return `${shooter.name} cannot see ${name}${sight?.cover === 'blocked' ? `: ${verdictWords(sight)}` : ''}.`;
  const figure = target.kind === 'figure' ? target.model : riderOf(battle, target.model);
  if (figure && !areEnemies(battle, figure, shooter))
    return `${name} is on ${friendlySideWords(shooter, figure)}.`;
  const { hiddenBeyondInches, pointBlankInches } = battle.rules.settings;
  const limit = hiddenBeyondInches.value;
  const atMostInches = inches ?? (band === 'point-blank' ? pointBlankInches.value : Infinity);
  if (!figure?.hidden || atMostInches <= limit) return null;
  const where = inches === null ? '' : phrase`, ${asDistance(inches)} away,`;
  return phrase`${name} is hidden${where} and cannot be shot from beyond ${asLimit(limit)}.`;
}

function shotAt(shooter: Figure, arm: Arm, target: Piece): Occasion {
  const other = target.kind === 'figure' ? target.model : undefined;
  return { moment: 'shoots', subject: shooter, other, using: inUse(shooter, arm), stat: 'marksmanship' };
}

type Aim = Omit<ShotPlan, 'odds'>;

/** All that the shot itself needs. */
function takeAim(
  battle: Battle,
  shooter: Figure,
  { slot, targetId, reading }: Shot,
  seen: Survey,
): [Aim, Clash] {
  const arm = armAt(battle.rules, shooter, slot, 'firearm');
  const target = pieceOf(battle, targetId);
  const band = reading?.band ?? bandAt(battle, arm.weapon, seen.inches);
  const modifiers = shotModifiers(battle, shooter, target, band, seen.cover);
  const occasion = shotAt(shooter, arm, target);
  const clash = {
    other: occasion.other,
    using: occasion.using,
    influences: foreseenInfluences(battle, occasion),
  };
  const test = statTest(battle, shooter, 'marksmanship', arm.weapon.dice, modifiers, clash);
  const reach = { of: `the ${arm.weapon.name}`, inches: arm.weapon.longRangeInches };
  const objections = [
    whyNotReady(shooter, arm),
    reading?.band ? null : whyTooFar(battle, targetId, seen.inches, reach),
    whyNotTarget(battle, shooter, target, seen, band),
  ].filter((objection) => objection !== null);
  return [{ inches: seen.inches, cover: seen.cover, sight: seen.sight, arm, band, test, objections }, clash];
}

/** Pass `seen` to try several guns on one survey. */
export function planShot(
  battle: Battle,
  shooter: Figure,
  shot: Shot,
  seen = survey(battle, shooter.id, shot.targetId, shot.reading),
): ShotPlan {
  const [aim, clash] = takeAim(battle, shooter, shot, seen);
  return {
    odds: oddsOfHarm(battle, shot.targetId, oddsOfPasses(aim.test), { ...clash, other: shooter }),
    ...aim,
  };
}

/** The weapon sets the number of dice, and each that passes is a hit. */
export function fire(
  battle: Battle,
  referee: Referee,
  shooter: Figure,
  targetId: string,
  { arm, test }: Aim,
): void {
  const [target, mentioned] = [pieceOf(battle, targetId), mentionPiece(battle, targetId)];
  const occasion = { influences: [], ...shotAt(shooter, arm, target) };
  const { other, using, influences } = occasion;
  const wasJammed = arm.carried.jammed;
  announce(battle, referee, occasion);
  if (!isStanding(shooter) || !isOnTable(target) || arm.carried.jammed !== wasJammed) return;
  spendShot(arm);
  const { passes: hits, faces } = rollStatTest(battle, referee, shooter, test, { other, using, influences });
  shooter.hidden = false;
  tell(
    referee,
    hits > 0 ? { kind: 'hit', target: mentioned, hits } : { kind: 'missed', actor: mention(shooter) },
  );
  if (hits > 0)
    takeHits(battle, referee, targetId, { hits, dice: faces.length, attacker: shooter, using, influences });
}

export function shoot(battle: Battle, referee: Referee, shooter: Figure, shot: Shot): void {
  const mentioned = mentionPiece(battle, shot.targetId);
  const target = mentioned.name;
  if (!isOnTable(pieceOf(battle, shot.targetId))) referee.refuse(`${target} is not on the table.`);
  if (shot.targetId === shooter.id) referee.refuse(`${target} needs another target.`);
  const [plan] = takeAim(battle, shooter, shot, survey(battle, shooter.id, shot.targetId, shot.reading));
  if (!battle.mapped) learnFromShot(referee, shooter.id, shot.targetId, shot.reading);
  takeAction(battle, referee, shooter, {
    kind: 'shoot',
    target: mentioned,
    weapon: plan.arm.weapon.name,
    objections: plan.objections,
    resolve: () => fire(battle, referee, shooter, shot.targetId, plan),
  });
}
