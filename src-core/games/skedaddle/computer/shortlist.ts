import type { Actor } from './actor';
import { bestFew } from './moves';
import type { Plan } from './plan';

/** A plan that is only estimated so far. `make` puts it to the rules, which is the slow part. */
export interface Idea {
  worth: number;
  make(): Plan | null;
}

const MOST_TRIED = 8;

/** Tries the best ideas in turn, until enough have held up that none of the rest could beat them. */
export function shortlist({ situation, toBeat }: Actor, ideas: readonly Idea[]): Plan[] {
  const wanted = situation.skill === 'legend' ? 3 : 1;
  const plans: Plan[] = [];
  for (const idea of bestFew(ideas, MOST_TRIED, ({ worth }) => worth)) {
    if (idea.worth < toBeat) break;
    if (plans.filter(({ worth }) => worth >= idea.worth - 1e-9).length >= wanted) break;
    const plan = idea.make();
    if (plan) plans.push(plan);
  }
  return plans;
}
