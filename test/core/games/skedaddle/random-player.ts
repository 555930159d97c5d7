import seedrandom from 'seedrandom';
import { freshChance, pickOne } from '../../../../src-core/engine/chance';
import { step } from '../../../../src-core/engine/step';
import { PLAYING_CARDS } from '../../../../src-core/games/skedaddle/turn/activation-cards';
import type { Battle } from '../../../../src-core/games/skedaddle/state/battle-state';
import { whyNotOneMove } from '../../../../src-core/games/skedaddle/by-hand/one-move';
import { awaitingOrders } from '../../../../src-core/games/skedaddle/turn/orders';
import type { BattleCommand } from '../../../../src-core/games/skedaddle/commands';
import { actingFigure } from '../../../../src-core/games/skedaddle/turn/current-activation';
import { skedaddle } from '../../../../src-core/games/skedaddle/game';
import { opponentsOf } from '../../../../src-core/games/skedaddle/rules/melees';
import { enemiesOf, friendsOf } from '../../../../src-core/games/skedaddle/state/pieces';
import { fitLayout, loadReadyTown } from '../../../../src-core/games/skedaddle/rules/ready-town';
import { lootOnTable } from '../../../../src-core/games/skedaddle/scenario/loot';
import { shippedScenarios } from '../../../../src-core/games/skedaddle/scenario/definition';
import { createBattle } from '../../../../src-core/games/skedaddle/turn/setup';
import { switchKeys } from '../../../../src-core/games/skedaddle/by-hand/table-options';
import { armsOf } from '../../../../src-core/games/skedaddle/state/weapons';
import { ALLEGIANCES, STATS } from '../../../../src-core/games/skedaddle/state/character';
import { drawPosse } from '../../../../src-core/games/skedaddle/posse/recruiting';
import type { PlayerCommandType } from './random-club';
import { houseRules, sheetOf } from './scene';

/** A small table, so that the posses meet soon. The seed picks a scenario, or none. */
export function randomBattle(seed: string, sideCount: number, mapped: boolean): Battle {
  const chance = freshChance(seed);
  const sides = ['Lawmen', 'Outlaws', 'Ranchers', 'Miners', 'Rangers', 'Rustlers']
    .slice(0, sideCount)
    .map((name, index) => {
      const allegiance = ALLEGIANCES[index] ?? 'neutral';
      return { name, allegiance, posse: drawPosse(houseRules, chance, allegiance, 3) };
    });
  const layout = {
    ...fitLayout(loadReadyTown(), 20, 20),
    horses: [{ x: 5, y: 8 }],
    snakes: [{ x: 10, y: 10 }],
  };
  const battle = createBattle(houseRules, { title: 'Random', seed, layout, sides, mapped });
  const scenario = pickOne(chance, [null, ...shippedScenarios()]);
  return step(skedaddle, battle, { type: 'set-scenario', scenario, attackerSideId: 'side-2' }).state;
}

/** The fields of one plausible command of every type. The record's type keeps it complete. */
function candidates(
  battle: Battle,
  random: () => number,
): Record<Exclude<BattleCommand['type'], PlayerCommandType>, object> {
  const pick = (items) => items[Math.floor(random() * items.length)];
  const idOf = (items) => pick(items)?.id ?? 'none';
  const flip = () => random() < 0.5;
  const figure =
    battle.figures.find(({ freeActions }) => freeActions.length > 0) ??
    pick(awaitingOrders(battle)) ??
    actingFigure(battle) ??
    pick(battle.figures);
  const [figureId, anyone, side] = [figure.id, idOf(battle.figures), pick(battle.sides)];
  const at = { x: figure.position.x + random() * 12 - 6, y: figure.position.y + random() * 12 - 6 };
  const slot = pick(figure.weapons.map((_, index) => index)) ?? 0;
  const [enemy, animals] = [idOf(enemiesOf(battle, figure)), [...battle.horses, ...battle.snakes]];
  const pieceId = idOf([...battle.figures, ...animals]);
  const slots = {
    attackerSlot: pick([undefined, undefined, 1]),
    defenderSlot: pick([undefined, undefined, 1]),
  };
  const places = battle.table.terrain.filter(({ kind }) => kind === 'objective' || kind === 'building');
  const carried = battle.scenario?.carried.map(({ piece }) => piece) ?? [];
  const changes = [
    { wounds: pick([0, 1, 2]) },
    { status: pick(['standing', 'reserve', 'dead', 'fled']) },
    { shocked: flip(), hidden: flip() },
    { sideId: side.id },
    { name: 'Kid', traits: ['Command 1'] },
    { weapons: [{ name: 'Sixgun', shotsLeft: 0, jammed: flip() }] },
  ];
  return {
    move: { figureId, waypoints: battle.mapped ? [at] : [] },
    shoot: {
      figureId,
      slot,
      targetId: pick([enemy, enemy, pieceId]),
      reading: { cover: pick(['none', 'soft', 'hard']) },
    },
    reload: { figureId, slot },
    hide: { figureId },
    charge: { figureId, targetId: enemy, ...slots },
    scrap: { figureId, targetId: idOf(opponentsOf(battle, figure)), ...slots },
    'break-away': { figureId },
    recover: { figureId },
    mount: { figureId, horseId: idOf(battle.horses) },
    dismount: { figureId: battle.figures.find(({ horseId }) => horseId)?.id ?? figureId },
    throw: {
      figureId,
      slot: armsOf(battle.rules, figure, 'thrown')[0]?.slot ?? 0,
      at: battle.mapped ? at : undefined,
    },
    'clear-jam': { figureId, slot },
    deputize: { figureId, targetId: idOf(friendsOf(battle, figure)) },
    other: { figureId, text: 'climbs the stairs' },
    deploy: {
      deployment: pick([{ kind: 'edges' }, { kind: 'buildings' }, { kind: 'raiders', sideId: side.id }]),
    },
    draw: { cardId: battle.realDeck ? idOf(battle.cards) : undefined },
    'put-back': { cardId: idOf(battle.cards) },
    'skip-card': { cardId: idOf(battle.cards) },
    'end-activation': {},
    'end-turn': {},
    'trade-for-special': {},
    'play-on': {},
    command: {},
    'play-special': {
      sideId: side.id,
      cardId: pick(side.specials.hand) ?? 'none',
      targetId: pick([anyone, anyone, idOf(battle.sides)]),
      slot,
      at,
    },
    'resolve-blast': { caughtIds: [anyone, pieceId] },
    'snake-strike': { snakeId: idOf(battle.snakes), figureId },
    test: { figureId, stat: pick(STATS), modifier: pick([-3, 0, 2]) },
    'adjust-test': {
      pieceId,
      stat: pick(['marksmanship', 'scrap', 'agility', 'guts']),
      modifier: pick([-2, 0, 1]),
      dice: pick([-1, 0, 2]),
      reroll: pick([undefined, 'one', 'all']),
    },
    'call-result': { winnerSideId: pick([null, side.id]) },
    'place-group': {
      pieceIds: [pieceId, figure.id],
      byInches: { x: at.x - figure.position.x, y: at.y - figure.position.y },
    },
    place: { pieceId, to: at, facingDegrees: pick([undefined, 45]) },
    seen: { pieceId: pick([figureId, pieceId]), to: pick([at, at, null]) },
    'edit-figure': { figureId: anyone, changes: pick(changes) },
    'assign-card': { figureId: anyone, card: pick([null, ...PLAYING_CARDS]) },
    'set-mount': { figureId: anyone, horseId: pick([null, idOf(battle.horses)]) },
    'set-opponents': { figureId, opponentIds: flip() ? [enemy] : [] },
    'one-move': {},
    'set-actions-left': { actionsLeft: pick([0, 1, 3]) },
    'add-figure': { sideId: side.id, character: sheetOf('Prospector') },
    'add-animal': { kind: pick(['horse', 'snake']), at },
    'set-animal-alive': { animalId: idOf(animals), alive: flip() },
    'remove-piece': { pieceId: battle.figures.length > 1 ? pieceId : 'none' },
    'draw-special': { sideId: side.id },
    'ask-again': { sideId: side.id },
    'move-special': {
      sideId: side.id,
      cardId: pick(Object.values(side.specials).flat()),
      to: pick(['hand', 'discard']),
    },
    'set-options': { options: { realDeck: random() < 0.3 } },
    'set-switch': { key: pick(switchKeys(battle.rules.settings)), on: flip() },
    'pin-ruler': { from: figure.position, corners: flip() ? [at] : undefined, to: at },
    'set-door': {
      pieceId: idOf(battle.table.terrain.filter(({ openings }) => openings.length > 0)),
      index: pick([0, 1]),
      open: flip(),
    },
    'unpin-ruler': { rulerId: idOf(battle.rulers) },
    'set-scenario': { scenario: pick([null, ...shippedScenarios()]), attackerSideId: side.id },
    'name-figure': { figureId: anyone },
    claim: { pieceId: idOf(places), sideId: pick([undefined, null, side.id]) },
    'pick-up': { figureId, pieceId: idOf(lootOnTable(battle)) },
    'give-loot': {
      pieceId: idOf([...lootOnTable(battle), ...carried]),
      figureId: pick([null, anyone, figureId]),
    },
    'get-away': { figureId },
    'adjust-score': { sideId: side.id, points: pick([-1, 2]), reason: pick(['', 'style']) },
    note: { text: 'Supper.' },
  };
}

export const COMMAND_TYPES = Object.keys(candidates(randomBattle('', 2, true), () => 0));
const USUAL_TYPES = [
  'draw',
  'draw',
  'draw',
  'move',
  'shoot',
  'shoot',
  'charge',
  'scrap',
  'throw',
  'command',
  'play-special',
];

/** Tries commands of every type, mostly the usual ones, and now and then says "Allow anyway". */
export function randomPlayer(seed: string): (battle: Battle) => { command: BattleCommand; waive: boolean } {
  const random = seedrandom(seed);
  return (battle) => {
    const awaited = battle.result?.called
      ? ['play-on']
      : battle.pendingBlast
        ? ['resolve-blast']
        : whyNotOneMove(battle) === null
          ? ['one-move']
          : USUAL_TYPES;
    const types = random() < 0.5 ? awaited : COMMAND_TYPES;
    const type = types[Math.floor(random() * types.length)];
    return { command: { type, ...candidates(battle, random)[type] }, waive: random() < 0.2 };
  };
}
