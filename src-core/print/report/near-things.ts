import { listed, listedClauses } from '../../words';
import { oneOf } from './deed-prose';
import { type Deed, nameIn } from './deeds';

function harmless(deeds: readonly Deed[], kinds: readonly string[]): Deed[] {
  return deeds.filter(
    ({ kind, harms }) => kinds.includes(kind) && harms.every((harm) => harm.kind === 'unhurt'),
  );
}

/** "Ann and Bo fired at Cy", once for each target. */
function byTarget(deeds: readonly Deed[], verb: string): string[] {
  const attackers = new Map<string, Set<string>>();
  for (const { step, actorId, targetId } of deeds) {
    const target = nameIn(step, targetId);
    attackers.set(target, (attackers.get(target) ?? new Set<string>()).add(nameIn(step, actorId)));
  }
  return [...attackers].map(([target, names]) => `${listed([...names])} ${verb} ${target}`);
}

function shotsProse(shots: readonly Deed[], variety: number): string[] {
  const clauses = listedClauses(byTarget(shots, 'fired at'));
  if (shots.length === 0) return [];
  if (shots.length === 1) return [`${clauses}${oneOf([' to no effect', ', but did no harm'], variety)}.`];
  return [`${oneOf(['Powder was burned for nothing', 'Lead flew to no effect'], variety)}: ${clauses}.`];
}

function scufflesProse(scuffles: readonly Deed[]): string[] {
  const pairKey = ({ actorId, targetId }: Deed): string => [actorId, targetId].sort().join();
  const distinct = new Map(scuffles.map((scuffle) => [pairKey(scuffle), scuffle]));
  const clauses = byTarget([...distinct.values()], 'scuffled with');
  return clauses.length > 0 ? [`Hand to hand, ${listedClauses(clauses)}.`] : [];
}

/** Most attacks hurt nobody, so a turn's are summed up: a sentence for the shots, and one for the scuffles. */
export function nearThingsOf(deeds: readonly Deed[], variety: number): string[] {
  return [
    ...shotsProse(harmless(deeds, ['shoot']), variety),
    ...scufflesProse(harmless(deeds, ['charge', 'scrap'])),
  ];
}
