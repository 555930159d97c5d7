import type { Referee } from '../../../engine/game';
import { takeOut } from '../../../engine/piles';
import type { Point } from '../../../geometry/point';
import { characterOfType } from '../posse/recruiting';
import { changeSides } from '../turn/activation-cards';
import { addAnimal, addFigure } from '../turn/arrivals';
import type { Battle, Figure, Side } from '../state/battle-state';
import { whyOffTable } from '../turn/current-activation';
import { countsAsLawman } from '../actions/deputize';
import { isInCloseCombat } from '../rules/melees';
import { figureOf, sideOf } from '../state/pieces';
import type { SpecialCard, SpecialEffect } from '../state/rule-set';
import { findNamed } from '../../../reading/names';
import { specialCardOf } from '../turn/special-deck';
import { passesTest } from '../rules/stat-tests';
import { armAt, armsOf } from '../state/weapons';
import { shock } from '../rules/wounds';
import { mention, tell } from '../events/tell';

export interface SpecialPlay {
  sideId: string;
  cardId: string;
  /** A figure, or for a card aimed at a side, that side. */
  targetId?: string;
  slot?: number;
  at?: Point;
}

export type SpecialAim = 'friend' | 'enemy' | 'enemy-weapon' | 'enemy-side' | 'spot' | 'nothing';

/** What each kind of card is played on. */
export const SPECIAL_AIMS: Record<SpecialEffect['kind'], SpecialAim> = {
  jam: 'enemy-weapon',
  'skip-card': 'enemy-side',
  recruit: 'spot',
  turncoat: 'enemy',
  modifier: 'friend',
  reroll: 'friend',
  'free-action': 'friend',
  'place-snake': 'spot',
  'place-horse': 'spot',
  heal: 'friend',
  rally: 'friend',
  reload: 'friend',
  frighten: 'enemy',
  text: 'nothing',
};

function whyNotPlayedOn(battle: Battle, side: Side, card: SpecialCard, target: Figure): string | null {
  const wantsFriend = SPECIAL_AIMS[card.effect.kind] === 'friend';
  if (wantsFriend !== (target.sideId === side.id))
    return `${card.name} is played on ${wantsFriend ? 'a friend' : 'an enemy'}.`;
  if (card.lawmenOnly && !countsAsLawman(target))
    return `${card.name} is for Lawmen, and ${target.name} is not one.`;
  if (card.effect.kind === 'heal' && target.wounds === 0) return `${target.name} is not wounded.`;
  if (card.effect.kind === 'rally' && !target.shocked) return `${target.name} is not shocked.`;
  if (card.effect.kind === 'reload' && isInCloseCombat(battle, target))
    return 'Nobody reloads in close combat.';
  return null;
}

function jam(battle: Battle, referee: Referee, target: Figure, slot: number): void {
  const { carried, weapon } = armAt(battle.rules, target, slot);
  const bladesJam = battle.rules.settings.jamCloseCombatWeapons.value;
  if (weapon.kind !== 'firearm' && !(weapon.kind === 'melee' && bladesJam)) {
    referee.refuseUnlessWaived(`The ${weapon.name} is not a firearm, so it cannot jam.`);
  }
  if (carried.jammed) referee.refuseUnlessWaived(`${target.name}’s ${weapon.name} is already jammed.`);
  carried.jammed = true;
  tell(referee, { kind: 'jammed', target: mention(target), weapon: weapon.name });
}

function affectFigure(
  battle: Battle,
  referee: Referee,
  { name, effect }: SpecialCard,
  play: SpecialPlay,
  target: Figure,
): void {
  switch (effect.kind) {
    case 'jam':
      return jam(battle, referee, target, play.slot ?? 0);
    case 'turncoat':
      if (passesTest(battle, referee, target, 'guts'))
        return tell(referee, { kind: 'stayed-loyal', target: mention(target) });
      changeSides(battle, target, play.sideId);
      return tell(referee, {
        kind: 'turned-coat',
        target: mention(target),
        side: mention(sideOf(battle, play.sideId)),
      });
    case 'frighten':
      if (passesTest(battle, referee, target, 'guts'))
        return tell(referee, { kind: 'stood-firm', target: mention(target) });
      return shock(referee, target);
    case 'modifier':
      target.boons.push({ reason: name, stat: effect.stat, amount: effect.amount, reroll: false });
      return tell(referee, {
        kind: 'modifier-given',
        target: mention(target),
        stat: effect.stat,
        amount: effect.amount,
      });
    case 'reroll':
      target.boons.push({ reason: name, stat: effect.stat, amount: 0, reroll: true });
      return tell(referee, { kind: 'reroll-given', target: mention(target), stat: effect.stat });
    case 'free-action':
      target.freeActions.push(effect.action);
      return tell(referee, { kind: 'free-action-given', target: mention(target), action: effect.action });
    case 'heal':
      target.wounds = Math.max(0, target.wounds - 1);
      return tell(referee, { kind: 'healed', target: mention(target) });
    case 'rally':
      target.shocked = false;
      return tell(referee, { kind: 'rallied', target: mention(target) });
    case 'reload':
      for (const { carried, weapon } of armsOf(battle.rules, target, 'firearm')) {
        Object.assign(carried, { shotsLeft: weapon.shots, jammed: false });
      }
      return tell(referee, { kind: 'guns-readied', target: mention(target) });
  }
}

function affectTable(
  battle: Battle,
  referee: Referee,
  { effect, text }: SpecialCard,
  play: SpecialPlay,
): void {
  switch (effect.kind) {
    case 'skip-card': {
      const victim = sideOf(battle, play.targetId ?? referee.refuse('Choose the side that loses a card.'));
      if (victim.id === play.sideId) referee.refuseUnlessWaived('That card is played on an enemy side.');
      victim.cardsToSkip++;
      return tell(referee, { kind: 'next-card-lost', side: mention(victim) });
    }
    case 'recruit': {
      const type = findNamed(battle.rules.characterTypes, effect.characterType);
      if (!type) return referee.refuse(`The rules have no ${effect.characterType} to recruit.`);
      const recruit = addFigure(battle, play.sideId, characterOfType(battle.rules, type), play.at);
      return tell(referee, {
        kind: 'joined',
        target: mention(recruit),
        side: mention(sideOf(battle, play.sideId)),
      });
    }
    case 'place-snake':
      return tell(referee, { kind: 'snake-placed', animalId: addAnimal(battle, 'snake', play.at).id });
    case 'place-horse':
      return tell(referee, { kind: 'horse-placed', animalId: addAnimal(battle, 'horse', play.at).id });
    case 'text':
      if (text !== '') tell(referee, { kind: 'card-read-out', text });
  }
}

export function playSpecial(battle: Battle, referee: Referee, play: SpecialPlay): void {
  const side = sideOf(battle, play.sideId);
  const card = specialCardOf(battle.rules, play.cardId);
  if (!takeOut(side.specials.hand, play.cardId)) referee.refuse(`${card.name} is not in that side’s hand.`);
  side.specials.discard.push(play.cardId);

  const aim = SPECIAL_AIMS[card.effect.kind];
  const isOnTheTable = aim === 'enemy-side' || aim === 'spot' || aim === 'nothing';
  tell(referee, {
    kind: 'special',
    side: mention(side),
    card: { id: play.cardId, name: card.name },
    ...(!isOnTheTable && { targetId: play.targetId }),
  });
  if (isOnTheTable) return affectTable(battle, referee, card, play);
  const target = figureOf(battle, play.targetId ?? referee.refuse(`Choose who ${card.name} is played on.`));
  const absent = whyOffTable(target);
  if (absent) referee.refuse(absent);
  referee.refuseUnlessWaived(whyNotPlayedOn(battle, side, card, target));
  affectFigure(battle, referee, card, play, target);
}
