import type { Referee } from '../engine/game';
import type { RuleSet } from '../games/skedaddle/state/rule-set';
import { isSameTrait, withoutTrait } from '../games/skedaddle/posse/trait-levels';
import { type Character, STAT_NAMES } from '../games/skedaddle/state/character';
import { memberSchema } from '../games/skedaddle/state/warband';
import type { Campaign } from './campaign-state';
import type { Veteran } from './careers';
import { rollOnTable } from './chronicle-dice';
import type { Advance } from '../rulebook/chronicle-rules';
import { checked } from './members';

export interface AdvanceOffer {
  advance: Advance;
  /** "Guts D8 to D10". */
  gain: string;
  changes: Partial<Character>;
}

function offerOf(rules: RuleSet, character: Character, advance: Advance): AdvanceOffer | null {
  const { effect } = advance;
  const { stats, moveInches, traits } = character;
  switch (effect.kind) {
    case 'stat': {
      const die = Math.min(...rules.settings.dieLadder.value.filter((sides) => sides > stats[effect.stat]));
      if (die === Infinity) return null;
      const gain = `${STAT_NAMES[effect.stat]} D${stats[effect.stat]} to D${die}`;
      return { advance, gain, changes: { stats: { ...stats, [effect.stat]: die } } };
    }
    case 'move': {
      const longer = moveInches + effect.inches;
      return { advance, gain: `Move ${moveInches}″ to ${longer}″`, changes: { moveInches: longer } };
    }
    case 'trait': {
      if (traits.some((held) => isSameTrait(rules, held, effect.trait))) return null;
      return { advance, gain: `gains ${effect.trait}`, changes: { traits: [...traits, effect.trait] } };
    }
  }
}

/** The advances that would do this character some good. */
export function advanceOffers({ rules, chronicle }: Campaign, character: Character): AdvanceOffer[] {
  return chronicle.rules.advances.flatMap((advance) => offerOf(rules, character, advance) ?? []);
}

export function advancePrice({ chronicle }: Campaign): number {
  return chronicle.rules.settings.experiencePerAdvance.value;
}

export function canAffordAdvance(campaign: Campaign, { career }: Veteran): boolean {
  return career.experience >= advancePrice(campaign);
}

/** A roll that would do no good passes to the next row that would. */
function rollOffer(campaign: Campaign, { member }: Veteran, referee: Referee): AdvanceOffer | undefined {
  const rows = campaign.chronicle.rules.advances;
  const offers = advanceOffers(campaign, member);
  if (offers.length === 0) return undefined;
  const rolled = rows.indexOf(rollOnTable(referee, rows, `${member.name} rolls for an advance`).result);
  return offers.find(({ advance }) => rows.indexOf(advance) >= rolled) ?? offers[0];
}

/** With no name, the dice choose. */
export function takeAdvance(
  campaign: Campaign,
  veteran: Veteran,
  name: string | undefined,
  referee: Referee,
): void {
  const { member, career } = veteran;
  const price = advancePrice(campaign);
  if (career.dead) referee.refuse(`${member.name} is dead.`);
  if (!canAffordAdvance(campaign, veteran)) {
    referee.refuseUnlessWaived(
      `An advance takes ${price} experience, and ${member.name} has ${career.experience}.`,
    );
  }
  const offer =
    name === undefined
      ? rollOffer(campaign, veteran, referee)
      : advanceOffers(campaign, member).find(({ advance }) => advance.name === name);
  if (!offer) return referee.refuse(`${member.name} has nothing to gain from that.`);
  const { advance, gain, changes } = offer;
  const effect = { ...advance.effect };
  const experience = Math.min(price, career.experience);
  const replaced = effect.kind === 'stat' ? { oldDie: member.stats[effect.stat] } : {};
  checked(memberSchema, { ...member, ...changes });
  Object.assign(member, changes);
  career.experience -= experience;
  career.advances.push({ ...advance, effect, experience, ...replaced });
  career.history.push(`${advance.name}: ${gain}.`);
  referee.label(`${member.name}: ${gain}`);
}

/** "Quicker feet (Agility)". */
export function advanceText({ name, effect }: Advance): string {
  if (effect.kind === 'stat') return `${name} (${STAT_NAMES[effect.stat]})`;
  return `${name} (${effect.kind === 'move' ? `Move +${effect.inches}″` : effect.trait})`;
}

export function takeBackAdvance({ rules }: Campaign, { member, career }: Veteran, referee: Referee): void {
  const { name, effect, experience, oldDie } =
    career.advances.pop() ?? referee.refuse(`${member.name} has no advance to take back.`);
  if (effect.kind === 'stat' && oldDie) member.stats[effect.stat] = oldDie;
  if (effect.kind === 'move') member.moveInches = Math.max(0, member.moveInches - effect.inches);
  if (effect.kind === 'trait') member.traits = withoutTrait(rules, member.traits, effect.trait);
  career.experience += experience;
  career.history.push(`Taken back: ${name}.`);
  referee.tell(`Take ${name} back from ${member.name}.`);
}
