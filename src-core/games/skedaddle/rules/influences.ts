import { undrafted } from '../../../engine/drafts';
import { sumOf } from '../../../numbers';
import type { Battle, Figure } from '../state/battle-state';
import type { Stat } from '../state/character';
import type { Change, ChangeOf, Duration } from '../state/effect';
import { atLevel } from '../state/effects-of';
import type { Ask } from './asking-players';
import { allHold } from './effect-conditions';
import { generalFindings, targetFindings } from './effect-targets';
import { effectsAwaiting } from './effects-in-play';
import { type Clash, type Influence, type Occasion, occasionOf } from './occasion';

interface Standing extends Influence {
  level: number;
}

export function bearsOn(change: Change, stat: Stat | undefined): boolean {
  return 'stat' in change && (change.stat === stat || change.stat === 'any');
}

/** From effects that always hold, wherever their conditions are met just now. */
function standing(
  battle: Battle,
  occasion: Occasion,
  wanted: (change: Change) => boolean,
  ask?: Ask,
): Standing[] {
  const { subject } = occasion;
  if (!subject) return [];
  const awaiting = effectsAwaiting(battle, occasion, wanted);
  if (awaiting.length === 0) return [];
  return awaiting.flatMap((held) => {
    const situation = { held, occasion };
    const general = generalFindings(battle, situation);
    if (general.includes(false)) return [];
    if (!allHold([...general, ...targetFindings(battle, situation, subject)], ask)) return [];
    const { name: reason, level = 1 } = held;
    return held.effect.do
      .filter(wanted)
      .map((change) => ({ figureId: subject.id, reason, change: atLevel(change, level), level }));
  });
}

export function lastingOn(battle: Battle, figure: Pick<Figure, 'id'>): Influence[] {
  return undrafted(battle.influences)?.filter(({ figureId }) => figureId === figure.id) ?? [];
}

/** A boon is shorthand for a modifier or a reroll on the next test of one stat. */
export function boonsOn({ id: figureId, boons }: Figure): Influence[] {
  if (boons.length === 0) return [];
  return undrafted(boons).flatMap(({ reason, stat, amount, reroll }): Influence[] => [
    { figureId, reason, change: { kind: 'modifier', stat, amount } },
    ...(reroll ? [{ figureId, reason, change: { kind: 'reroll', stat, dice: 'all' } } as const] : []),
  ]);
}

/** What bears on a figure's test: what always holds, then what has been given to it for a time. */
export function influencesOnTest(
  battle: Battle,
  figure: Figure,
  stat: Stat,
  clash: Clash,
  ask?: Ask,
): [always: Influence[], given: Influence[]] {
  const wanted = (change: Change): boolean => bearsOn(change, stat);
  const given = [...boonsOn(figure), ...lastingOn(battle, figure), ...(clash.influences ?? [])];
  return [
    standing(battle, occasionOf(clash, { moment: 'always', subject: figure, stat }), wanted, ask),
    given.filter(({ figureId, change }) => figureId === figure.id && wanted(change)),
  ];
}

function ofKind(battle: Battle, figure: Figure, kind: Change['kind'], ask?: Ask): Standing[] {
  const wanted = (change: Change): boolean => change.kind === kind;
  const given = lastingOn(battle, figure).filter(({ change }) => wanted(change));
  return [
    ...standing(battle, { moment: 'always', subject: figure }, wanted, ask),
    ...given.map((influence) => ({ ...influence, level: 1 })),
  ];
}

/** The level of a figure's best source of an ability, or 0. */
export function abilityLevel(
  battle: Battle,
  figure: Figure,
  kind: 'command' | 'deputize' | 'shoots-mounted',
): number {
  return Math.max(0, ...ofKind(battle, figure, kind).map(({ level }) => level));
}

export function extraWounds(battle: Battle, figure: Figure, ask?: Ask): number {
  const found = ofKind(battle, figure, 'extra-wounds', ask);
  return sumOf(found, ({ change }) => (change as ChangeOf<'extra-wounds'>).amount);
}

export function extraMoveInches(battle: Battle, figure: Figure): number {
  return sumOf(
    ofKind(battle, figure, 'extra-move'),
    ({ change }) => (change as ChangeOf<'extra-move'>).inches,
  );
}

export function endInfluences(
  battle: Battle,
  ends: (influence: Influence & { until: Duration; isRuling?: boolean }) => boolean,
): void {
  if (undrafted(battle.influences)?.some(ends))
    battle.influences = battle.influences?.filter((influence) => !ends(influence));
}
