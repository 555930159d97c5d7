import { counted, signed } from '../../../../src-core/words';
import type { Ability, Card, Effect } from '../../../../src-core/games/saloon/raging-gun-battle/rules';

export const TYPE_NAMES: Record<Card['type'], string> = {
  N: 'Negate',
  D: 'Damage',
  A: 'Advantage',
  B: 'Bullets',
  X: 'Extra',
  G: 'Gun',
  C: 'Cardplay',
};

export function cardText({ effect, perk, amount }: Card): string {
  const perks = {
    hit: `${signed(amount)} to hit`,
    damage: `${signed(amount)} damage`,
    'extra-attack': `Extra attack at ${signed(amount)}`,
  };
  const texts: Record<Effect, string> = {
    gun: perk ? perks[perk] : 'No bonus',
    'extra-attack': perks['extra-attack'],
    aim: perks.hit,
    worsen: `${signed(amount)} damage dealt`,
    soften: `${signed(amount)} damage taken`,
    load: `Gain D${amount} ammo`,
    unload: `A foe loses D${amount} ammo`,
    draw: `Draw ${counted(amount, 'card')}`,
    'force-discard': `A foe discards ${amount}`,
    hide: 'No attacks on you this turn',
    negate: 'A shot at you misses',
  };
  return texts[effect];
}

export function abilityText({ id, amount }: Ability): string {
  return {
    tough: `Starts with ${counted(amount, 'more hit point')}.`,
    'danger-sense': `Whoever fires at you rolls at ${signed(amount)}.`,
    'armed-to-the-teeth': `Starts with ${counted(amount, 'spare gun')} in the hand.`,
    smart: `Draws ${counted(amount, 'more card')} each turn.`,
    fast: `Gets another attack each turn, at ${signed(amount)}.`,
    stealth: `Once a turn, ${signed(amount)} to hit.`,
    resourceful: `May keep ${counted(amount, 'more card')}.`,
    lucky: `May reroll ${counted(amount, 'die', 'dice')} each turn.`,
    tactics: 'May look at the opponents’ hands at any time.',
    sharpshooter: `Once a turn, ${signed(amount)} damage.`,
  }[id];
}
