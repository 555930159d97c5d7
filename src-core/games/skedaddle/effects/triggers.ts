import type { Referee } from '../../../engine/game';
import { mention, tell } from '../events/tell';
import { listenTo } from '../rules/announce';
import { allHold, askPlayers, partyIn } from '../rules/effect-conditions';
import {
  generalFindings,
  namedBy,
  sideChosenFrom,
  standingOn,
  targetFindings,
  targetsOf,
} from '../rules/effect-targets';
import { effectsAwaiting, hasOwnEffects, isSpent } from '../rules/effects-in-play';
import { bearsOn } from '../rules/influences';
import { isAverted, type Occasion, type Situation } from '../rules/occasion';
import type { Battle, Figure } from '../state/battle-state';
import { EFFECT_LIMITS } from '../state/effect';
import { fallsOnFigures, isOfTheTable } from '../state/effect-faults';
import { isStanding } from '../state/pieces';
import { bestFreeShot } from './free-shot';
import { resolveEffect } from './resolving';

/** The effects that are being resolved, each set off by the one before. */
interface Chain {
  links: Situation['held'][];
  /** How many the first link has set off, at any depth. */
  length: number;
  isStopped: boolean;
}

/** Whether any of the effect's changes could do something for this figure. */
function isOfUse(battle: Battle, situation: Situation, figure: Figure): boolean {
  return situation.held.effect.do.some((change) => {
    if (isOfTheTable(change)) return true;
    if (!isStanding(figure)) return false;
    if (change.kind === 'heal') return figure.wounds > 0;
    if (change.kind === 'rally') return figure.shocked;
    if (change.kind === 'cancel-hits' || change.kind === 'ignore-wound')
      return figure.id === situation.occasion.subject?.id;
    const { roll, stat, subject } = situation.occasion;
    if (
      change.kind === 'reroll' &&
      roll &&
      figure.id === subject?.id &&
      situation.held.effect.until === 'now'
    )
      return bearsOn(change, stat) && roll.passes < (change.dice === 'all' ? 1 : roll.faces.length);
    if (change.kind !== 'shoot-at') return true;
    const reading = battle.mapped ? undefined : ({ band: 'point-blank' } as const);
    return bestFreeShot(battle, figure, partyIn(situation, change.at), reading) !== undefined;
  });
}

/** Each way that an effect might go ahead, one for each figure that could be chosen. It asks and rolls nothing. */
export function waysToUse(battle: Battle, situation: Situation): Situation[] {
  const { effect, sideId } = situation.held;
  if (generalFindings(battle, situation).includes(false)) return [];
  if (!fallsOnFigures(effect)) return [situation];
  const side = sideChosenFrom(effect);
  const ways = side
    ? standingOn(battle, side, sideId).map((chosen) => ({ ...situation, chosen }))
    : [situation];
  return ways.filter((way) =>
    namedBy(battle, way).some(
      (figure) => !targetFindings(battle, way, figure).includes(false) && isOfUse(battle, way, figure),
    ),
  );
}

/** Lets the owner pass over an optional effect, and pick the figure for one that needs it. */
function ownersChoice(referee: Referee, ways: Situation[]): Situation | undefined {
  const [first] = ways;
  if (!first) return undefined;
  const { effect, name, holder, sideId } = first.held;
  if (!effect.optional && ways.length === 1) return first;
  const uses = ways.map(({ chosen }) => ({ id: chosen?.id ?? 'use', label: chosen?.name ?? `Use ${name}` }));
  const [option, ...others] = effect.optional ? [{ id: 'pass', label: 'Not now' }, ...uses] : uses;
  if (!option) return undefined;
  const whose = holder ? `${holder.name}’s ${name}` : name;
  const text = first.chosen ? `Use ${whose} on whom?` : `Use ${whose}?`;
  const answer = referee.choose({ seatId: sideId, text, options: [option, ...others] });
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
  const way = ownersChoice(referee, ways);
  if (!way) return;
  const targets = targetsOf(battle, way, ask).filter((figure) => isOfUse(battle, way, figure));
  if (fallsOnFigures(effect) && targets.length === 0) return;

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
}

/** Call it before each command. A battle with no effect that answers a moment is not listened to. */
export function listenForMoments(battle: Battle): void {
  const chain: Chain = { links: [], length: 0, isStopped: false };
  listenTo(
    battle,
    hasOwnEffects(battle) ? (referee, occasion) => hear(battle, referee, chain, occasion) : null,
  );
}
