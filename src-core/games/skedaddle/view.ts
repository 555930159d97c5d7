import { chanceView, FACE_DOWN, faceDown, shown, type Viewer, WATCHER } from '../../engine/seats';
import { ORIGIN } from '../../geometry/point';
import {
  type Animal,
  type Battle,
  type Figure,
  type Player,
  type Side,
  usualEdge,
} from './state/battle-state';
import { roleOf, type ScenarioInPlay } from './state/scenario-state';
import { type Hand, handOf, handsOfSide } from './state/hands';
import { findSeat } from './state/players';
import type { RuleSet } from './state/rule-set';

// Fields are written out, and `shown` kept for optional ones, since computer play makes a view for every decision.

const NOWHERE = { position: ORIGIN, facingDegrees: 0 };

/** A team-mate's cards count among those still to draw, or what is missing from the deck would name them. */
function specialsView(battle: Battle, side: Side, own?: Hand): Side['specials'] {
  const { hand, draw, discard } = side.specials;
  if (own?.side.id !== side.id) return { hand: faceDown(hand), draw: [], discard: [] };
  const others = handsOfSide(battle, side)
    .filter(({ id }) => id !== own.id)
    .flatMap(({ cards }) => cards);
  // Even the discards may be secret: a card can be thrown in by hand without being shown.
  const isDiscardSecret = side.hasUnseenDiscards && handsOfSide(battle, side).length > 1;
  return isDiscardSecret
    ? { hand, draw: [...draw, ...others, ...discard].sort(), discard: [] }
    : { hand, draw: [...draw, ...others].sort(), discard };
}

function playerView(player: Player, own?: Hand): Player {
  const { id, hand } = player;
  return {
    ...shown(player, 'id', 'name', 'sideId', 'passesInTurn', 'computer'),
    ...(hand && { hand: id === own?.id ? hand : faceDown(hand) }),
  };
}

function sideView(battle: Battle, side: Side, edge: Side['edge'], own?: Hand): Side {
  const { id, name, allegiance, warbandId, colour, cardsToSkip } = side;
  return {
    id,
    name,
    allegiance,
    warbandId,
    colour,
    cardsToSkip,
    edge,
    specials: specialsView(battle, side, own),
    ...shown(side, 'passesInTurn', 'hasUnseenDiscards', 'allianceId', 'computer'),
  };
}

function figureView(figure: Figure): Figure {
  const isWaiting = figure.status === 'reserve';
  const view: Figure = {
    id: figure.id,
    name: figure.name,
    type: figure.type,
    allegiance: figure.allegiance,
    sideId: figure.sideId,
    firstSideId: figure.firstSideId,
    memberId: figure.memberId,
    card: figure.card,
    stats: figure.stats,
    moveInches: figure.moveInches,
    baseInches: figure.baseInches,
    traits: figure.traits,
    weapons: figure.weapons,
    injuries: figure.injuries,
    notes: figure.notes,
    portrait: figure.portrait,
    status: figure.status,
    wounds: figure.wounds,
    shocked: figure.shocked,
    hidden: figure.hidden,
    deputized: figure.deputized,
    horseId: figure.horseId,
    boons: figure.boons,
    freeActions: figure.freeActions,
    kills: figure.kills,
    position: isWaiting ? NOWHERE.position : figure.position,
    facingDegrees: isWaiting ? NOWHERE.facingDegrees : figure.facingDegrees,
    elevationInches: isWaiting ? 0 : figure.elevationInches,
  };
  if (figure.playerId !== undefined) view.playerId = figure.playerId;
  return view;
}

const figureViews = new WeakMap<Figure, Figure>();

/** One object for every seat and step, so that a dozen phones' views are quick to make and compare. A `Run` changes figures in place. */
function sharedFigureView(figure: Figure): Figure {
  if (!Object.isFrozen(figure)) return figureView(figure);
  const view = figureViews.get(figure) ?? Object.freeze(figureView(figure));
  figureViews.set(figure, view);
  return view;
}

const seatsRules = new WeakMap<RuleSet, RuleSet>();

/** Every seat's view of the same rules is one object, so that caches keyed on it hold from view to view. */
function rulesView(rules: RuleSet, viewer: Viewer): RuleSet {
  const withCards = (specialCards: RuleSet['specialCards']): RuleSet => ({
    ...shown(rules, 'settings', 'characterTypes', 'weapons', 'traits'),
    specialCards,
  });
  if (viewer === WATCHER) return withCards([]);
  const known = seatsRules.get(rules);
  if (known) return known;
  const view = withCards(rules.specialCards);
  if (Object.isFrozen(rules)) seatsRules.set(rules, Object.freeze(view)).set(view, view);
  return view;
}

function animalView(animal: Animal, reserves: readonly Figure[]): Animal {
  const isWaiting = reserves.some(({ horseId }) => horseId === animal.id);
  const { position, facingDegrees } = isWaiting ? NOWHERE : animal;
  return { id: animal.id, wounds: animal.wounds, alive: animal.alive, position, facingDegrees };
}

function activationView({ activation, cards }: Battle, own?: Hand): Battle['activation'] {
  if (!activation) return null;
  const { cardId, figureId, actionsLeft, actionsSpent, attacksMade, moveLeftInches } = activation;
  const { ended, command, specialDrawn } = activation;
  const isOwn =
    own !== undefined && own.id === (activation.drawnForId ?? cards.find(({ id }) => id === cardId)?.sideId);
  return {
    cardId,
    figureId,
    actionsLeft,
    actionsSpent,
    attacksMade,
    moveLeftInches,
    ended,
    command: command && shown(command, 'orders', 'inRange', 'ordered'),
    specialDrawn: isOwn ? specialDrawn : specialDrawn && FACE_DOWN,
    ...shown(activation, 'movedIds', 'drawnForId'),
  };
}

function scenarioView(battle: Battle, scenario: ScenarioInPlay, own?: Hand): ScenarioInPlay {
  const role = own && roleOf(battle, scenario, own.side.id);
  const secret = role && scenario.terms.secretBriefings?.[role];
  const { attackerSideId, namedIds, claims, carried, awards, lastScoredTurn, isOver } = scenario;
  const { id, name, mark, briefing, deployment, turnLimit, targetPoints, exit, reachInches, objectives } =
    scenario.terms;
  return {
    attackerSideId,
    namedIds,
    claims,
    carried,
    awards,
    lastScoredTurn,
    isOver,
    terms: {
      id,
      name,
      mark,
      briefing,
      deployment,
      turnLimit,
      targetPoints,
      exit,
      reachInches,
      objectives,
      ...shown(scenario.terms, 'zones', 'effects', 'reinforcements'),
      ...(secret && { secretBriefings: { [role]: secret } }),
    },
    ...shown(scenario, 'pieceIds', 'formerNames', 'arrived'),
  };
}

/**
 * The battle as one seat, or a watcher, knows it. Blanks stand in for the secrets, so whatever only reads
 * a battle can read this.
 */
export function battleView(battle: Battle, viewer: Viewer): Battle {
  const { rules, deck, scenario } = battle;
  const seat = findSeat(battle, viewer);
  const own = seat && handOf(battle, seat.id);
  const reserves = battle.figures.filter(({ status }) => status === 'reserve');
  // The app may have picked the raiders' edge, so they are not shown it either.
  const edgeOf = ({ id, edge }: Side, index: number): Side['edge'] =>
    reserves.some(({ sideId }) => sideId === id) ? usualEdge(index) : edge;
  return {
    title: battle.title,
    table: battle.table,
    mapped: battle.mapped,
    realDeck: battle.realDeck,
    turn: battle.turn,
    deployment: battle.deployment,
    melees: battle.melees,
    cards: battle.cards,
    pendingBlast: battle.pendingBlast,
    lastBlast: battle.lastBlast,
    rulers: battle.rulers,
    result: battle.result,
    nextId: battle.nextId,
    chance: chanceView(battle.chance),
    rules: rulesView(rules, viewer),
    scenario: scenario && scenarioView(battle, scenario, own),
    sides: battle.sides.map((side, index) => sideView(battle, side, edgeOf(side, index), own)),
    figures: battle.figures.map(sharedFigureView),
    horses: battle.horses.map((horse) => animalView(horse, reserves)),
    snakes: battle.snakes.map((snake) => animalView(snake, reserves)),
    deck: { draw: deck.draw.toSorted(), discard: deck.discard },
    activation: activationView(battle, own),
    ...shown(
      battle,
      'statusMarkers',
      'influences',
      'effectsUsed',
      'outOfSightIds',
      'handsPerPlayer',
      'computerPace',
    ),
    ...(battle.players && { players: battle.players.map((player) => playerView(player, own)) }),
  };
}
