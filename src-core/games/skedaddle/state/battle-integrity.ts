import { limits } from '../../../reading/limits';
import { type Battle, battleShapeSchema } from './battle-state';

type Fault = [path: (string | number)[], message: string];

function* deckFaults({ cards, deck, activation }: Battle): Generator<Fault> {
  const piled = [...deck.draw, ...deck.discard];
  const piledOnce = new Set(piled);
  if (piled.length !== cards.length || cards.some(({ id }) => !piledOnce.has(id))) {
    yield [['deck'], 'each card must be in exactly one pile'];
  }
  if (activation && !piledOnce.has(activation.cardId)) yield [['activation', 'cardId'], 'no such card'];
}

function* referenceFaults(battle: Battle): Generator<Fault> {
  const idsOf = (items: readonly { id: string }[]): Set<string> => new Set(items.map(({ id }) => id));
  const known = {
    side: idsOf(battle.sides),
    figure: idsOf(battle.figures),
    horse: idsOf(battle.horses),
    'special card': idsOf(battle.rules.specialCards),
  };
  function* check(
    kind: keyof typeof known,
    id: string | null | undefined,
    ...path: Fault[0]
  ): Generator<Fault> {
    if (typeof id === 'string' && !known[kind].has(id)) yield [path, `there is no ${kind} “${id}”`];
  }
  for (const [index, figure] of battle.figures.entries()) {
    yield* check('side', figure.sideId, 'figures', index, 'sideId');
    yield* check('horse', figure.horseId, 'figures', index, 'horseId');
  }
  for (const [index, card] of battle.cards.entries()) {
    yield* check('side', card.sideId, 'cards', index, 'sideId');
    yield* check('figure', card.figureId, 'cards', index, 'figureId');
  }
  for (const [index, { specials }] of battle.sides.entries()) {
    for (const id of [...specials.draw, ...specials.hand, ...specials.discard]) {
      yield* check('special card', id.slice(0, id.lastIndexOf('#')), 'sides', index, 'specials');
    }
  }
  for (const [index, { sideId, hand = [] }] of (battle.players ?? []).entries()) {
    yield* check('side', sideId, 'players', index, 'sideId');
    for (const id of hand)
      yield* check('special card', id.slice(0, id.lastIndexOf('#')), 'players', index, 'hand');
  }
  for (const { on } of battle.statusMarkers ?? [])
    if ('figureId' in on) yield* check('figure', on.figureId, 'statusMarkers');
  for (const id of battle.melees.flat()) yield* check('figure', id, 'melees');
  for (const id of battle.activation?.command?.inRange ?? [])
    yield* check('figure', id, 'activation', 'command');
  yield* check('figure', battle.activation?.figureId, 'activation', 'figureId');
  yield* check('figure', battle.pendingBlast?.throwerId, 'pendingBlast', 'throwerId');
  yield* check('side', battle.scenario?.attackerSideId, 'scenario', 'attackerSideId');
  if (battle.deployment.kind === 'raiders') yield* check('side', battle.deployment.sideId, 'deployment');
  yield* check('side', battle.result?.winnerSideId, 'result', 'winnerSideId');
}

function* playerFaults({ players = [], sides, figures, handsPerPlayer = false }: Battle): Generator<Fault> {
  const ids = [...sides, ...players].map(({ id }) => id);
  for (const [index, { id, sideId, hand }] of players.entries()) {
    if (ids.indexOf(id) !== ids.lastIndexOf(id)) yield [['players', index, 'id'], 'another seat has this id'];
    if ((hand !== undefined) !== handsPerPlayer)
      yield [['players', index, 'hand'], 'does not agree with handsPerPlayer'];
    if (hand && sides.some((side) => side.id === sideId && side.specials.hand.length > 0))
      yield [['players', index, 'hand'], 'its side holds a hand as well'];
  }
  for (const [index, { sideId, playerId }] of figures.entries()) {
    const team = players.filter((player) => player.sideId === sideId);
    if (playerId === undefined ? team.length > 0 : !team.some(({ id }) => id === playerId))
      yield [['figures', index, 'playerId'], 'must be one of its side’s players'];
  }
}

/** The shape of a battle, and also that its parts refer to each other properly. */
export const battleSchema = battleShapeSchema.superRefine((battle, context) => {
  if (battle.figures.length + battle.horses.length + battle.snakes.length > limits.figuresAndAnimals) {
    const message = `holds more than the limit of ${limits.figuresAndAnimals} figures and animals.`;
    context.addIssue({ code: 'custom', path: ['figures'], message });
  }
  for (const [path, message] of [
    ...deckFaults(battle),
    ...referenceFaults(battle),
    ...playerFaults(battle),
  ]) {
    context.addIssue({ code: 'custom', path, message });
  }
});
