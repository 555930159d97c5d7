import { undrafted } from '../../../engine/drafts';
import type { Battle, Figure } from '../state/battle-state';
import type { Effect } from '../state/effect';
import { figureOf, isStanding } from '../state/pieces';
import { allHold, type Finding, findingsOf, findWithin, isAboutTarget, partyIn } from './effect-conditions';
import type { Ask } from './asking-players';
import { isOnSide } from './effects-in-play';
import type { Situation } from './occasion';

/** Whom its owner picks, if the effect needs somebody picked. */
export function sideChosenFrom({ who }: Effect): 'friend' | 'enemy' | 'anyone' | null {
  return who.kind === 'chosen' || (who.kind === 'all' && who.within?.of === 'chosen') ? who.side : null;
}

export function standingOn(
  battle: Battle,
  relation: 'friend' | 'enemy' | 'anyone',
  sideId: string,
): Figure[] {
  return undrafted(battle.figures)
    .filter((figure) => isStanding(figure) && isOnSide(battle, relation, sideId, figure))
    .map(({ id }) => figureOf(battle, id));
}

/** The conditions that are the same whoever the effect falls on. */
export function generalFindings(battle: Battle, situation: Situation): Finding[] {
  const general = situation.held.effect.if.filter((condition) => !isAboutTarget(condition));
  return findingsOf(battle, general, situation);
}

/** Whether the effect reaches this one of the figures that it names. */
export function targetFindings(battle: Battle, situation: Situation, target: Figure): Finding[] {
  const { who, if: conditions } = situation.held.effect;
  const findings = findingsOf(battle, conditions.filter(isAboutTarget), { ...situation, target });
  if (who.kind !== 'all' || !who.within || findings.includes(false)) return findings;
  const { of, inches } = who.within;
  const centre = of === 'chosen' ? situation.chosen : partyIn(situation, of);
  return [...findings, centre !== undefined && findWithin(battle, target, inches, centre)];
}

/** The figures that `who` names, before range and conditions are looked at. */
export function namedBy(battle: Battle, situation: Situation): Figure[] {
  const { effect, sideId, holder } = situation.held;
  const { who } = effect;
  if (who.kind === 'all') return standingOn(battle, who.side, sideId).filter(({ id }) => id !== holder?.id);
  if (who.kind === 'own-side' || who.kind === 'enemy-side' || who.kind === 'spot') return [];
  const figure = who.kind === 'chosen' ? situation.chosen : partyIn(situation, who.kind);
  return figure ? [figure] : [];
}

export function targetsOf(battle: Battle, situation: Situation, ask?: Ask): Figure[] {
  return namedBy(battle, situation).filter((target) =>
    allHold(targetFindings(battle, situation, target), ask),
  );
}
