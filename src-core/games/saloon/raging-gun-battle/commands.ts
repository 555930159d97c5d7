import { z } from 'zod';
import { byType } from '../../../engine/command-schema';
import type { Referee } from '../../../engine/game';
import { signed } from '../../../words';
import { abilityOnOffer } from './abilities';
import { changeAmmo, rollAmmo } from './ammo';
import { declareAttack, openFire, rollToHit, stopAttack } from './attack';
import { playCard } from './cards';
import { askAttacker, askTarget, dealDamage, rollDamage } from './damage';
import { createCharacter } from './setup';
import {
  abilityOf,
  activePlayer,
  currentAttack,
  deciderOf,
  type GunBattle,
  playerAt,
  winnerOf,
} from './state';
import { discard, endTurn } from './turn';

/** Each is given by the seat that the stage is waiting on. */
export const gunBattleCommandSchema = z.lazy(() =>
  byType({
    attack: { target: z.int(), source: z.enum(['free', 'fast', 'gun']) },
    play: { card: z.string(), target: z.int().optional() },
    discard: { cards: z.array(z.string()) },
    'use-ability': {},
    /** Plays nothing more at this stage, and rolls whatever comes next. */
    'go-on': {},
    'end-turn': {},
  }),
);

export type GunBattleCommand = z.infer<typeof gunBattleCommandSchema>;

function useAbility(state: GunBattle, referee: Referee): void {
  const player = activePlayer(state);
  const offered = abilityOnOffer(state);
  const { id, name, amount } =
    (offered && abilityOf(state, player, offered)) ?? referee.refuse('No ability can be used now.');
  const { stage } = state;
  state.turn.used.push(id);
  referee.tell(`${player.name} uses ${name}${id === 'lucky' ? ' to reroll' : `: ${signed(amount)}`}.`);
  if (stage.kind === 'reroll-ammo') rollAmmo(state, stage, referee);
  else if (stage.kind === 'reroll-hit') rollToHit(state, referee);
  else if (stage.kind === 'reroll-damage') rollDamage(state, referee);
  else currentAttack(state)[stage.kind === 'aim' ? 'toHit' : 'toDamage'].push({ reason: name, amount });
}

function goOn(state: GunBattle, referee: Referee): void {
  const { stage } = state;
  const label = (deed: string): void => referee.label(`${playerAt(state, deciderOf(state)).name} ${deed}`);
  switch (stage.kind) {
    case 'abilities':
      return createCharacter(state, stage.seat, referee);
    case 'hide':
      label('stays in the open');
      return openFire(state, referee);
    case 'negate':
      label('lets the shot come');
      state.stage = { kind: 'aim' };
      return;
    case 'aim':
      label('rolls to hit');
      return rollToHit(state, referee);
    case 'reroll-hit':
      label('keeps the roll');
      return stopAttack(state, 'missed');
    case 'reroll-damage':
      label('keeps the roll');
      return askAttacker(state, referee);
    case 'reroll-ammo':
      label('keeps the roll');
      return changeAmmo(state, stage, referee);
    case 'worsen':
      label('drives the shot home');
      return askTarget(state, referee);
    case 'soften':
      label('takes the hit');
      return dealDamage(state, referee);
    case 'discard':
      return referee.refuse('Choose the cards to discard.');
    case 'act':
      return referee.refuse('Attack, play a card or end the turn.');
  }
}

export function applyCommand(state: GunBattle, command: GunBattleCommand, referee: Referee): void {
  if (winnerOf(state) !== null) referee.refuse('The battle is over.');
  switch (command.type) {
    case 'attack':
      return declareAttack(state, command.target, command.source, referee);
    case 'play':
      return playCard(state, command.card, command.target, referee);
    case 'discard':
      return discard(state, command.cards, referee);
    case 'use-ability':
      return useAbility(state, referee);
    case 'go-on':
      return goOn(state, referee);
    case 'end-turn':
      if (state.stage.kind !== 'act') referee.refuse('Finish what is under way first.');
      return endTurn(state, referee);
  }
}
