import type { Battle, Figure } from '../games/skedaddle/state/battle-state';
import { killerOf } from '../games/skedaddle/state/pieces';
import { characterSchema } from '../games/skedaddle/state/character';
import type { Member, Warband } from '../games/skedaddle/state/warband';
import type { Campaign } from './campaign-state';
import type { Aftermath, AftermathStep, AsFought, Fighter, Party } from './chronicle';
import { areAllied, winningSides } from '../games/skedaddle/state/alliances';

export const STEP_NAMES: Record<AftermathStep, string> = {
  posses: 'Posses',
  fallen: 'The fallen',
  pay: 'Pay and loot',
  bounties: 'Bounties',
  advances: 'Advances',
  hiring: 'Hiring and gear',
};

/** These steps spend what the others award, so they wait for the pay-out. */
export function followsPayOut(step: AftermathStep): boolean {
  return step === 'advances' || step === 'hiring';
}

export function fighterOf(battle: Battle, figure: Figure): Fighter {
  const { id, memberId, firstSideId, sideId, status } = figure;
  const killer = status === 'dead' ? killerOf(battle, figure) : undefined;
  return {
    id,
    sheet: characterSchema.parse({ ...figure, weapons: figure.weapons.map(({ name }) => name) }),
    memberId,
    firstSideId,
    sideId,
    fell: status === 'dead',
    fled: status === 'fled',
    killerId: killer?.id ?? null,
    claimantSideId: killer?.sideId ?? null,
    fate: null,
    fateRoll: null,
  };
}

export function resultAsFought(battle: Battle): AsFought['result'] {
  const allyIds = winningSides(battle).map(({ id }) => id);
  return (
    battle.result && { winnerSideId: battle.result.winnerSideId, ...(allyIds.length > 1 && { allyIds }) }
  );
}

export function asFoughtOf(battle: Battle, fighters: readonly Fighter[]): AsFought {
  return {
    result: resultAsFought(battle),
    fighters: Object.fromEntries(
      fighters.map(({ id, memberId, sideId, fell, fled, killerId }) => [
        id,
        { memberId, sideId, fell, fled, killerId },
      ]),
    ),
  };
}

/** A battle that is not over counts as a draw. The winner's allies win too. */
export function outcomeIn(battle: Battle, sideId: string): Party['outcome'] {
  if (!battle.result?.winnerSideId) return 'drew';
  return areAllied(battle, battle.result.winnerSideId, sideId) ? 'won' : 'lost';
}

/** Takes all that it needs from the battle, so that it still stands if the battle is deleted. */
export function freshAftermath(battleId: string, battle: Battle): Aftermath {
  const fighters = battle.figures.map((figure) => fighterOf(battle, figure));
  return {
    battleId,
    title: battle.title,
    step: 'posses',
    status: 'open',
    sides: battle.sides.map(({ id, name, allegiance, warbandId, allianceId }, index) => ({
      id,
      name,
      allegiance,
      // A warband that fought itself is paid once.
      warbandId: battle.sides.findIndex((side) => side.warbandId === warbandId) === index ? warbandId : null,
      ...(allianceId && { allianceId }),
      outcome: outcomeIn(battle, id),
      loot: null,
    })),
    fighters,
    amounts: {},
    asFought: asFoughtOf(battle, fighters),
  };
}

export function findAftermath({ chronicle }: Campaign, battleId: string): Aftermath | undefined {
  return chronicle.aftermaths.find((aftermath) => aftermath.battleId === battleId);
}

/** The title of a battle whose injuries and pay have yet to reach this warband. */
export function unpaidBattleOf(
  campaign: Campaign,
  warbandId: string,
  lastPlayed: { id: string; battle: Battle } | null,
): string | undefined {
  const isUnopened = lastPlayed?.battle.result && !findAftermath(campaign, lastPlayed.id);
  const unpaid = [
    ...campaign.chronicle.aftermaths.filter(({ status }) => status === 'open'),
    ...(isUnopened ? [lastPlayed.battle] : []),
  ];
  return unpaid.find(({ sides }) => sides.some((side) => side.warbandId === warbandId))?.title;
}

export interface Posse {
  side: Party;
  warband: Warband;
  /** Those who stand for a member. A turncoat comes home. */
  fighters: { fighter: Fighter; member: Member }[];
}

export function fightersOf({ fighters }: Aftermath, side: Party): Fighter[] {
  return fighters.filter(({ firstSideId }) => firstSideId === side.id);
}

/** The sides that are linked to a warband. The others take nothing away. */
export function possesOf({ warbands }: Campaign, aftermath: Aftermath): Posse[] {
  return aftermath.sides.flatMap((side) => {
    const warband = warbands.find(({ id }) => id === side.warbandId);
    if (!warband) return [];
    const fighters = fightersOf(aftermath, side).flatMap((fighter) => {
      const member = warband.members.find(({ id }) => id === fighter.memberId);
      return member ? [{ fighter, member }] : [];
    });
    return [{ side, warband, fighters }];
  });
}

export function awaitingFate(campaign: Campaign, aftermath: Aftermath): Fighter[] {
  return possesOf(campaign, aftermath)
    .flatMap(({ fighters }) => fighters.map(({ fighter }) => fighter))
    .filter(({ fell, fate }) => fell && !fate);
}

export function awaitingLoot(campaign: Campaign, aftermath: Aftermath): Party[] {
  return possesOf(campaign, aftermath)
    .map(({ side }) => side)
    .filter(({ loot }) => !loot);
}

export function victimsOf({ fighters }: Aftermath, killer: Fighter): string[] {
  return fighters.filter(({ killerId }) => killerId === killer.id).map(({ sheet }) => sheet.name);
}

export function killsOf(aftermath: Aftermath, side: Party): number {
  return aftermath.fighters
    .filter(({ sideId }) => sideId === side.id)
    .flatMap((fighter) => victimsOf(aftermath, fighter)).length;
}
