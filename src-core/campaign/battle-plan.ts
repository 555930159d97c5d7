import { possesOf as possesAfter } from './aftermath';
import type { Campaign } from './campaign-state';
import { correctedCharacter, renamedCharacter } from './corrected-character';
import { enlist, type Enlistment } from './enlist';
import { type Chance, freshChance, rollFaces } from '../engine/chance';
import { whyRefused } from '../engine/step';
import { distanceBetween, type Point } from '../geometry/point';
import { type Battle, type Enlisted, MOST_SIDES } from '../games/skedaddle/state/battle-state';
import type { BattleCommand } from '../games/skedaddle/commands';
import type { Deployment } from '../games/skedaddle/turn/deployment';
import { skedaddle } from '../games/skedaddle/game';
import { fitLayout, type Layout, loadReadyTown, openGround } from '../games/skedaddle/rules/ready-town';
import type { RuleSet } from '../games/skedaddle/state/rule-set';
import type { ScenarioChoice } from '../games/skedaddle/scenario/play';
import { type Role, roleOf, ROLES } from '../games/skedaddle/state/scenario-state';
import type { Scenario } from '../games/skedaddle/scenario/definition';
import { type BattleSetup, createBattle, whyNotSetUp } from '../games/skedaddle/turn/setup';
import type { Allegiance, Character } from '../games/skedaddle/state/character';
import { distinctName, MAX_NAME_LENGTH } from '../reading/names';
import { drawPosse } from '../games/skedaddle/posse/recruiting';
import type { Roster, RosterEntry } from '../games/skedaddle/state/warband';
import type { Phrase } from '../geometry/phrase';
import {
  chartOf,
  editSeating,
  noSeating,
  type PlannedSeating,
  removeSeats,
  seatComputers,
  type SeatingChart,
} from './planned-seating';
import type { PlayerCommand } from '../games/skedaddle/by-hand/player-edits';
import { playersOf } from '../games/skedaddle/state/players';
import { rulebookOf } from '../rulebook/rulebook';

export const MAX_POSSE_SIZE = 50;
export const MAX_ANIMALS = 20;

export type PosseSource =
  | { kind: 'drawn'; size: number; redraws: number }
  | { kind: 'chosen'; characters: Character[] }
  /** Changes to `characters` are for this battle only. */
  | { kind: 'warband'; warbandId: string; characters: Enlisted[]; absent: Enlistment['absent'] };

export interface SidePlan {
  name: string;
  allegiance: Allegiance;
  source: PosseSource;
}

/** `own` is a photo or map brought into the form. Unlike a listed layout, it is kept nowhere else. */
type LayoutSource = 'listed' | 'own' | 'scenario';

/** The New battle form. */
export interface BattlePlan {
  title: string;
  seed: string;
  sides: SidePlan[];
  /** The sides as they were before a scenario brought its forces, to go back to. */
  displacedSides?: SidePlan[];
  seating: PlannedSeating;
  ground: 'layout' | 'open';
  /** Kept while the ground is open, to go back to. */
  layout: Layout;
  layoutSource: LayoutSource;
  /** Still on offer while another table is in use. */
  keptLayouts: Partial<Record<'own' | 'scenario', Layout>>;
  widthInches: number;
  heightInches: number;
  horses: number;
  snakes: number;
  deployment: Deployment;
  /** A scenario brings its own deployment. */
  choice: ScenarioChoice;
  dice: Chance['dice'];
  realDeck: boolean;
  mapped: boolean;
}

const USUAL_SIDES: readonly Omit<SidePlan, 'source'>[] = [
  { name: 'Lawmen', allegiance: 'lawman' },
  { name: 'Outlaws', allegiance: 'outlaw' },
  { name: 'Townsfolk', allegiance: 'neutral' },
  { name: 'Rustlers', allegiance: 'outlaw' },
  { name: 'Rangers', allegiance: 'lawman' },
  { name: 'Miners', allegiance: 'neutral' },
];

function usualSide(rules: RuleSet, side: Omit<SidePlan, 'source'>): SidePlan {
  return { ...side, source: { kind: 'drawn', size: rules.settings.usualPosseSize.value, redraws: 0 } };
}

function titleAt({ name }: Layout): string {
  return `Showdown at ${name}`.slice(0, MAX_NAME_LENGTH);
}

function isTitleTyped({ title, layout, choice }: BattlePlan): boolean {
  return title !== titleAt(layout) && title !== choice.scenario?.name;
}

function groundOf(
  layout: Layout,
): Pick<BattlePlan, 'ground' | 'layout' | 'widthInches' | 'heightInches' | 'horses' | 'snakes'> {
  const { widthInches, heightInches, horses, snakes } = layout;
  return {
    ground: 'layout',
    layout,
    widthInches,
    heightInches,
    horses: horses.length,
    snakes: snakes.length,
  };
}

/** The table takes the layout's size and animals. A title that was typed is kept. */
export function chooseLayout(plan: BattlePlan, layout: Layout, source: LayoutSource = 'listed'): void {
  if (plan.title === titleAt(plan.layout)) plan.title = titleAt(layout);
  Object.assign(plan, groundOf(layout), { layoutSource: source });
  if (source !== 'listed') plan.keptLayouts[source] = layout;
}

export type GroundChoice = LayoutSource | 'open';

/** The tables that are a click away, by name. */
export function groundChoices({ layout, layoutSource, keptLayouts }: BattlePlan): [GroundChoice, string][] {
  const layouts = { listed: undefined, ...keptLayouts, [layoutSource]: layout };
  const named = (['listed', 'own', 'scenario'] as const).flatMap((source): [GroundChoice, string][] =>
    layouts[source] ? [[source, layouts[source].name]] : [],
  );
  return [...named, ['open', 'Open ground']];
}

export function chooseGround(plan: BattlePlan, choice: GroundChoice): void {
  const kept = choice === 'own' || choice === 'scenario' ? plan.keptLayouts[choice] : undefined;
  if (choice === 'open') plan.ground = 'open';
  else if (kept && choice !== plan.layoutSource) chooseLayout(plan, kept, choice);
  else plan.ground = 'layout';
}

export function freshPlan(rules: RuleSet, seed: string): BattlePlan {
  const layout = loadReadyTown();
  return {
    title: titleAt(layout),
    seed,
    sides: USUAL_SIDES.slice(0, 2).map((side) => usualSide(rules, side)),
    seating: noSeating(),
    ...groundOf(layout),
    layoutSource: 'listed',
    keptLayouts: {},
    deployment: { kind: 'edges' },
    choice: { scenario: null, attackerSideId: 'side-2' },
    dice: 'app',
    realDeck: false,
    mapped: true,
  };
}

/** Where in the plan each of the scenario's forces goes: the attackers' place, and the first defenders'. */
function forcesOf(plan: BattlePlan): { index: number; side: SidePlan }[] {
  const sides = plannedSides(plan);
  const placeOf = (role: Role): number =>
    sides.findIndex(({ id }) =>
      role === 'attackers' ? id === plan.choice.attackerSideId : roleOf({ sides }, plan.choice, id) === role,
    );
  return ROLES.flatMap((role) => {
    const [force, index] = [plan.choice.scenario?.forces?.[role], placeOf(role)];
    if (!force?.characters.length || index < 0) return [];
    const { name, allegiance, characters } = force;
    return { index, side: { name, allegiance, source: { kind: 'chosen', characters: [...characters] } } };
  });
}

/** Whether the scenario has forces that are not in their places, as it gives them. */
export function offersForces(plan: BattlePlan): boolean {
  return forcesOf(plan).some(({ index, side }) => JSON.stringify(plan.sides[index]) !== JSON.stringify(side));
}

export function fieldForces(plan: BattlePlan): void {
  for (const { index, side } of forcesOf(plan)) plan.sides[index] = side;
}

/** A force takes the place of a drawn posse, never of one that the players chose, and leaves with its scenario. */
function changeScenario(plan: BattlePlan, scenario: Scenario | null): void {
  for (const { side } of forcesOf(plan)) {
    const index = plan.sides.findIndex((other) => JSON.stringify(other) === JSON.stringify(side));
    plan.sides[index] &&= plan.displacedSides?.[index] ?? side;
  }
  plan.choice.scenario = scenario && { ...scenario, table: null };
  plan.displacedSides = [...plan.sides];
  for (const { index, side } of forcesOf(plan))
    if (plan.sides[index]?.source.kind === 'drawn') plan.sides[index] = side;
}

/**
 * A scenario's own table becomes the plan's, where it can still be resized or given animals. Beside the players' photo
 * it is only offered. A typed title stays.
 */
export function chooseScenario(plan: BattlePlan, scenario: Scenario | null): void {
  if (!isTitleTyped(plan)) plan.title = scenario?.name ?? titleAt(plan.layout);
  changeScenario(plan, scenario);
  delete plan.keptLayouts.scenario;
  if (plan.layoutSource === 'scenario') plan.layoutSource = 'listed';
  if (!scenario?.table) return;
  const { table, name, mark } = scenario;
  const layout = { ...table, name, mark, horses: [], snakes: [] };
  if (plan.layoutSource === 'own' && plan.ground === 'layout') plan.keptLayouts.scenario = layout;
  else chooseLayout(plan, layout, 'scenario');
}

/** The ids that the sides will have in the battle. */
export function plannedSides({ sides, seating }: BattlePlan): SeatingChart['sides'] {
  return sides.map(({ name }, index) => {
    const allianceId = seating.sides[index]?.allianceId;
    return { id: `side-${index + 1}`, name, ...(allianceId && { allianceId }) };
  });
}

export function addSide(rules: RuleSet, plan: BattlePlan): void {
  const unused = USUAL_SIDES.find(({ name }) => plan.sides.every((side) => side.name !== name));
  if (unused && plan.sides.length < MOST_SIDES) plan.sides.push(usualSide(rules, unused));
}

export function warbandSide(campaign: Campaign, warbandId: string): SidePlan {
  const { side, absent } = enlist(campaign, warbandId);
  const source: PosseSource = { kind: 'warband', warbandId, characters: side.posse, absent };
  return { name: side.name, allegiance: side.allegiance, source };
}

/** A warband takes the place of its own kind, so that it faces the other. */
function bringWarband(plan: BattlePlan, side: SidePlan): void {
  if (plan.sides.some((other) => warbandIdOf(other) === warbandIdOf(side))) return;
  const index = plan.sides.findIndex(({ allegiance }) => allegiance === side.allegiance);
  plan.sides[Math.max(index, 0)] = side;
}

/** Rivals keep their order, and so the playing cards on their printed rosters. */
export function bringWarbands(plan: BattlePlan, sides: SidePlan[]): void {
  if (sides.length < 2) return sides.forEach((side) => bringWarband(plan, side));
  while (plan.sides.length > sides.length) removeSide(plan, sides.length);
  plan.sides = sides;
}

/** Who is likely to fight next: those who met last, or else a campaign's only two warbands, Lawmen first. */
export function usualRivalIds(campaign: Campaign): string[] {
  const last = campaign.chronicle.aftermaths.at(-1);
  const lastMet = last ? possesAfter(campaign, last).map(({ warband }) => warband.id) : [];
  if (lastMet.length >= 2 || campaign.warbands.length !== 2) return lastMet;
  const placeOf = ({ allegiance }: Roster): number => ['lawman', 'neutral', 'outlaw'].indexOf(allegiance);
  return campaign.warbands.toSorted((first, second) => placeOf(first) - placeOf(second)).map(({ id }) => id);
}

/** Drawn posses need nothing, since they are drawn from the rules in force. */
function followRules(sides: readonly (SidePlan | undefined)[], before: Campaign, now: Campaign): void {
  if (before.rules === now.rules) return;
  const [was, is] = [rulebookOf(before), rulebookOf(now)];
  for (const source of sides.map((side) => side?.source)) {
    if (!source || source.kind === 'drawn') continue;
    const follow = source.kind === 'chosen' ? correctedCharacter : renamedCharacter;
    source.characters = source.characters.map((character) => follow(character, was, is));
  }
}

/** Takes in what was edited or deleted on other screens. A warband that is unchanged keeps its changes for this battle. */
export function catchUp(plan: BattlePlan, before: Campaign, now: Campaign): void {
  const fielded = (campaign: Campaign, warbandId: string): SidePlan | undefined =>
    campaign.warbands.some(({ id }) => id === warbandId) ? warbandSide(campaign, warbandId) : undefined;
  followRules(plan.sides, before, now);
  plan.sides = plan.sides.map((side) => {
    const warbandId = warbandIdOf(side);
    if (warbandId === undefined) return side;
    const latest = fielded(now, warbandId);
    if (!latest) return usualSide(now.rules, side);
    const earlier = fielded(before, warbandId);
    followRules([earlier], before, now);
    return JSON.stringify(latest) === JSON.stringify(earlier) ? side : latest;
  });
  const [was, is] = [before, now].map(({ scenarios }) =>
    scenarios.find(({ id }) => id === plan.choice.scenario?.id),
  );
  if (was !== is) chooseScenario(plan, is ?? null);
}

/** A title that nobody typed is numbered, so that the ledger can tell two battles apart. */
export function titleAmong(plan: BattlePlan, earlier: readonly { title: string }[]): string {
  if (isTitleTyped(plan)) return plan.title.trim();
  return distinctName(
    earlier.map(({ title }) => ({ name: title })),
    plan.title.trim(),
  );
}

/** A posse made for one battle, as a warband to keep. */
export function rosterOf({ name, allegiance }: SidePlan, posse: readonly Character[]): Roster {
  const members: RosterEntry[] = [];
  for (const character of posse) {
    members.push({
      ...character,
      name: distinctName(members, character.name),
      costCents: null,
      extraColumns: [],
    });
  }
  return { name: name.trim(), allegiance, budgetCents: null, members };
}

function warbandIdOf({ source }: SidePlan): string | undefined {
  return source.kind === 'warband' ? source.warbandId : undefined;
}

/** The aftermath could not tell which of a member's two figures to believe. */
function whyTwiceFielded({ sides }: BattlePlan): string | null {
  const ids = sides.map(warbandIdOf);
  const twice = sides.find((_, index) => ids[index] && ids.indexOf(ids[index]) < index);
  return twice ? `${twice.name} cannot fight itself. Choose another warband, or duplicate it.` : null;
}

/** A raid stays with its side as the others move up, and is called off if that side goes. */
export function removeSide(plan: BattlePlan, index: number): void {
  const { deployment } = plan;
  const raidersAt = plannedSides(plan).findIndex(
    ({ id }) => deployment.kind === 'raiders' && id === deployment.sideId,
  );
  const attackersAt = plannedSides(plan).findIndex(({ id }) => id === plan.choice.attackerSideId);
  plan.sides.splice(index, 1);
  removeSeats(plan.seating, index, plan.sides.length);
  const attackers = plannedSides(plan).at(
    attackersAt === index ? -1 : attackersAt - Number(attackersAt > index),
  );
  if (attackers) plan.choice.attackerSideId = attackers.id;
  if (deployment.kind !== 'raiders' || raidersAt < index) return;
  const moved = raidersAt > index ? plannedSides(plan)[raidersAt - 1] : undefined;
  plan.deployment = moved ? { ...deployment, sideId: moved.id } : { kind: 'edges' };
}

/** Forgets redraws, so that a seed always opens on the same posses. */
export function setSeed(plan: BattlePlan, seed: string): void {
  plan.seed = seed;
  for (const { source } of plan.sides) if (source.kind === 'drawn') source.redraws = 0;
}

/** Each side avoids the types of earlier sides' first draws, so redrawing one posse never changes another. */
export function possesOf(rules: RuleSet, { seed, sides }: BattlePlan): Enlisted[][] {
  const taken: string[] = [];
  return sides.map(({ allegiance, source }, index) => {
    const draw = (size: number, redraws: number): Character[] =>
      drawPosse(rules, freshChance(`${seed}:posse:${index}:${redraws}`), allegiance, size, taken);
    const posse = source.kind === 'drawn' ? draw(source.size, source.redraws) : source.characters;
    taken.push(...draw(rules.settings.usualPosseSize.value, 0).map(({ type }) => type));
    return posse;
  });
}

function sidesWithPosses(
  rules: RuleSet,
  plan: BattlePlan,
): { id: string; name: string; posse: Enlisted[] }[] {
  const posses = possesOf(rules, plan);
  return plannedSides(plan).map((side, index) => ({ ...side, posse: posses[index] ?? [] }));
}

export function seatingChartOf(rules: RuleSet, plan: BattlePlan): SeatingChart {
  return chartOf(plan.seating, sidesWithPosses(rules, plan));
}

/** Null once it is done, or else why not. */
export function changeSeating(rules: RuleSet, plan: BattlePlan, command: PlayerCommand): string | null {
  return editSeating(plan.seating, sidesWithPosses(rules, plan), command);
}

const SCATTER_TRIES = 40;
const CLEARANCE_INCHES = 2;

/** A spot in the middle half of the table, away from the posses' edges and, if there is room, from all else. */
function clearSpot({ widthInches, heightInches, terrain, horses, snakes }: Layout, chance: Chance): Point {
  const isClear = (spot: Point): boolean =>
    [...horses, ...snakes].every((animal) => distanceBetween(animal, spot) >= CLEARANCE_INCHES) &&
    terrain.every(
      (piece) =>
        piece.kind === 'road' ||
        distanceBetween(piece.centre, spot) > Math.hypot(piece.widthInches, piece.depthInches) / 2,
    );
  for (let tries = 1; ; tries++) {
    const [across = 0, down = 0] = rollFaces(chance, 50, 2);
    const spot = { x: (widthInches * (25 + across)) / 100, y: (heightInches * (25 + down)) / 100 };
    if (isClear(spot) || tries === SCATTER_TRIES) return spot;
  }
}

export function layoutOf(plan: BattlePlan): Layout {
  const { widthInches, heightInches } = plan;
  const chosen = plan.ground === 'open' ? openGround(widthInches, heightInches) : plan.layout;
  // A picture is laid from the table's corner, so what was traced over it must not be centred.
  const layout = fitLayout(
    chosen.backdrop ? { ...chosen, widthInches, heightInches } : chosen,
    widthInches,
    heightInches,
  );
  for (const herd of ['horses', 'snakes'] as const) {
    const chance = freshChance(`${plan.seed}:${herd}`);
    layout[herd] = layout[herd].slice(0, plan[herd]);
    while (layout[herd].length < plan[herd]) layout[herd].push(clearSpot(layout, chance));
  }
  return layout;
}

export function setupOf(rules: RuleSet, plan: BattlePlan): BattleSetup {
  const { seed, dice, realDeck, mapped } = plan;
  const planned = sidesWithPosses(rules, plan);
  const chart = chartOf(plan.seating, planned);
  const sides = plan.sides.map((side, index) => {
    const { id = '', posse = [] } = planned[index] ?? {};
    const players = playersOf(chart, id);
    return {
      name: side.name.trim(),
      allegiance: side.allegiance,
      warbandId: warbandIdOf(side),
      posse,
      allianceId: chart.sides[index]?.allianceId,
      players: players.map(({ name }) => name),
      owners: chart.figures
        .filter(({ sideId }) => sideId === id)
        .map(({ playerId }) => players.findIndex((player) => player.id === playerId)),
    };
  });
  const [title, { handsPerPlayer }] = [plan.title.trim(), chart];
  return { title, seed, layout: layoutOf(plan), sides, dice, realDeck, mapped, handsPerPlayer };
}

/** The battle's first step, so that its rolls are logged and may be real dice. */
export function openingOf({ choice, deployment }: BattlePlan): BattleCommand | null {
  if (choice.scenario) return { type: 'set-scenario', ...choice };
  return deployment.kind === 'edges' ? null : { type: 'deploy', deployment };
}

/** The battle with its posses on their edges, ready for the plan's deployment, or why there can be none. */
export function planBattle(rules: RuleSet, plan: BattlePlan): { battle: Battle } | { objection: Phrase } {
  const setup = setupOf(rules, plan);
  const incomplete = whyNotSetUp(setup) ?? whyTwiceFielded(plan);
  if (incomplete) return { objection: incomplete };
  const battle = seatComputers(createBattle(rules, setup), plan.seating);
  const opening = openingOf(plan);
  const objection = opening && whyRefused(skedaddle, battle, opening);
  return objection ? { objection } : { battle };
}
