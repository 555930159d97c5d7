import { type Chance, pickOne, shuffled } from '../../../engine/chance';
import { rulesOf } from '../../../engine/drafts';
import type { Referee } from '../../../engine/game';
import { takeOut } from '../../../engine/piles';
import type { Seat } from '../saloon-game';
import { type Ability, shippedRules } from './rules';
import { bonusFrom, cardNamed, type GunBattle, type Player, playerAt, type Table } from './state';
import { beginTurn } from './turn';

export function newGunBattle(
  chance: Chance,
  seats: readonly (Seat & { archetype: string })[],
  firstSeat: number,
): GunBattle {
  const rules = shippedRules();
  const { hitPoints } = rules.settings;
  return {
    chance,
    rules,
    players: seats.map((seat) => ({ ...seat, abilities: [], hitPoints, gun: null, ammo: 0, hand: [] })),
    piles: { draw: shuffled(chance, Object.keys(rules.cards)), discard: [] },
    turn: { number: 0, seat: firstSeat, used: [], warned: [], hidden: [] },
    stage: { kind: 'abilities', seat: 0 },
    attack: null,
  };
}

export function fullHitPoints(table: Table, player: Player): number {
  return rulesOf(table).settings.hitPoints + bonusFrom(table, player, 'tough');
}

function rollAbilities(state: GunBattle, player: Player, referee: Referee): void {
  const { abilities, settings } = rulesOf(state);
  const sides = abilities.length;
  while (player.abilities.length < settings.abilityRolls) {
    const [face = 1] = referee.roll({ sides, count: 1, purpose: `${player.name} rolls for an ability` });
    const { id, name } = abilities[face - 1] as Ability;
    const isRepeat = player.abilities.includes(id);
    if (!isRepeat) player.abilities.push(id);
    const text = isRepeat ? `${name} again: ${player.name} rerolls.` : `${player.name} gains ${name}.`;
    referee.record({ type: 'rolled', text, sides, faces: [face] });
  }
}

function takeRandomGun(state: GunBattle, referee: Referee): string {
  const guns = state.piles.draw.filter((name) => cardNamed(state, name).effect === 'gun');
  const gun = pickOne(state.chance, guns) ?? referee.refuse('The deck has too few guns for so many players.');
  takeOut(state.piles.draw, gun);
  return gun;
}

export function createCharacter(state: GunBattle, seat: number, referee: Referee): void {
  const player = playerAt(state, seat);
  referee.label(`${player.name} rolls abilities`);
  rollAbilities(state, player, referee);
  player.hitPoints = fullHitPoints(state, player);
  player.gun = takeRandomGun(state, referee);
  player.ammo = rulesOf(state).settings.gunAmmo;
  referee.tell(`${player.name} walks in with the ${player.gun}.`);
  while (player.hand.length < bonusFrom(state, player, 'armed-to-the-teeth')) {
    player.hand.push(takeRandomGun(state, referee));
  }
  if (seat + 1 < state.players.length) state.stage = { kind: 'abilities', seat: seat + 1 };
  else beginTurn(state, state.turn.seat, referee);
}
