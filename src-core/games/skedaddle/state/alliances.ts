/** A side of a battle, a plan or an aftermath. */
interface Party {
  id: string;
  allianceId?: string;
}

export interface Sides<Side extends Party = Party> {
  sides: readonly Side[];
}

/** A side is its own friend. That allies count as friends in every rule is a house rule. */
export function areAllied({ sides }: Sides, oneSideId: string, otherSideId: string): boolean {
  if (oneSideId === otherSideId) return true;
  const allianceId = sides.find(({ id }) => id === oneSideId)?.allianceId;
  return allianceId !== undefined && sides.find(({ id }) => id === otherSideId)?.allianceId === allianceId;
}

/** Of two figures, or anything else that has a side. */
export function areEnemies(battle: Sides, one: { sideId: string }, other: { sideId: string }): boolean {
  return !areAllied(battle, one.sideId, other.sideId);
}

type Named = { name: string; sideId: string };

/** Ends the refusal of an attack on a friend: "Deputy’s own side". */
export function friendlySideWords(attacker: Named, friend: Named): string {
  return attacker.sideId === friend.sideId
    ? `${attacker.name}’s own side`
    : `a side allied to ${attacker.name}’s`;
}

/** The side and its allies, in the battle's order. */
export function allianceOf<Side extends Party>(battle: Sides<Side>, sideId: string): Side[] {
  return battle.sides.filter(({ id }) => areAllied(battle, id, sideId));
}

export function enemySidesOf<Side extends Party>(battle: Sides<Side>, sideId: string): Side[] {
  return battle.sides.filter(({ id }) => !areAllied(battle, id, sideId));
}

/** The sides in groups that win or lose together. A side with no ally is a group of one. */
export function alliancesOf<Side extends Party>(sides: readonly Side[]): Side[][] {
  const groups: Side[][] = [];
  for (const side of sides) {
    const { allianceId } = side;
    const allies = allianceId !== undefined && groups.find(([first]) => first?.allianceId === allianceId);
    if (allies) allies.push(side);
    else groups.push([side]);
  }
  return groups;
}

/** `result.winnerSideId` names one side of the winning alliance. These are all of them. */
export function winningSides<Side extends Party>(
  battle: Sides<Side> & { result: { winnerSideId: string | null } | null },
): Side[] {
  const winnerSideId = battle.result?.winnerSideId;
  return winnerSideId ? allianceOf(battle, winnerSideId) : [];
}

export const NO_ENEMY = 'The sides cannot all be allies: somebody must be the enemy.';
