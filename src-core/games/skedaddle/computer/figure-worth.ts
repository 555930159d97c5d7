import { distanceBetween } from '../../../geometry/point';
import { clamp, sumOf } from '../../../numbers';
import { moveInchesOf } from '../actions/movement';
import { bestFreeShot } from '../effects/free-shot';
import { oddsOfPasses, oddsOfPassing } from '../rules/dice-test';
import { abilityLevel } from '../rules/influences';
import { inchesBetween } from '../rules/measuring';
import { isInCloseCombat } from '../rules/melees';
import { inUse } from '../rules/occasion';
import { snakesInReach } from '../rules/rattlesnakes';
import { statTest } from '../rules/stat-tests';
import { woundsToKill } from '../rules/wounds';
import type { Animal, Battle, Figure } from '../state/battle-state';
import type { Stat } from '../state/character';
import { enemiesOf, isDown, isStanding, looseHorses, sideOf } from '../state/pieces';
import { armsOf, isReady } from '../state/weapons';
import { mustTestToSkedaddle } from '../turn/skedaddling';
import { trialWeights } from './trial-weights';

/** With no map, a figure is taken to be in the thick of it. */
function inchesToEnemy(battle: Battle, figure: Figure): number {
  if (!battle.mapped) return trialWeights().figure.hotInches;
  return Math.min(
    ...enemiesOf(battle, figure).map(({ position }) => distanceBetween(position, figure.position)),
  );
}

function lifeOf(battle: Battle, figure: Figure): number {
  const { lastBreath } = trialWeights().figure;
  const woundsLeft = Math.max(1, woundsToKill(battle, { kind: 'figure', model: figure }) - figure.wounds);
  return lastBreath + ((1 - lastBreath) * woundsLeft) / battle.rules.settings.woundsToKill.value;
}

/** The hits that its best gun can expect, in the open and at short range. */
function firepowerOf(battle: Battle, figure: Figure): number {
  const hits = armsOf(battle.rules, figure, 'firearm').map((arm) => {
    const test = statTest(battle, figure, 'marksmanship', arm.weapon.dice, [], { using: inUse(figure, arm) });
    const expected = oddsOfPasses(test).reduce((total, odds, passes) => total + odds * passes, 0);
    return expected * (isReady(arm) ? 1 : trialWeights().figure.unreadyShare);
  });
  return Math.max(0, ...hits);
}

/** In lives. With no map, it is taken to have an ordinary shot. */
function bestShotWorth(battle: Battle, figure: Figure): number {
  const { lastBreath, hit } = trialWeights().figure;
  if (!battle.mapped) return hit * firepowerOf(battle, figure);
  const reach = Math.max(
    0,
    ...armsOf(battle.rules, figure, 'firearm').map(({ weapon }) => weapon.longRangeInches),
  );
  const wound = (1 - lastBreath) / battle.rules.settings.woundsToKill.value;
  const worths = enemiesOf(battle, figure).map((enemy) => {
    const shot = inchesBetween(battle, figure.id, enemy.id) <= reach && bestFreeShot(battle, figure, enemy);
    return shot ? (shot.odds.wound - shot.odds.kill) * wound + shot.odds.kill * lifeOf(battle, enemy) : 0;
  });
  return Math.max(0, ...worths);
}

function freeActionsWorth(battle: Battle, figure: Figure): number {
  if (figure.freeActions.length === 0 || figure.shocked) return 0;
  const shot = figure.freeActions.some((action) => action !== 'move') ? bestShotWorth(battle, figure) : 0;
  const move = isInCloseCombat(battle, figure) ? 0 : trialWeights().figure.freeMove;
  return sumOf(figure.freeActions, (action) => ({ shoot: shot, move, any: Math.max(shot, move) })[action]);
}

function hasHorseAtHand(battle: Battle, figure: Figure): boolean {
  if (figure.horseId !== null) return true;
  const { mountRangeInches, horseLengthInches } = battle.rules.settings;
  // From centres, since the gap to an oval is slow to measure.
  const reach = mountRangeInches.value + (horseLengthInches.value + figure.baseInches) / 2;
  const isNear = ({ position }: Animal): boolean => distanceBetween(position, figure.position) <= reach;
  return battle.mapped && looseHorses(battle).some(isNear);
}

/** What a figure is worth to its side, in lives. Its odds come from the rules, so whatever bears on them counts. */
export function figureWorth(battle: Battle, figure: Figure): number {
  if (isDown(figure)) return 0;
  if (!isStanding(figure)) return 1;
  const weights = trialWeights().figure;
  const odds = (stat: Stat): number => oddsOfPassing(statTest(battle, figure, stat));
  const [inches, move, guts] = [inchesToEnemy(battle, figure), moveInchesOf(battle, figure), odds('guts')];
  const heat = clamp(
    (weights.coldInches - inches) / (weights.coldInches - weights.hotInches),
    weights.leastHeat,
    1,
  );
  const closeness = isInCloseCombat(battle, figure) ? 1 : inches <= move + figure.baseInches ? 0.5 : 0;
  // Half of each test's weight is taken off, so that a character of even odds is worth its life and its gun.
  const fighting =
    weights.hit * firepowerOf(battle, figure) +
    weights.dodge * (odds('agility') - 0.5) +
    weights.guts * (guts - 0.5) +
    weights.hidden * Number(figure.hidden) +
    weights.order * abilityLevel(battle, figure, 'command');
  return (
    lifeOf(battle, figure) +
    heat * fighting +
    (closeness && closeness * weights.scrap * (odds('scrap') - 0.5)) +
    (mustTestToSkedaddle(battle, sideOf(battle, figure.sideId)) ? weights.wavering * (guts - 1) : 0) +
    weights.inchOfMove * (move - battle.rules.settings.usualMoveInches.value) +
    weights.horse * Number(hasHorseAtHand(battle, figure)) +
    freeActionsWorth(battle, figure) -
    weights.shock * Number(figure.shocked) -
    weights.snake * snakesInReach(battle, figure).length
  );
}
