import { type Modifier, modifiersText } from '../../../../src-core/engine/modifiers';
import { counted, percent, signed } from '../../../../src-core/words';
import { abilityOnOffer } from '../../../../src-core/games/saloon/raging-gun-battle/abilities';
import { attacksLeft, whyNotAttack } from '../../../../src-core/games/saloon/raging-gun-battle/attack';
import type { GunBattleCommand } from '../../../../src-core/games/saloon/raging-gun-battle/commands';
import {
  chanceToHit,
  damageOf,
  faceNeeded,
  hitModifiers,
} from '../../../../src-core/games/saloon/raging-gun-battle/odds';
import {
  abilityOf,
  activePlayer,
  currentAttack,
  deciderOf,
  playerAt,
  type Table,
} from '../../../../src-core/games/saloon/raging-gun-battle/state';
import { handLimit } from '../../../../src-core/games/saloon/raging-gun-battle/turn';

interface Answer {
  name: string;
  key: string;
  command: GunBattleCommand;
}

/** What the prompt asks. It is on show while the hand is covered, so it must not depend on what is in one. */
export interface Question {
  title: string;
  help: string;
  answers: Answer[];
}

function odds(table: Table, modifiers: readonly Modifier[]): string {
  const reasons = modifiers.length > 0 ? ` (${modifiersText(modifiers)})` : '';
  return `${faceNeeded(table, modifiers)}+ hits, ${percent(chanceToHit(table, modifiers))}${reasons}.`;
}

const ATTACKS = {
  free: { name: 'Attack', key: 'Enter' },
  gun: { name: 'Gun’s attack', key: 'G' },
  fast: { name: 'Fast attack', key: 'F' },
};

function turnQuestion(table: Table, target: number): Question {
  const player = activePlayer(table);
  const objection = whyNotAttack(table, target);
  const sources = objection ? [] : attacksLeft(table);
  const [best] = sources;
  const attacks = sources.map((source): Answer => ({
    name: ATTACKS[source].name,
    key: source === best ? 'Enter' : ATTACKS[source].key,
    command: { type: 'attack', target, source },
  }));
  const prospect = best
    ? odds(table, hitModifiers(table, target, best))
    : 'Another attack takes an Extra card.';
  return {
    title: `${player.name}’s turn, against ${playerAt(table, target).name}`,
    help: `${objection ?? prospect} Play any lit card. The hand limit is ${handLimit(table, player)}.`,
    answers: attacks.toSpliced(1, 0, { name: 'End turn', key: 'E', command: { type: 'end-turn' } }),
  };
}

function abilityAnswers(table: Table): Answer[] {
  const id = abilityOnOffer(table);
  const ability = id && abilityOf(table, activePlayer(table), id);
  if (!ability) return [];
  const name = `${ability.name}${id === 'lucky' ? ': reroll' : ` ${signed(ability.amount)}`}`;
  return [{ name, key: 'A', command: { type: 'use-ability' } }];
}

export function questionFor(table: Table, target: number, marked: string[]): Question {
  const { stage } = table;
  const { name } = playerAt(table, deciderOf(table));
  const attacker = activePlayer(table).name;
  const attack = currentAttack(table);
  const ask = (title: string, help: string, goOn: string): Question => ({
    title,
    help,
    answers: [{ name: goOn, key: 'Enter', command: { type: 'go-on' } }, ...abilityAnswers(table)],
  });
  const reroll = 'Lucky allows a reroll, and the second roll stands.';
  switch (stage.kind) {
    case 'act':
      return turnQuestion(table, target);
    case 'abilities':
      return ask(`Who is ${name}?`, 'Roll for abilities, and be dealt a loaded gun.', 'Roll abilities');
    case 'hide':
      return ask(
        `${attacker} turns on ${name}`,
        `${name} may play a card that stops all attacks this turn.`,
        'Stay in the open',
      );
    case 'negate':
      return ask(
        `${attacker} fires at ${name}`,
        `${odds(table, attack.toHit)} ${name} may play a Negate card.`,
        'Let it come',
      );
    case 'aim':
      return ask(
        `${name} takes aim`,
        `${odds(table, attack.toHit)} Advantage cards go on now.`,
        'Roll to hit',
      );
    case 'reroll-hit':
      return ask(`${name} misses with a ${attack.hitFace}`, reroll, 'Keep the miss');
    case 'reroll-damage':
      return ask(
        `${name} rolls ${attack.damageFace}, for ${damageOf(table, attack)} damage`,
        reroll,
        'Keep the roll',
      );
    case 'reroll-ammo':
      return ask(`${name} rolls ${stage.face} for ammo`, reroll, 'Keep the roll');
    case 'worsen':
      return ask(
        `${name} hits for ${damageOf(table, attack)}`,
        'Cards that add damage go on now.',
        'Deal the damage',
      );
    case 'soften':
      return ask(
        `${name} is hit for ${damageOf(table, attack)}`,
        'Cards that lessen damage go on now.',
        'Take the hit',
      );
    case 'discard':
      return {
        title: `${name} must discard ${counted(stage.count, 'card')}`,
        help: `${stage.endsTurn ? 'The hand is over its limit' : `${attacker} forces it`}. They go face down.`,
        answers: [
          {
            name: `Discard ${marked.length} of ${stage.count}`,
            key: 'Enter',
            command: { type: 'discard', cards: marked },
          },
        ],
      };
  }
}
