import { type Chance, freshChance } from '../../../engine/chance';
import { Refusal } from '../../../engine/game';
import type { Allegiance } from '../state/character';
import { drawMatchedPosses } from '../posse/matched-posses';
import { addCards } from './activation-cards';
import { addAnimal, addFigure } from './arrivals';
import {
  type Battle,
  type Enlisted,
  MOST_PLAYERS,
  MOST_SIDES,
  type Side,
  usualEdge,
} from '../state/battle-state';
import { lineUp } from '../rules/free-spots';
import { type Layout, loadReadyTown } from '../rules/ready-town';
import { posseOf } from '../state/pieces';
import type { RuleSet } from '../state/rule-set';
import { dealSpecialDeck } from './special-deck';
import { newId } from '../../../engine/ids';
import { NO_ENEMY } from '../state/alliances';
import { playersOf, whyNotPlayerName } from '../state/players';
import { dealFigures, findOwner, keepingHands } from './sharing-out';
import { edgeShareOf } from '../rules/edge-shares';

export interface SideSetup {
  name: string;
  allegiance: Allegiance;
  posse: Enlisted[];
  /** The saved warband that it came from. */
  warbandId?: string;
  /** The same for sides that are allied. */
  allianceId?: string;
  /** Their names. The posse is dealt round them. */
  players?: string[];
  /** In place of the deal: for each of the posse, a place in `players`. */
  owners?: number[];
}

export interface BattleSetup {
  title: string;
  seed: string;
  layout: Layout;
  sides: SideSetup[];
  dice?: Chance['dice'];
  realDeck?: boolean;
  mapped?: boolean;
  handsPerPlayer?: boolean;
}

/** Lawmen are blue and Outlaws red, unless an earlier side took the colour. */
export function sideColours(allegiances: readonly Allegiance[]): Side['colour'][] {
  const preferred = { lawman: 'blue', outlaw: 'red', neutral: 'green' } as const;
  const free = new Set<Side['colour']>(['purple', 'green', 'red', 'blue', 'orange', 'teal']);
  return allegiances.map((allegiance) => {
    const colour = free.has(preferred[allegiance]) ? preferred[allegiance] : ([...free][0] ?? 'purple');
    free.delete(colour);
    return colour;
  });
}

export function whyNotSetUp({ title, sides }: BattleSetup): string | null {
  if (sides.length < 2 || sides.length > MOST_SIDES) return `A battle has 2 to ${MOST_SIDES} sides.`;
  if (title.trim() === '') return 'Give the battle a name.';
  if (sides.some(({ name }) => name.trim() === '')) return 'Give every side a name.';
  const empty = sides.find(({ posse }) => posse.length === 0);
  if (empty) return `${empty.name} needs at least one character.`;
  if (sides.every(({ allianceId }) => allianceId !== undefined && allianceId === sides[0]?.allianceId))
    return NO_ENEMY;
  const players = sides.flatMap((side) => side.players ?? []).map((name) => ({ name }));
  if (players.length > MOST_PLAYERS) return `A battle has at most ${MOST_PLAYERS} players.`;
  return (
    players.map(({ name }, index) => whyNotPlayerName(players.slice(0, index), name)).find(Boolean) ?? null
  );
}

function seatPlayers(battle: Battle, { sides, handsPerPlayer }: BattleSetup): void {
  const players = battle.sides.flatMap(({ id: sideId }, index) =>
    (sides[index]?.players ?? []).map((name) => ({ id: newId(battle, 'player'), name: name.trim(), sideId })),
  );
  if (players.length === 0) return;
  keepingHands(battle, () => Object.assign(battle, { players }, handsPerPlayer && { handsPerPlayer }));
  battle.sides.forEach(({ id }, index) => {
    const [owners, team] = [sides[index]?.owners, playersOf(battle, id)];
    if (!owners) return dealFigures(battle, id);
    posseOf(battle, id).forEach((figure, at) => findOwner(battle, figure, team[owners[at] ?? 0]?.id));
  });
}

/** A battle before its first card, with each posse along its own edge. */
export function createBattle(rules: RuleSet, setup: BattleSetup): Battle {
  const objection = whyNotSetUp(setup);
  if (objection) throw new Refusal(objection);
  const chance = freshChance(setup.seed, setup.dice);
  const colours = sideColours(setup.sides.map(({ allegiance }) => allegiance));
  const { widthInches, heightInches, terrain, backdrop, horses, snakes } = setup.layout;
  const hasAlly = (allianceId?: string): boolean =>
    allianceId !== undefined && setup.sides.filter((side) => side.allianceId === allianceId).length > 1;
  const battle: Battle = {
    chance,
    title: setup.title,
    rules,
    table: { widthInches, heightInches, terrain, backdrop },
    mapped: setup.mapped ?? true,
    realDeck: setup.realDeck ?? false,
    turn: 0,
    deployment: { kind: 'edges' },
    scenario: null,
    sides: setup.sides.map(({ name, allegiance, warbandId, allianceId }, index) => ({
      id: `side-${index + 1}`,
      name,
      allegiance,
      warbandId: warbandId ?? null,
      colour: colours[index] ?? 'purple',
      ...(hasAlly(allianceId) && { allianceId: `allies-${allianceId}` }),
      edge: usualEdge(index),
      specials: dealSpecialDeck(rules, chance, allegiance),
      cardsToSkip: 0,
    })),
    figures: [],
    horses: [],
    snakes: [],
    melees: [],
    cards: [],
    deck: { draw: [], discard: [] },
    activation: null,
    pendingBlast: null,
    lastBlast: null,
    rulers: [],
    result: null,
    nextId: 0,
  };
  battle.sides.forEach((side, index) => {
    for (const character of setup.sides[index]?.posse ?? [])
      addFigure(battle, side.id, character, { x: 0, y: 0 });
    addCards(battle, side.id, null);
  });
  for (const spot of horses) addAnimal(battle, 'horse', spot);
  for (const spot of snakes) addAnimal(battle, 'snake', spot);
  for (const side of battle.sides)
    lineUp(battle, posseOf(battle, side.id), side.edge, edgeShareOf(battle, side));
  seatPlayers(battle, setup);
  return battle;
}

/** The ready town, with Lawmen and Outlaws of about one price, drawn from the seed. */
export function quickGunfight(rules: RuleSet, seed: string): Battle {
  const layout = loadReadyTown();
  const { lawmen, outlaws } = drawMatchedPosses(rules, freshChance(`${seed}:posses`));
  return createBattle(rules, {
    title: `Trouble at ${layout.name}`,
    seed,
    layout,
    sides: [
      { name: 'Lawmen', allegiance: 'lawman', posse: lawmen },
      { name: 'Outlaws', allegiance: 'outlaw', posse: outlaws },
    ],
  });
}
