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

/** The shape of a battle, and also that its parts refer to each other properly. */
export const battleSchema = battleShapeSchema.superRefine((battle, context) => {
  if (battle.figures.length + battle.horses.length + battle.snakes.length > limits.figuresAndAnimals) {
    const message = `holds more than the limit of ${limits.figuresAndAnimals} figures and animals.`;
    context.addIssue({ code: 'custom', path: ['figures'], message });
  }
  for (const [path, message] of [...deckFaults(battle), ...referenceFaults(battle)]) {
    context.addIssue({ code: 'custom', path, message });
  }
});
