import { freshChance } from '../../../../../src-core/engine/chance';
import { step } from '../../../../../src-core/engine/step';
import { ragingGunBattle } from '../../../../../src-core/games/saloon/raging-gun-battle/game';
import { newGunBattle } from '../../../../../src-core/games/saloon/raging-gun-battle/setup';
import { done } from '../../../engine/done';

export const GO_ON = { type: 'go-on' };
export const ABILITY = { type: 'use-ability' };
export const END = { type: 'end-turn' };
export const attack = (source = 'free', target = 1) => ({ type: 'attack', target, source });
export const play = (card, target = 1) => ({ type: 'play', card, target });

const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];
const PLAIN_GUNS = [
  'Glock',
  '22 Beretta',
  'Browning 9mm',
  'Saturday Night Special',
  '357 Snub-nosed Revolver',
  'Uzi',
];

export function unrolled(count = 2, firstSeat = 0) {
  const seats = NAMES.slice(0, count).map((name) => ({ name, computer: false, archetype: 'Thug' }));
  return newGunBattle(freshChance('scene'), seats, firstSeat);
}

/** Ann's first turn, after her draw. Nobody has an ability or a card unless given one. */
export function table(...changes) {
  const state = unrolled(Math.max(2, changes.length));
  state.players = state.players.map((player, seat) => ({
    ...player,
    gun: PLAIN_GUNS[seat],
    ammo: 6,
    ...changes[seat],
  }));
  const held = state.players.flatMap(({ hand, gun }) => [...hand, gun]);
  state.piles.draw = state.piles.draw.filter((name) => !held.includes(name));
  state.turn.number = 1;
  state.stage = { kind: 'act' };
  return state;
}

export class Scene {
  entries = [];

  constructor(public state) {}

  /** Gives a command, with the faces of the dice that it rolls. */
  run(command, ...faces) {
    const result = done(step(ragingGunBattle, this.state, command, { faces }));
    this.state = result.state;
    this.entries.push(result.entry);
    return this;
  }

  /** Everyone declines until that stage. */
  until(kind, ...faces) {
    while (this.stage !== kind) this.run(GO_ON, ...faces);
    return this;
  }

  /** The face that the attack under way needs. */
  needs() {
    return step(ragingGunBattle, this.until('aim').state, GO_ON, { faces: [] }).request.needs;
  }

  get stage() {
    return this.state.stage.kind;
  }

  get ann() {
    return this.state.players[0];
  }

  get bo() {
    return this.state.players[1];
  }
}

export const scene = (...changes) => new Scene(table(...changes));
