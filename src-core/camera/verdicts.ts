import { distanceBetween } from '../geometry/point';
import { cheapest } from './assignment';
import type { Fate } from './fates';
import { collide } from './silhouette';

/** A piece's fate in the likeliest account of the whole table. */
export interface Verdict {
  fate: Fate;
  /** Fates from other accounts that are nearly as likely, best first: its own, and those of other pieces that would take its place. */
  rivals: Fate[];
}

/** An account must be this much cheaper than any other to be taken without asking. */
const SURE_MARGIN = 1.2;
const MOST_RIVALS = 3;

function conflict(one: Fate, other: Fate): boolean {
  return (
    !!one.pose &&
    !!other.pose &&
    (one.kind !== 'stays' || other.kind !== 'stays') &&
    collide(one.pose, other.pose)
  );
}

function agree({ pose: one }: Fate, { pose: other }: Fate): boolean {
  return one && other ? distanceBetween(one.at, other.at) < 0.6 * one.baseInches : one === other;
}

/** Whether another account gives a piece's place to someone else, and a poor view of either decides between the two. */
function isMurkyMixUp(account: readonly Fate[], other: readonly Fate[], place: number): boolean {
  const fate = account[place];
  const taker = other.findIndex(
    (each, index) => index !== place && !!fate && each.kind === 'stands' && conflict(each, fate),
  );
  return (
    taker >= 0 &&
    [fate, other[place], account[taker], other[taker]].some(
      (each) => each?.kind === 'stands' && !each.isPlain,
    )
  );
}

/** A lying figure is so loosely fitted that the piece which took its place could pass for it. */
function liesUnderNewcomer(account: readonly Fate[], fate: Fate): boolean {
  const { kind, pose, miniature } = fate;
  return (
    kind === 'stands' &&
    pose?.lyingDegrees !== undefined &&
    account.some(
      (other) =>
        other !== fate && other.kind === 'stands' && !!other.pose && collide(other.pose, miniature.pose),
    )
  );
}

export function likeliest(lists: readonly Fate[][]): Fate[] {
  return cheapest(lists, conflict)?.chosen ?? [];
}

export function verdictsOn(lists: readonly Fate[][]): Verdict[] {
  const leader = cheapest(lists, conflict);
  if (!leader) return [];
  return leader.chosen.map((fate, place) => {
    const missing = lists[place]?.find(({ kind }) => kind === 'missing');
    if (missing && liesUnderNewcomer(leader.chosen, fate)) return { fate: missing, rivals: [fate] };
    const rivals: Fate[] = [];
    let left = lists[place] ?? [];
    for (let last = fate; fate.kind !== 'stays' && rivals.length < MOST_RIVALS;) {
      const refused = last;
      left = left.filter((other) => !agree(other, refused));
      const next = cheapest(
        lists.map((fates, each) => (each === place ? left : fates)),
        conflict,
      );
      const instead = next?.chosen[place];
      // Once there is a question, it is worth offering less likely answers too.
      if (!next || !instead) break;
      const isWide = rivals.length > 0 || isMurkyMixUp(leader.chosen, next.chosen, place);
      if (next.cost - leader.cost > SURE_MARGIN * (isWide ? 3 : 1)) break;
      const usurper = next.chosen.find(
        (other, each) => each !== place && !leader.chosen[each]?.pose && conflict(other, fate),
      );
      rivals.push(...(usurper ? [usurper] : []), instead);
      last = instead;
    }
    if (missing && fate.isShaky && rivals.every(({ pose }) => pose)) rivals.push(missing);
    return { fate, rivals };
  });
}
