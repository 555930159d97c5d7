import { chanceView, FACE_DOWN, faceDown, shown, type Viewer, WATCHER } from '../../engine/seats';
import { ORIGIN } from '../../geometry/point';
import { type Animal, type Battle, EDGES, type Figure, type Side } from './state/battle-state';
import type { ScenarioInPlay } from './state/scenario-state';

const NOWHERE = { position: ORIGIN, facingDegrees: 0 };

function sideView(side: Side, edge: Side['edge'], viewer: Viewer): Side {
  const { hand, draw, discard } = side.specials;
  return {
    ...shown(side, 'id', 'name', 'allegiance', 'warbandId', 'colour', 'cardsToSkip'),
    ...shown(side, 'passesInTurn', 'hasUnseenDiscards'),
    edge,
    // Even the discards are the side's own: a card can be thrown in by hand without being shown.
    specials:
      side.id === viewer
        ? { hand, draw: draw.toSorted(), discard }
        : { hand: faceDown(hand), draw: [], discard: [] },
  };
}

function figureView(figure: Figure): Figure {
  return {
    ...shown(figure, 'id', 'name', 'type', 'allegiance', 'sideId', 'firstSideId', 'memberId', 'card'),
    ...shown(figure, 'stats', 'moveInches', 'baseInches', 'traits', 'weapons', 'injuries', 'notes'),
    ...shown(figure, 'portrait', 'status', 'wounds', 'shocked', 'hidden', 'deputized', 'horseId'),
    ...shown(figure, 'boons', 'freeActions', 'kills'),
    ...(figure.status === 'reserve'
      ? { ...NOWHERE, elevationInches: 0 }
      : shown(figure, 'position', 'facingDegrees', 'elevationInches')),
  };
}

function animalView(animal: Animal, reserves: readonly Figure[]): Animal {
  const isWaiting = reserves.some(({ horseId }) => horseId === animal.id);
  return {
    ...shown(animal, 'id', 'wounds', 'alive'),
    ...(isWaiting ? NOWHERE : shown(animal, 'position', 'facingDegrees')),
  };
}

function activationView({ activation, cards }: Battle, viewer: Viewer): Battle['activation'] {
  if (!activation) return null;
  const { cardId, command, specialDrawn } = activation;
  const isOwn = cards.some(({ id, sideId }) => id === cardId && sideId === viewer);
  return {
    ...shown(activation, 'cardId', 'figureId', 'actionsLeft', 'actionsSpent', 'attacksMade'),
    ...shown(activation, 'moveLeftInches', 'movedIds', 'ended'),
    command: command && shown(command, 'orders', 'inRange', 'ordered'),
    specialDrawn: isOwn ? specialDrawn : specialDrawn && FACE_DOWN,
  };
}

function scenarioView(scenario: ScenarioInPlay): ScenarioInPlay {
  return {
    ...shown(scenario, 'attackerSideId', 'namedIds', 'claims', 'carried', 'awards'),
    ...shown(scenario, 'pieceIds', 'formerNames', 'arrived', 'lastScoredTurn', 'isOver'),
    terms: {
      ...shown(scenario.terms, 'id', 'name', 'mark', 'briefing', 'deployment', 'turnLimit'),
      ...shown(scenario.terms, 'targetPoints', 'exit', 'reachInches', 'objectives'),
      ...shown(scenario.terms, 'zones', 'effects', 'reinforcements'),
    },
  };
}

/**
 * The battle as one side, or a watcher, knows it. Blanks stand in for the secrets, so whatever only reads
 * a battle can read this.
 */
export function battleView(battle: Battle, viewer: Viewer): Battle {
  const { rules, deck, scenario } = battle;
  const reserves = battle.figures.filter(({ status }) => status === 'reserve');
  // The app may have picked the raiders' edge, so they are not shown it either.
  const edgeOf = ({ id, edge }: Side, index: number): Side['edge'] =>
    reserves.some(({ sideId }) => sideId === id) ? (EDGES[index] ?? EDGES[0]) : edge;
  return {
    ...shown(battle, 'title', 'table', 'mapped', 'realDeck', 'turn', 'deployment', 'melees', 'cards'),
    ...shown(battle, 'pendingBlast', 'lastBlast', 'rulers', 'statusMarkers', 'result', 'nextId'),
    ...shown(battle, 'influences', 'effectsUsed', 'outOfSightIds'),
    chance: chanceView(battle.chance),
    rules: {
      ...shown(rules, 'settings', 'characterTypes', 'weapons', 'traits'),
      specialCards: viewer === WATCHER ? [] : rules.specialCards,
    },
    scenario: scenario && scenarioView(scenario),
    sides: battle.sides.map((side, index) => sideView(side, edgeOf(side, index), viewer)),
    figures: battle.figures.map(figureView),
    horses: battle.horses.map((horse) => animalView(horse, reserves)),
    snakes: battle.snakes.map((snake) => animalView(snake, reserves)),
    deck: { draw: deck.draw.toSorted(), discard: deck.discard },
    activation: activationView(battle, viewer),
  };
}
