import type { PlanSource, SpotTerm } from './actor';
import { charges, closeCombat } from './brawling';
import { shots, snakeShots, upkeep } from './gunplay';
import type { Plan } from './plan';
import { positions } from './positioning';
import { recovery } from './recovery';
import type { Situation } from './situation';
import { trading } from './special-plans';
import { clearOfSnakes, closing, fieldOfFire, safety, whim } from './spot-terms';

/** What every skill above greenhorn weighs for a figure that can act. */
export const PLAN_SOURCES: readonly PlanSource[] = [
  recovery,
  closeCombat,
  shots,
  upkeep,
  charges,
  positions,
  snakeShots,
];

/** What makes one spot better to end at than another. */
export const SPOT_TERMS: readonly SpotTerm[] = [safety, fieldOfFire, closing, clearOfSnakes, whim];

/** Plans that are the seat's and no figure's, such as trading for a card. They are weighed whoever is acting. */
export const SEAT_SOURCES: readonly ((situation: Situation) => Plan[])[] = [trading];
