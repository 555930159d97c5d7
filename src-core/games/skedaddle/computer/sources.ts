import type { PlanSource, SpotTerm } from './actor';
import { greenhornPlans } from './greenhorn';
import type { Plan } from './plan';
import type { Situation } from './situation';

/** What every skill above greenhorn weighs for a figure that can act. */
export const PLAN_SOURCES: readonly PlanSource[] = [greenhornPlans];

/** What makes one spot better to end at than another. */
export const SPOT_TERMS: readonly SpotTerm[] = [];

/** Plans that are the seat's and no figure's, such as playing a card. They are weighed whoever is acting. */
export const SEAT_SOURCES: readonly ((situation: Situation) => Plan[])[] = [];
