import type { Referee } from '../../../engine/game';
import { mention, tell } from '../events/tell';
import { listenTo } from '../rules/announce';
import { askPlayers } from '../rules/asking-players';
import { allHold } from '../rules/effect-conditions';
import { generalFindings, targetsOf } from '../rules/effect-targets';
import { effectsAwaiting, hasOwnEffects, isSpent } from '../rules/effects-in-play';
import { askedDuring, isAverted, type Occasion, type Situation } from '../rules/occasion';
import type { Battle } from '../state/battle-state';
import { EFFECT_LIMITS } from '../state/effect';
import { fallsOnFigures } from '../state/effect-faults';
import { effectsPhrase } from '../state/effect-sentence';
import { isStanding } from '../state/pieces';
import { offerAnswers } from './answering';
import { resolveEffect } from './resolving';
import { isOfUse, waysToUse } from './ways-to-use';
import { askedOf } from '../state/players';

/** The effects that are being resolved, each set off by the one before. */
interface Chain {
  links: Situation['held'][];
  /** How many the first link has set off, at any depth. */
  length: number;
  isStopped: boolean;
  /** How many cards in answer are being resolved, each inside the one before. */
  answerDepth: number;
}

/** Lets the owner pass over an optional effect, and pick the figure for one that needs it. */
function ownersChoice(battle: Battle, referee: Referee, ways: Situation[]): Situation | undefined {
  const [first] = ways;
  if (!first) return undefined;
  const { effect, name, holder, sideId, playerId } = first.held;
  if (!effect.optional && ways.length === 1) return first;
  const detail = effectsPhrase([effect], 'figure');
  const uses = ways.map(({ chosen }) => ({ id: chosen?.id ?? 'yes', label: chosen?.name ?? 'Yes', detail }));
  const [option, ...others] = effect.optional ? [{ id: 'no', label: 'Not now' }, ...uses] : uses;
  if (!option) return undefined;
  const whose = holder ? `${holder.name}’s ${name}` : name;
  const text = first.chosen ? `Use ${whose} on whom?` : `Use ${whose}?`;
  const answer = referee.choose({
    ...askedOf(battle, playerId ?? sideId),
    text,
    options: [option, ...others],
    about: { ...askedDuring(first.occasion), effectKey: first.held.key },
  });
  return ways[uses.findIndex(({ id }) => id === answer)];
}

/** Says so the first time. */
function isChainStopped(referee: Referee, chain: Chain, { held }: Situation): boolean {
  const { links } = chain;
  if (links.length === 0) Object.assign(chain, { length: 0, isStopped: false });
  const isLoop = links.some(({ key }) => key === held.key);
  if (!isLoop && links.length < EFFECT_LIMITS.chainDepth && chain.length < EFFECT_LIMITS.chainLength)
    return false;
  if (!chain.isStopped)
    tell(referee, { kind: 'chain-stopped', names: [...new Set([...links, held].map(({ name }) => name))] });
  chain.isStopped = true;
  return true;
}

function trigger(battle: Battle, referee: Referee, chain: Chain, situation: Situation): void {
  const { held, occasion } = situation;
  const { holder, effect } = held;
  const isGone = holder && !isStanding(holder) && occasion.moment !== 'is-killed';
  if (isGone || isSpent(battle, held)) return;
  const ways = waysToUse(battle, situation);
  if (ways.length === 0 || isChainStopped(referee, chain, situation)) return;
  const ask = askPlayers(referee);
  if (!allHold(generalFindings(battle, situation), ask)) return;
  const way = ownersChoice(battle, referee, ways);
  if (!way) return;
  const targets = targetsOf(battle, way, ask).filter((figure) => isOfUse(battle, way, figure));
  if (fallsOnFigures(effect) && targets.length === 0) return;

  if (effect.optional) occasion.harm?.recount?.();
  if (holder) tell(referee, { kind: 'effect-triggered', holder: mention(holder), name: held.name });
  chain.links.push(held);
  chain.length++;
  resolveEffect(battle, referee, way, targets);
  chain.links.pop();
}

function hear(battle: Battle, referee: Referee, chain: Chain, occasion: Occasion): void {
  const { moment, subject } = occasion;
  const { activation } = battle;
  if (moment === 'move-ends' && subject && activation && !activation.movedIds?.includes(subject.id))
    (activation.movedIds ??= []).push(subject.id);
  for (const held of effectsAwaiting(battle, occasion)) {
    if (!isAverted(occasion)) trigger(battle, referee, chain, { held, occasion });
  }
  if (chain.answerDepth >= EFFECT_LIMITS.chainDepth) return;
  chain.answerDepth++;
  offerAnswers(battle, referee, occasion);
  chain.answerDepth--;
}

/** Call it before each command. A battle with no effect that answers a moment is not listened to. */
export function listenForMoments(battle: Battle): void {
  const chain: Chain = { links: [], length: 0, isStopped: false, answerDepth: 0 };
  listenTo(
    battle,
    hasOwnEffects(battle) ? (referee, occasion) => hear(battle, referee, chain, occasion) : null,
  );
}
