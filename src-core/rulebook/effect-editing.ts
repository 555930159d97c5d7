import { type Change, type Effect, PARTIES, type Party } from '../games/skedaddle/state/effect';
import { effectFaults, type EffectOwner, fallsOnFigures } from '../games/skedaddle/state/effect-faults';
import {
  hasSubject,
  partyWords,
  redoesTheRoll,
  takesDuration,
} from '../games/skedaddle/state/effect-sentence';

const A_BONUS: Change = { kind: 'modifier', stat: 'marksmanship', amount: 1 };
const A_CARD: Change = { kind: 'draw-special' };

/** What an effect holds before its owner picks anything. */
export function blankEffect(owner: EffectOwner): Effect {
  const plain = { whose: 'self' as const, if: [], do: [{ ...A_BONUS }], until: 'now' as const };
  const blanks: Record<EffectOwner, Effect> = {
    figure: { ...plain, when: 'always', who: { kind: 'holder' } },
    card: { ...plain, when: 'played', who: { kind: 'chosen', side: 'friend' }, until: 'next-test' },
    scenario: { ...plain, when: 'turn-starts', who: { kind: 'own-side' }, do: [{ ...A_CARD }] },
  };
  return blanks[owner];
}

/** Whether nothing is wrong with one part of an effect, such as `who` or `if`, 0. */
export function partFits(effect: Effect, owner: EffectOwner, ...part: (string | number)[]): boolean {
  return ![...effectFaults(effect, owner)].some(([path]) => part.every((key, depth) => path[depth] === key));
}

/** What always holds needs characters to hold for. */
export function targetsFit(effect: Effect, owner: EffectOwner): boolean {
  return partFits(effect, owner, 'who') && (effect.when !== 'always' || fallsOnFigures(effect));
}

/** The figures that an effect can speak of, each once. `kept` stands for its figure, if two parties are the same. */
export function partiesOf(effect: Effect, owner: EffectOwner, kept?: Party): Party[] {
  const present = PARTIES.filter((of) =>
    partFits({ ...effect, if: [{ kind: 'is', of, state: 'wounded' }] }, owner, 'if'),
  ).filter((party) => party === kept || party !== 'subject' || hasSubject(effect));
  const sameAs = (party: Party): Party[] =>
    present.filter((other) => partyWords(effect, owner, other) === partyWords(effect, owner, party));
  return present.filter(
    (party) => party === (kept && sameAs(party).includes(kept) ? kept : sameAs(party)[0]),
  );
}

export function durationsOf(effect: Effect): Effect['until'][] {
  const timed = effect.when === 'always' ? [] : effect.do.filter(takesDuration);
  if (timed.length === 0) return [];
  const onTests = timed.every((change) => 'stat' in change);
  const briefest: Effect['until'] = redoesTheRoll(effect) ? 'now' : 'next-test';
  return [...(onTests ? [briefest] : []), 'activation-ends', 'turn-ends', 'battle-ends'];
}

/** One menu is picked at a time, so whatever no longer fits gives way to it. */
export function refitted(edited: Effect, owner: EffectOwner): Effect {
  const effect = { ...edited };
  if (!hasSubject(effect)) effect.whose = 'self';
  if (!effect.optional || !partFits(effect, owner, 'optional')) delete effect.optional;
  if (!effect.limit || !partFits(effect, owner, 'limit')) delete effect.limit;
  if (!targetsFit(effect, owner))
    effect.who = owner === 'scenario' ? { kind: 'all', side: 'friend' } : blankEffect(owner).who;
  effect.if = effect.if.filter((_, index) => partFits(effect, owner, 'if', index));
  effect.do = effect.do.filter((_, index) => partFits(effect, owner, 'do', index));
  if (effect.do.length === 0)
    effect.do = [{ ...(partFits({ ...effect, do: [A_BONUS] }, owner, 'do') ? A_BONUS : A_CARD) }];
  const durations = durationsOf(effect);
  if (!durations.includes(effect.until))
    effect.until = durations.find((one) => one !== 'activation-ends') ?? 'now';
  return effect;
}

/** Moments that are done to their subject, where the others are its own doing. */
export function isSuffered(when: Effect['when']): boolean {
  return ['is-hit', 'is-wounded', 'would-be-killed', 'is-killed', 'is-shocked'].includes(when);
}

/** A card that becomes an answer most often helps a friend in trouble, or hinders an enemy who acts. */
export function withMoment(effect: Effect, owner: EffectOwner, when: Effect['when']): Effect {
  const moved = { ...effect, when };
  if (owner === 'figure' || hasSubject(effect) || !hasSubject(moved)) return moved;
  const isUntouched = effect.who.kind === 'chosen' && effect.if.length === 0;
  return {
    ...moved,
    whose: isSuffered(when) ? 'friend' : 'enemy',
    who: isUntouched ? { kind: 'subject' } : effect.who,
  };
}
