import { distanceBetween, type Point } from '../../../geometry/point';
import { outlineOf } from '../../../table/terrain';
import { countsAsLawman } from '../actions/deputize';
import { aimOf, cardEffects, playSpecial, type SpecialPlay } from '../effects/special-cards';
import { listenForMoments } from '../effects/triggers';
import { waysToUse } from '../effects/ways-to-use';
import { freeSpotNear } from '../rules/free-spots';
import { endInfluences } from '../rules/influences';
import { enemySidesOf } from '../state/alliances';
import type { Battle, Figure } from '../state/battle-state';
import type { Hand } from '../state/hands';
import { standingOn } from '../rules/effect-targets';
import { sideOf } from '../state/pieces';
import { armsOf } from '../state/weapons';
import { specialCardOf } from '../turn/special-deck';
import { appraiser } from './appraisal';
import { expectation } from './expectation';
import { trialWeights } from './trial-weights';

export interface TriedPlay {
  play: SpecialPlay;
  /** In lives, with nothing taken off for the card itself. */
  gain: number;
}

/** Beside each of the friend and the enemy who are nearest to each other. */
function spotsToTry(battle: Battle, sideId: string): Point[] {
  let [closest, least]: [Figure[], number] = [[], Infinity];
  const enemies = standingOn(battle, 'enemy', sideId);
  for (const friend of standingOn(battle, 'friend', sideId))
    for (const enemy of enemies) {
      const inches = distanceBetween(friend.position, enemy.position);
      if (inches < least) [closest, least] = [[friend, enemy], inches];
    }
  const outlines = battle.table.terrain.filter(({ movement }) => movement !== 'open').map(outlineOf);
  return closest.map(({ position }) => freeSpotNear(battle, position, outlines));
}

/** The ways to play a card that could do anything, without trying them. With `only`, those that are aimed at that figure. */
export function playsOf(battle: Battle, hand: Hand, cardId: string, only?: Figure): SpecialPlay[] {
  const card = specialCardOf(battle.rules, cardId);
  const [aim, play] = [aimOf(card), { sideId: hand.side.id, cardId }];
  const isAimedAtFigure = aim !== 'nothing' && aim !== 'spot' && aim !== 'enemy-side';
  if (only && aim !== 'friend' && aim !== 'anyone' && aim !== 'nothing') return [];
  const ways = cardEffects(card, hand)
    .filter(({ effect }) => effect.when === 'played')
    .flatMap((held) => waysToUse(battle, { held, occasion: { moment: 'played' } }));
  if (ways.length === 0) return [];
  if (aim === 'enemy-side')
    return enemySidesOf(battle, play.sideId).map(({ id }) => ({ ...play, targetId: id }));
  if (aim === 'spot' && battle.mapped) return spotsToTry(battle, play.sideId).map((at) => ({ ...play, at }));
  if (!isAimedAtFigure) return [play];
  return [...new Set(ways.flatMap(({ chosen }) => chosen ?? []))]
    .filter((figure) => (!only || figure.id === only.id) && (!card.lawmenOnly || countsAsLawman(figure)))
    .flatMap((figure) =>
      aim === 'enemy-weapon'
        ? armsOf(battle.rules, figure, 'firearm').map(({ slot }) => ({ ...play, targetId: figure.id, slot }))
        : { ...play, targetId: figure.id },
    );
}

/** Plays each through the rules, and gives the one that gains most. */
export function bestPlay(battle: Battle, plays: readonly SpecialPlay[]): TriedPlay | undefined {
  let best: TriedPlay | undefined;
  const sideId = plays[0]?.sideId;
  if (sideId === undefined) return undefined;
  const gainIn = appraiser(battle, sideId);
  const discarded = sideOf(battle, sideId).specials.discard.length;
  const actingId = battle.activation?.figureId;
  for (const play of plays) {
    const gain = expectation(battle, (copy, referee) => {
      listenForMoments(copy);
      playSpecial(copy, referee, play);
      // A card that drew itself back from the discards could be played for ever.
      if (sideOf(copy, sideId).specials.discard.length <= discarded) referee.refuse('The deck has run out.');
      endInfluences(copy, ({ until, figureId }) => until === 'activation-ends' && figureId !== actingId);
      return gainIn(copy) + trialWeights().side.card;
    });
    if (gain !== null && (!best || gain > best.gain)) best = { play, gain };
  }
  return best;
}
