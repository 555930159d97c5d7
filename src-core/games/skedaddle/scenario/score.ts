import { counted, listed, signed } from '../../../words';
import { contains } from '../../../geometry/polygon';
import { sumOf } from '../../../numbers';
import type { Battle, Figure, Side } from '../state/battle-state';
import { countsAsLawman } from '../actions/deputize';
import { inchesToSpot } from '../rules/measuring';
import { isDown, isLost, isStanding, killerOf, posseOf } from '../state/pieces';
import { belongsTo, piecesFor } from './marker-links';
import {
  canScore,
  type Objective,
  type ObjectiveOf,
  roleOf,
  type ScenarioInPlay,
} from '../state/scenario-state';
import { isWrecked, outlineOf, type TerrainPiece } from '../../../table/terrain';
import { plainTitleOf } from '../../../table/terrain-naming';
import { allianceOf, alliancesOf, areAllied, areEnemies } from '../state/alliances';
import { shown } from '../../../engine/seats';

interface ScoreLine {
  points: number;
  /** "3 Lawmen standing × 2". */
  working: string;
  /** Who or what was counted. */
  names: string[];
}

export interface SideScore {
  side: Side;
  total: number;
  lines: ScoreLine[];
}

/** The side with the only figures there that are fit to hold it: of several allies, the first. With no map, nobody until the players say. */
export function measuredHolderId(
  battle: Battle,
  hold: ObjectiveOf<'hold'>,
  piece: TerrainPiece,
): string | null {
  if (!battle.mapped) return null;
  const outline = outlineOf(piece);
  const isThere = ({ id, position }: Figure): boolean =>
    piece.kind === 'building'
      ? contains(outline, position)
      : inchesToSpot(battle, id, piece.centre) <= hold.withinInches;
  const present = battle.figures.filter((figure) => isStanding(figure) && !figure.shocked && isThere(figure));
  const [first] = present;
  return first && !present.some((figure) => areEnemies(battle, first, figure)) ? first.sideId : null;
}

function holderIdOf(battle: Battle, hold: ObjectiveOf<'hold'>, piece: TerrainPiece): string | null {
  const claim = battle.scenario?.claims[piece.id];
  return claim === undefined ? measuredHolderId(battle, hold, piece) : claim;
}

export function heldBy(battle: Battle, hold: ObjectiveOf<'hold'>, sideId: string): TerrainPiece[] {
  return piecesFor(battle, hold).filter((piece) => holderIdOf(battle, hold, piece) === sideId);
}

function line(counting: readonly { name: string }[], what: string, each: number): ScoreLine[] {
  if (counting.length === 0 || each === 0) return [];
  const working = counting.length > 1 || each > 1 ? `${what} × ${each}` : what;
  return [{ points: counting.length * each, working, names: counting.map(({ name }) => name) }];
}

/** House rule: what is no one side's doing, such as a building left standing, counts once for an alliance. */
function scoresForAlliance(battle: Battle, sideId: string): boolean {
  return allianceOf(battle, sideId)[0]?.id === sideId;
}

function lootLines(
  battle: Battle,
  play: ScenarioInPlay,
  loot: ObjectiveOf<'loot'>,
  sideId: string,
): ScoreLine[] {
  if (!canScore(battle, play, loot, sideId)) {
    const lying = scoresForAlliance(battle, sideId) ? piecesFor(battle, loot) : [];
    return line(lying, `${lying.length} loot guarded`, loot.pointsGuarded);
  }
  const carriedBy = (status: Figure['status']): TerrainPiece[] =>
    play.carried
      .filter(({ figureId }) =>
        posseOf(battle, sideId).some((own) => own.id === figureId && own.status === status),
      )
      .map(({ piece }) => piece)
      .filter((piece) => belongsTo(battle, loot, piece));
  const [off, inHand] = [carriedBy('away'), carriedBy('standing')];
  return [
    ...line(off, `${off.length} loot carried off`, loot.points),
    ...line(inHand, `${inHand.length} loot in hand`, loot.pointsInHand),
  ];
}

function wreckLines(battle: Battle, wreck: ObjectiveOf<'wreck'>, isWrecker: boolean): ScoreLine[] {
  const buildings = piecesFor(battle, wreck)
    .filter((piece) => isWrecked(piece) === isWrecker)
    .map((piece) => ({ name: plainTitleOf(piece) }));
  const what = `${listed(buildings.map(({ name }) => name))} ${isWrecker ? 'wrecked' : 'standing'}`;
  return line(buildings, what, isWrecker ? wreck.points : wreck.pointsSaved);
}

export function isNamed({ namedIds }: ScenarioInPlay, { id }: Figure): boolean {
  return Object.values(namedIds).includes(id);
}

/** A kill belongs to the killer's side. Any other loss counts for all of the figure's enemies. */
function takenDownBy(battle: Battle, sideId: string): Figure[] {
  const isFirstAlly = scoresForAlliance(battle, sideId);
  const claimants = new Map<string, Figure[]>();
  for (const killer of battle.figures)
    for (const id of killer.kills) claimants.set(id, [...(claimants.get(id) ?? []), killer]);
  return battle.figures.filter((figure) => {
    if (!isDown(figure) || areAllied(battle, figure.sideId, sideId)) return false;
    const killer = killerOf({ sides: battle.sides, figures: claimants.get(figure.id) ?? [] }, figure);
    return killer ? killer.sideId === sideId : isFirstAlly;
  });
}

function figureLines(
  battle: Battle,
  play: ScenarioInPlay,
  { kind, who, points, scoredBy }: ObjectiveOf<'take-down' | 'get-away' | 'standing'>,
  sideId: string,
): ScoreLine[] {
  const posse = posseOf(battle, sideId);
  const isQuarry = (figure: Figure): boolean =>
    scoredBy !== 'defenders' || roleOf(battle, play, figure.sideId) === 'attackers';
  const candidates = {
    'take-down': () => takenDownBy(battle, sideId).filter(isQuarry),
    'get-away': () => posse.filter(({ status }) => status === 'away'),
    standing: () => posse.filter((figure) => !isLost(figure)),
  }[kind]();
  const figures = candidates.filter(
    (figure) => who === 'anyone' || (who === 'named' ? isNamed(play, figure) : countsAsLawman(figure)),
  );
  const subject = {
    anyone: kind === 'take-down' ? counted(figures.length, 'enemy', 'enemies') : String(figures.length),
    named: listed(figures.map(({ name }) => name)),
    lawmen: counted(figures.length, 'Lawman', 'Lawmen'),
  }[who];
  const state = { 'take-down': 'down', 'get-away': 'got away', standing: 'standing' }[kind];
  return line(figures, `${subject} ${state}`, points);
}

function objectiveLines(
  battle: Battle,
  play: ScenarioInPlay,
  objective: Objective,
  sideId: string,
): ScoreLine[] {
  if (objective.kind === 'loot') return lootLines(battle, play, objective, sideId);
  if (objective.kind === 'wreck') {
    const isWrecker = canScore(battle, play, objective, sideId);
    return scoresForAlliance(battle, sideId) ? wreckLines(battle, objective, isWrecker) : [];
  }
  if (!canScore(battle, play, objective, sideId)) return [];
  if (objective.kind !== 'hold') return figureLines(battle, play, objective, sideId);
  const held = objective.when === 'end' ? heldBy(battle, objective, sideId) : [];
  const places = held.map((piece) => ({ name: plainTitleOf(piece) }));
  return line(places, `${held.length} held`, objective.points);
}

/** The score if the battle ended now. It is worked out afresh, so it follows every correction by hand. */
export function scoresOf(battle: Battle): SideScore[] {
  const play = battle.scenario;
  if (!play) return [];
  return battle.sides.map((side) => {
    const lines = [
      ...play.terms.objectives.flatMap((objective) => objectiveLines(battle, play, objective, side.id)),
      ...play.awards
        .filter(({ sideId }) => sideId === side.id)
        .map(({ points, reason }) => ({ points, working: `${signed(points)} ${reason}`, names: [] })),
    ];
    return { side, lines, total: sumOf(lines, ({ points }) => points) };
  });
}

/** A side's points from each objective in turn, and last those from events or by hand. Empty with no scenario. */
export function pointsByObjective(battle: Battle, sideId: string): number[] {
  const play = battle.scenario;
  if (!play) return [];
  const awards = play.awards.filter((award) => award.sideId === sideId);
  return [
    ...play.terms.objectives.map(
      (objective, index) =>
        sumOf(objectiveLines(battle, play, objective, sideId), ({ points }) => points) +
        sumOf(awards, ({ byObjective }) => byObjective?.[index] ?? 0),
    ),
    sumOf(awards, ({ points, byObjective }) => (byObjective ? 0 : points)),
  ];
}

/** Allies add their points together, a house rule. `id` is the first side's, and a side with no ally stands alone. */
export function allianceTotals(battle: Battle): { id: string; name: string; total: number }[] {
  const scores = scoresOf(battle).map(({ side, total }) => ({
    ...shown(side, 'id', 'name', 'allianceId'),
    total,
  }));
  return alliancesOf(scores).map((allies) => ({
    id: allies[0]?.id ?? '',
    name: listed(allies.map(({ name }) => name)),
    total: sumOf(allies, ({ total }) => total),
  }));
}

/** "Lawmen 4, Outlaws 2". */
export function totalsText(battle: Battle): string {
  return allianceTotals(battle)
    .map(({ name, total }) => `${name} ${total}`)
    .join(', ');
}

/** A sentence for each side, with its working, and then one for each alliance. */
export function scoreSentences(battle: Battle): string[] {
  const ofAllies = allianceTotals(battle)
    .filter(({ id }) => allianceOf(battle, id).length > 1)
    .map(({ name, total }) => `Together, ${name} scored ${total}.`);
  const ofSides = scoresOf(battle).map(({ side, total, lines }) => {
    const working = lines.map((scored) => scored.working).join('; ');
    return `${side.name} scored ${total}${working && ` (${working})`}.`;
  });
  return [...ofSides, ...ofAllies];
}

/** Null for a tie at the top. */
export function leaderId(battle: Battle): string | null {
  const [first, second] = allianceTotals(battle).sort((one, other) => other.total - one.total);
  return first && first.total !== second?.total ? first.id : null;
}
