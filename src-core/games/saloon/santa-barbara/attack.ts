import { rollFaces } from '../../../engine/chance';
import { COMMON_DICE } from '../../../engine/dice';
import { rulesOf } from '../../../engine/drafts';
import type { DiceRequest, Referee } from '../../../engine/game';
import { type Modifier, total } from '../../../engine/modifiers';
import { percent, signed } from '../../../words';
import { coverName, coverOf, damageCover } from './cover';
import { type Fighter, type GangMatch, playerOf } from './state';
import { attacksNow, shotAt, type Stance, stanceOf } from './odds';
import { byId } from './rule-set';
import { modifiers } from './sheet';
import { sendToWaitlist } from './waitlist';
import { sum } from './words';

/** One turn holds everyone's rolls, and only people are asked for real dice. */
function rollFor(match: GangMatch, roller: Fighter, referee: Referee, request: DiceRequest): number[] {
  return playerOf(match, roller).computer
    ? rollFaces(match.chance, request.sides, request.count)
    : referee.roll(request);
}

/** Nobody owns a D7, so this says how to do without. */
function howToRoll(sides: number): string {
  const die = COMMON_DICE.find((real) => real >= sides);
  return die && die !== sides ? ` For a D${sides}, roll a D${die} until it shows ${sides} or less.` : '';
}

function rollDamage(
  match: GangMatch,
  shooter: Fighter,
  victim: string,
  extras: Modifier[],
  referee: Referee,
): number {
  const rules = rulesOf(match);
  const weapon = byId(rules.weapons, shooter.sheet.weapon);
  const sides = weapon.mostDamage - weapon.leastDamage + 1;
  const parts = [
    { reason: weapon.name, amount: weapon.leastDamage - 1 },
    ...modifiers(rules, shooter.sheet, 'damage'),
    ...extras,
  ];
  const [face = 1] = rollFor(match, shooter, referee, {
    sides,
    count: 1,
    purpose: `${shooter.sheet.name} rolls damage to ${victim}`,
    working: `Damage is the roll ${signed(total(parts))}.${howToRoll(sides)}`,
  });
  const damage = Math.max(0, face + total(parts));
  referee.record({
    type: 'rolled',
    text: `${damage} damage to ${victim}.`,
    sides,
    faces: [face],
    working: `D${sides} rolled ${sum(face, parts)}`,
  });
  return damage;
}

function rollToHit(
  match: GangMatch,
  shooter: Fighter,
  target: Fighter,
  stance: Stance,
  referee: Referee,
): boolean {
  const sides = rulesOf(match).settings.dieSides.value;
  const { hit, evasion, chance } = shotAt(match, shooter, target, stance);
  const [name, targetName] = [shooter.sheet.name, target.sheet.name];
  const [hitFace = 1] = rollFor(match, shooter, referee, {
    sides,
    count: 1,
    purpose: `${name} rolls to hit ${targetName}`,
    working: `Hit ${signed(total(hit))} against Evasion ${signed(total(evasion))}: ${percent(chance)}`,
  });
  const hitTotal = hitFace + total(hit);
  const [evasionFace = 1] = rollFor(match, target, referee, {
    sides,
    count: 1,
    purpose: `${targetName} rolls to evade ${name}`,
    working: `Evasion ${signed(total(evasion))} against a Hit of ${hitTotal}`,
  });
  const evasionTotal = evasionFace + total(evasion);
  const hits = hitTotal > evasionTotal;
  referee.record({
    type: 'rolled',
    text: `Hit ${hitTotal} against Evasion ${evasionTotal}: ${hits ? 'a hit' : 'a miss'}.`,
    sides,
    faces: [hitFace, evasionFace],
    working: `Hit rolled ${sum(hitFace, hit)}; Evasion rolled ${sum(evasionFace, evasion)}; ${percent(chance)} to hit`,
  });
  return hits;
}

/** Says whether the wound kills. */
function wound(match: GangMatch, shooter: Fighter, target: Fighter, referee: Referee): boolean {
  const { name } = target.sheet;
  const armour = modifiers(rulesOf(match), target.sheet, 'armour').map((part) => ({
    ...part,
    amount: -part.amount,
  }));
  const damage = rollDamage(match, shooter, name, armour, referee);
  const between = { actorId: String(shooter.playerId), targetId: String(target.playerId) };
  if (damage < target.health) {
    target.health -= damage;
    referee.tell(`${name} has ${target.health} Health left.`, { kind: 'hit', ...between });
    return false;
  }
  match.kills[shooter.gang]++;
  playerOf(match, shooter).kills++;
  playerOf(match, target).deaths++;
  referee.tell(`${name} is killed, and goes to the waitlist.`, { kind: 'hit', ...between });
  sendToWaitlist(match, target);
  return true;
}

function strikeCover(match: GangMatch, shooter: Fighter, target: Fighter, referee: Referee): void {
  const cover = coverOf(match, target);
  if (!cover) return;
  const extras = modifiers(rulesOf(match), shooter.sheet, 'coverDamage').map((part) => ({
    ...part,
    reason: 'against cover',
  }));
  const damage = rollDamage(match, shooter, `the ${coverName(match, cover)}`, extras, referee);
  damageCover(match, target, cover, damage, referee);
}

const VERBS: Record<Stance, string> = {
  plain: 'shoots at',
  aimed: 'takes an aimed shot at',
  running: 'runs and guns at',
};

export function attack(
  match: GangMatch,
  shooter: Fighter,
  target: Fighter,
  action: 'shoot' | 'run',
  referee: Referee,
): void {
  if (action === 'run') {
    shooter.coverId = null;
    shooter.running = true;
  }
  const attacks = attacksNow(match, shooter);
  for (let fired = 0; fired < attacks; fired++) {
    const stance = stanceOf(shooter, target, action);
    if (stance === 'aimed') shooter.aimingAt = null;
    shooter.loaded--;
    referee.tell(
      `${shooter.sheet.name} ${fired > 0 ? 'fires again at' : VERBS[stance]} ${target.sheet.name}.`,
      {
        kind: 'shot',
        actorId: String(shooter.playerId),
        targetId: String(target.playerId),
      },
    );
    if (!rollToHit(match, shooter, target, stance, referee)) strikeCover(match, shooter, target, referee);
    else if (wound(match, shooter, target, referee)) return;
  }
}
