import { type Chance, freshChance } from '../../../engine/chance';
import { Refusal } from '../../../engine/game';
import type { Allegiance } from '../state/character';
import { drawPosse } from '../posse/recruiting';
import { addCards } from './activation-cards';
import { addAnimal, addFigure } from './arrivals';
import { type Battle, EDGES, type Enlisted, type Side, sideSchema } from '../state/battle-state';
import { lineUp } from '../rules/free-spots';
import { type Layout, loadReadyTown } from '../rules/ready-town';
import { posseOf } from '../state/pieces';
import type { RuleSet } from '../state/rule-set';
import { dealSpecialDeck } from './special-deck';

export interface SideSetup {
  name: string;
  allegiance: Allegiance;
  posse: Enlisted[];
  /** The saved warband that it came from. */
  warbandId?: string;
}

export interface BattleSetup {
  title: string;
  seed: string;
  layout: Layout;
  sides: SideSetup[];
  dice?: Chance['dice'];
  realDeck?: boolean;
  mapped?: boolean;
}

/** Lawmen are blue and Outlaws red, unless an earlier side took the colour. */
export function sideColours(allegiances: readonly Allegiance[]): Side['colour'][] {
  const preferred = { lawman: 'blue', outlaw: 'red', neutral: 'green' } as const;
  const free = new Set(sideSchema.shape.colour.options.toReversed());
  return allegiances.map((allegiance) => {
    const colour = free.has(preferred[allegiance]) ? preferred[allegiance] : ([...free][0] ?? 'purple');
    free.delete(colour);
    return colour;
  });
}

export function whyNotSetUp({ title, sides }: BattleSetup): string | null {
  if (sides.length < 2 || sides.length > EDGES.length) return `A battle has 2 to ${EDGES.length} sides.`;
  if (title.trim() === '') return 'Give the battle a name.';
  if (sides.some(({ name }) => name.trim() === '')) return 'Give every side a name.';
  const empty = sides.find(({ posse }) => posse.length === 0);
  return empty ? `${empty.name} needs at least one character.` : null;
}

/** A battle before its first card, with each posse along its own edge. */
export function createBattle(rules: RuleSet, setup: BattleSetup): Battle {
  const objection = whyNotSetUp(setup);
  if (objection) throw new Refusal(objection);
  const chance = freshChance(setup.seed, setup.dice);
  const colours = sideColours(setup.sides.map(({ allegiance }) => allegiance));
  const { widthInches, heightInches, terrain, backdrop, horses, snakes } = setup.layout;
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
    sides: setup.sides.map(({ name, allegiance, warbandId }, index) => ({
      id: `side-${index + 1}`,
      name,
      allegiance,
      warbandId: warbandId ?? null,
      colour: colours[index] ?? 'purple',
      edge: EDGES[index] ?? 'west',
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
  for (const { id, edge } of battle.sides) lineUp(battle, posseOf(battle, id), edge);
  return battle;
}

/** The ready town, with Lawmen and Outlaws drawn from the seed. */
export function quickGunfight(rules: RuleSet, seed: string): Battle {
  const layout = loadReadyTown();
  const chance = freshChance(`${seed}:posses`);
  const size = rules.settings.usualPosseSize.value;
  const lawmen = drawPosse(rules, chance, 'lawman', size);
  const outlaws = drawPosse(
    rules,
    chance,
    'outlaw',
    size,
    lawmen.map(({ type }) => type),
  );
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
