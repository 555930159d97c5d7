import type { PlanSource, SpotTerm } from './actor';
import { charges, closeCombat } from './brawling';
import { deputizingPlans } from './deputizing';
import { dutyTerm, offDuty } from './duty';
import { shots, snakeShots, upkeep } from './gunplay';
import { dutyMoves, objectivePlans } from './objective-plans';
import type { Plan } from './plan';
import { positions } from './positioning';
import { recovery } from './recovery';
import { horsePlans } from './riding';
import type { Situation } from './situation';
import { trading } from './special-plans';
import { clearOfSnakes, closing, fieldOfFire, safety, whim } from './spot-terms';
import { throwingPlans } from './throwing';

/** What every skill above greenhorn weighs for a figure that can act. */
export const PLAN_SOURCES: readonly PlanSource[] = [
  recovery,
  closeCombat,
  shots,
  upkeep,
  charges,
  positions,
  snakeShots,
  dutyMoves,
  objectivePlans,
  throwingPlans,
  horsePlans,
  deputizingPlans,
];

/** What makes one spot better to end at than another. */
export const SPOT_TERMS: readonly SpotTerm[] = [
  safety,
  fieldOfFire,
  offDuty(closing),
  clearOfSnakes,
  whim,
  dutyTerm,
];

/** Plans that are the seat's and no figure's, such as trading for a card. They are weighed whoever is acting. */
export const SEAT_SOURCES: readonly ((situation: Situation) => Plan[])[] = [trading];
