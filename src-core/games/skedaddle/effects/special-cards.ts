import type { Referee } from '../../../engine/game';
import type { Point } from '../../../geometry/point';
import { findNamed } from '../../../reading/names';
import { countsAsLawman } from '../actions/deputize';
import { mentionHand, tell } from '../events/tell';
import { askPlayers } from '../rules/asking-players';
import { allHold } from '../rules/effect-conditions';
import { generalFindings, namedBy, sideChosenFrom, targetsOf } from '../rules/effect-targets';
import { isOnSide, isSpent } from '../rules/effects-in-play';
import { isInCloseCombat } from '../rules/melees';
import type { HeldEffect } from '../rules/occasion';
import type { Battle, Figure, Side } from '../state/battle-state';
import type { Change, Effect } from '../state/effect';
import { fallsOnFigures } from '../state/effect-faults';
import { effectsOf } from '../state/effects-of';
import { figureOf, sideOf } from '../state/pieces';
import type { SpecialCard } from '../state/rule-set';
import { armAt } from '../state/weapons';
import { whyOffTable } from '../turn/current-activation';
import { specialCardOf } from '../turn/special-deck';
import { type Aimed, noSuchRecruit } from './changes';
import { resolveEffect } from './resolving';
import { areAllied } from '../state/alliances';
import { type Hand, playerIdOf, takeFromHands } from '../state/hands';

export interface SpecialPlay {
  sideId: string;
  cardId: string;
  /** A figure, or for a card aimed at a side, that side. */
  targetId?: string;
  slot?: number;
  at?: Point;
}

export type SpecialAim = 'friend' | 'enemy' | 'anyone' | 'enemy-weapon' | 'enemy-side' | 'spot' | 'nothing';

function aimOfEffect(effect: Effect): SpecialAim {
  const { kind } = effect.who;
  if (kind === 'enemy-side' || kind === 'spot') return kind;
  const side = sideChosenFrom(effect) ?? 'nothing';
  const jams = kind === 'chosen' && effect.do.some((change) => change.kind === 'jam');
  return side === 'enemy' && jams ? 'enemy-weapon' : side;
}

/** What a card is played on. Where it has several effects, the first that needs a choice decides. */
export function aimOf(card: SpecialCard): SpecialAim {
  const played = effectsOf(card).filter(({ when }) => when === 'played');
  return played.map(aimOfEffect).find((aim) => aim !== 'nothing') ?? 'nothing';
}

/** It waits for a moment, and cannot be played from the hand. */
export function isOnlyAnAnswer(card: SpecialCard): boolean {
  const effects = effectsOf(card);
  return effects.length > 0 && effects.every(({ when }) => when !== 'played');
}

export function cardEffects(card: SpecialCard, hand: Hand): HeldEffect[] {
  const [sideId, playerId] = [hand.side.id, playerIdOf(hand)];
  return effectsOf(card).map((effect, at) => ({
    effect,
    name: card.name,
    key: `${sideId}/card/${card.id}/${at}`,
    sideId,
    playerId,
  }));
}

function whyUseless(battle: Battle, { kind }: Change, target: Figure): string | null {
  if (kind === 'heal' && target.wounds === 0) return `${target.name} is not wounded.`;
  if (kind === 'rally' && !target.shocked) return `${target.name} is not shocked.`;
  return kind === 'reload' && isInCloseCombat(battle, target) ? 'Nobody reloads in close combat.' : null;
}

function whyNotPlayedOn(battle: Battle, side: Side, card: SpecialCard, target: Figure): string | null {
  const aim = aimOf(card);
  const wanted = aim === 'friend' || aim === 'anyone' ? aim : 'enemy';
  if (!isOnSide(battle, wanted, side.id, target))
    return `${card.name} is played on ${wanted === 'friend' ? 'a friend' : 'an enemy'}.`;
  if (card.lawmenOnly && !countsAsLawman(target))
    return `${card.name} is for Lawmen, and ${target.name} is not one.`;
  const reasons = effectsOf(card)
    .filter(({ when }) => when === 'played')
    .flatMap(({ who, do: changes }) =>
      changes.map((change) => (who.kind === 'chosen' ? whyUseless(battle, change, target) : null)),
    );
  return reasons.includes(null) ? null : (reasons[0] ?? null);
}

function checkJam(battle: Battle, referee: Referee, target: Figure, slot: number): void {
  const { carried, weapon } = armAt(battle.rules, target, slot);
  const bladesJam = battle.rules.settings.jamCloseCombatWeapons.value;
  if (weapon.kind !== 'firearm' && !(weapon.kind === 'melee' && bladesJam)) {
    referee.refuseUnlessWaived(`The ${weapon.name} is not a firearm, so it cannot jam.`);
  }
  if (carried.jammed) referee.refuseUnlessWaived(`${target.name}’s ${weapon.name} is already jammed.`);
}

type Choices = Pick<Aimed, 'chosen' | 'slot' | 'side' | 'at'>;

function checkedChoices(battle: Battle, referee: Referee, card: SpecialCard, play: SpecialPlay): Choices {
  const aim = aimOf(card);
  if (aim === 'nothing' || aim === 'spot') return { at: play.at };
  if (aim === 'enemy-side') {
    const side = sideOf(battle, play.targetId ?? referee.refuse('Choose the side that loses a card.'));
    if (areAllied(battle, side.id, play.sideId))
      referee.refuseUnlessWaived('That card is played on an enemy side.');
    return { side };
  }
  const chosen = figureOf(battle, play.targetId ?? referee.refuse(`Choose who ${card.name} is played on.`));
  const absent = whyOffTable(chosen);
  if (absent) referee.refuse(absent);
  referee.refuseUnlessWaived(whyNotPlayedOn(battle, sideOf(battle, play.sideId), card, chosen));
  if (aim !== 'enemy-weapon') return { chosen };
  checkJam(battle, referee, chosen, play.slot ?? 0);
  return { chosen, slot: play.slot ?? 0 };
}

/** Whom an effect of a played card reaches, or null if it cannot go ahead. */
export function reachOf(battle: Battle, referee: Referee, aimed: Aimed): Figure[] | null {
  const ask = askPlayers(referee);
  if (isSpent(battle, aimed.held) || !allHold(generalFindings(battle, aimed), ask)) return null;
  const targets = targetsOf(battle, aimed, ask);
  return fallsOnFigures(aimed.held.effect) && targets.length === 0 ? null : targets;
}

export function playSpecial(battle: Battle, referee: Referee, play: SpecialPlay): void {
  const side = sideOf(battle, play.sideId);
  const card = specialCardOf(battle.rules, play.cardId);
  const hand =
    takeFromHands(battle, side, play.cardId) ?? referee.refuse(`${card.name} is not in that side’s hand.`);
  side.specials.discard.push(play.cardId);

  const isOnTheTable = ['enemy-side', 'spot', 'nothing'].includes(aimOf(card));
  tell(referee, {
    kind: 'special',
    ...mentionHand(hand),
    card: { id: play.cardId, name: card.name },
    ...(!isOnTheTable && { targetId: play.targetId }),
  });
  const effects = cardEffects(card, hand);
  const played = effects.filter(({ effect }) => effect.when === 'played');
  if (played.length === 0) {
    if (isOnlyAnAnswer(card))
      referee.refuseUnlessWaived(`${card.name} is played in answer, and is offered when its moment comes.`);
    return card.text === '' ? undefined : tell(referee, { kind: 'card-read-out', text: card.text });
  }
  for (const change of played.flatMap(({ effect }) => effect.do)) {
    if (change.kind === 'recruit' && !findNamed(battle.rules.characterTypes, change.characterType))
      referee.refuse(noSuchRecruit(change.characterType));
  }

  const choices = checkedChoices(battle, referee, card, play);
  const ways = played.map((held): Aimed => ({ held, occasion: { moment: 'played' }, ...choices }));
  const reaches = ways.map((aimed) => reachOf(battle, referee, aimed));
  const isForced = reaches.every((reach) => reach === null);
  if (isForced) referee.refuseUnlessWaived(`The conditions of ${card.name} are not met.`);
  ways.forEach((aimed, index) => {
    const isGroup = aimed.held.effect.who.kind === 'all';
    const forced = (): Figure[] =>
      isGroup ? targetsOf(battle, aimed, askPlayers(referee)) : namedBy(battle, aimed);
    const reach = isForced ? forced() : reaches[index];
    if (reach) resolveEffect(battle, referee, aimed, reach);
  });
}
