import { produce } from 'immer';
import type { Referee } from '../engine/game';
import type { Battle } from '../games/skedaddle/state/battle-state';
import { signed } from '../words';
import { asFoughtOf, fighterOf, outcomeIn, possesOf, resultAsFought } from './aftermath';
import { droppingOutdatedAmounts, experienceOf, wageOf } from './aftermath-awards';
import type { Campaign } from './campaign-state';
import { openCareer } from './careers';
import type { Aftermath, AsFought, Fighter, Party } from './chronicle';
import { enter } from './ledger';
import { allianceOf, alliancesOf, enemySidesOf } from '../games/skedaddle/state/alliances';

/** The other sides follow, so that there is always one winning alliance or a draw between several. */
export function setOutcome({ sides }: Aftermath, side: Party, outcome: Party['outcome']): void {
  const [allies, others] = [allianceOf({ sides }, side.id), enemySidesOf({ sides }, side.id)];
  const unbeaten = others.filter((other) => other.outcome !== 'lost');
  const rivals = unbeaten.length > 0 ? unbeaten : others;
  const leaders = { won: allies, drew: [...allies, ...rivals], lost: rivals }[outcome];
  const best = alliancesOf(leaders).length === 1 ? 'won' : 'drew';
  for (const party of sides) party.outcome = leaders.includes(party) ? best : 'lost';
}

function isSame(first: unknown, second: unknown): boolean {
  return JSON.stringify(first) === JSON.stringify(second);
}

/** A battle gives an id out again once an arrival is undone. */
function isSameFigure(old: Fighter, latest: Fighter): boolean {
  const isAlike = old.sheet.name === latest.sheet.name || old.sheet.type === latest.sheet.type;
  return old.id === latest.id && old.firstSideId === latest.firstSideId && isAlike;
}

function followFighter(old: Fighter | undefined, latest: Fighter, was: AsFought, is: AsFought): Fighter {
  if (!old) return latest;
  if (isSame(was.fighters[old.id], is.fighters[old.id])) return old;
  const { sideId, fell, fled, killerId, claimantSideId } = latest;
  const fate = fell ? {} : { fate: null, fateRoll: null };
  return Object.assign(old, { sideId, fell, fled, killerId, claimantSideId, ...fate });
}

function takeOutcomes({ sides }: Aftermath, battle: Battle): void {
  for (const side of sides) {
    side.outcome = outcomeIn(battle, side.id);
    const allianceId = battle.sides.find(({ id }) => id === side.id)?.allianceId;
    if (allianceId) side.allianceId = allianceId;
    else delete side.allianceId;
  }
}

/** Until the pay-out, takes in what has changed in the battle. Rolls and corrections of all else stand. */
export function followBattle(campaign: Campaign, aftermath: Aftermath, battle: Battle): void {
  const was = aftermath.asFought;
  if (aftermath.status !== 'open' || !was) return;
  const fighters = battle.figures.map((figure) => fighterOf(battle, figure));
  const is = asFoughtOf(battle, fighters);
  if (isSame(was, is)) return;
  droppingOutdatedAmounts(campaign, aftermath, () => {
    if (!isSame(was.result, is.result)) takeOutcomes(aftermath, battle);
    aftermath.fighters = fighters.map((latest) =>
      followFighter(
        aftermath.fighters.find((old) => isSameFigure(old, latest)),
        latest,
        was,
        is,
      ),
    );
  });
  aftermath.asFought = is;
}

/** The aftermath as its next order will find it. Following is no step of its own, or Undo could never get past it. */
export function upToDate(campaign: Campaign, aftermath: Aftermath, battle: Battle | undefined): Aftermath {
  return battle ? produce(aftermath, (draft) => followBattle(campaign, draft, battle)) : aftermath;
}

/** Whether the battle has another result, which was not followed: the old one is paid, or may be a correction. */
export function hasOtherResult({ asFought, sides }: Aftermath, battle: Battle): boolean {
  if (!battle.result || isSame(asFought?.result, resultAsFought(battle))) return false;
  return sides.some(({ id, outcome }) => outcome !== outcomeIn(battle, id));
}

/** Puts the wages and the experience right by the difference, since they may have been spent. */
function correctPayOut(campaign: Campaign, aftermath: Aftermath, change: () => void): void {
  const paid = possesOf(campaign, aftermath).map(({ side, warband, fighters }) => ({
    side,
    warband,
    outcome: side.outcome,
    wage: wageOf(campaign, aftermath, side),
    earners: fighters.map((one) => ({
      ...one,
      earned: experienceOf(campaign, aftermath, one.fighter).amount,
    })),
  }));
  change();
  for (const { side, warband, outcome, wage, earners } of paid) {
    const due = wageOf(campaign, aftermath, side);
    enter(
      campaign,
      warband,
      due.amount - wage.amount,
      `${due.reason}, in place of: ${wage.reason}`,
      aftermath.battleId,
    );
    for (const { fighter, member, earned } of earners) {
      const more = experienceOf(campaign, aftermath, fighter).amount - earned;
      if (more === 0 && outcome === side.outcome) continue;
      const career = openCareer(campaign, member);
      career.experience = Math.max(0, career.experience + more);
      const experience = more === 0 ? '' : `, ${signed(more)} experience`;
      career.history.push(`${aftermath.title}: ${side.outcome} after all${experience}.`);
    }
  }
}

export function takeResult(campaign: Campaign, aftermath: Aftermath, battle: Battle, referee: Referee): void {
  if (!hasOtherResult(aftermath, battle)) referee.refuse(`${aftermath.title} has no other result.`);
  const change = (): void =>
    droppingOutdatedAmounts(campaign, aftermath, () => takeOutcomes(aftermath, battle));
  if (aftermath.status === 'open') change();
  else correctPayOut(campaign, aftermath, change);
  aftermath.asFought = asFoughtOf(battle, aftermath.fighters);
  followBattle(campaign, aftermath, battle);
  referee.tell(`Take the new result of ${aftermath.title}.`);
}
