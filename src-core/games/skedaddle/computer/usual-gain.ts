import { isOnlyAnAnswer } from '../effects/special-cards';
import { priceCents } from '../posse/prices';
import { characterOfType } from '../posse/recruiting';
import { openGround } from '../rules/ready-town';
import type { Battle } from '../state/battle-state';
import { handOf } from '../state/hands';
import type { RuleSet } from '../state/rule-set';
import { createBattle } from '../turn/setup';
import { ruleIdOf, specialCardOf } from '../turn/special-deck';
import { bestPlay, playsOf } from './card-trials';
import { trialWeights } from './trial-weights';

const TABLE_INCHES = 24;
const LAWMEN = 'side-1';

/** Three a side of a middling character, a short shot apart in the open, with one of the Lawmen wounded. */
function sparringBattle(rules: RuleSet): Battle | undefined {
  const sheets = rules.characterTypes
    .map((type) => characterOfType(rules, type))
    .sort((one, other) => priceCents(rules, one) - priceCents(rules, other));
  const sheet = sheets[Math.floor(sheets.length / 2)];
  if (!sheet) return undefined;
  const battle = createBattle(rules, {
    title: 'Sparring',
    seed: 'sparring',
    layout: openGround(TABLE_INCHES, TABLE_INCHES),
    sides: (['lawman', 'outlaw'] as const).map((allegiance) => ({
      name: allegiance,
      allegiance,
      posse: [sheet, sheet, sheet].map((one) => ({ ...one, allegiance })),
    })),
  });
  battle.figures.forEach((figure, index) => {
    figure.position.x = TABLE_INCHES * (figure.sideId === LAWMEN ? 0.25 : 0.75);
    if (index === 0 && rules.settings.woundsToKill.value > 1) figure.wounds = 1;
  });
  return battle;
}

const known = new WeakMap<RuleSet, { sparring?: Battle; gains: Map<string, number> }>();

function gainIn(battle: Battle, cardId: string): number {
  if (isOnlyAnAnswer(specialCardOf(battle.rules, cardId))) return trialWeights().side.card;
  const hand = handOf(battle, LAWMEN);
  hand.cards.splice(0, Infinity, cardId);
  return Math.max(0, bestPlay(battle, playsOf(battle, hand, cardId))?.gain ?? 0);
}

/** What a card gains in an ordinary gunfight, in lives: the measure of whether to keep it, and of trading for one. */
export function usualGain(rules: RuleSet, cardId: string): number {
  const ofRules = known.get(rules) ?? { sparring: sparringBattle(rules), gains: new Map<string, number>() };
  known.set(rules, ofRules);
  const { sparring, gains } = ofRules;
  const gain = gains.get(ruleIdOf(cardId)) ?? (sparring ? gainIn(sparring, cardId) : 0);
  gains.set(ruleIdOf(cardId), gain);
  return gain;
}
