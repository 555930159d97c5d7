import { toTenth } from '../../../geometry/inches';
import type { Point } from '../../../geometry/point';
import { costInches } from '../../../table/paths';
import { approachOf } from '../actions/charging';
import type { Fight } from '../actions/close-combat';
import { routedThrough, waypointsWithin } from '../actions/meant-moves';
import { allowanceOf, moveInchesOf } from '../actions/movement';
import { whyNoAction } from '../actions/take-action';
import { routeOf } from '../rules/walking';
import type { Battle, Figure } from '../state/battle-state';
import { CAMERA_ERROR_INCHES, contactAt, isNudge, roofSeenAt } from './seen-piece';

/** A Move before a Charge stops at least this far short, so that it is clearly no contact. */
const SHORTEST_CHARGE_INCHES = 1;

export interface SeenCharge {
  fight: Fight;
  /** Where a Move must end first, when the miniature went farther than a Charge goes. */
  runUpTo?: Point;
}

/** The Charge that a miniature made by being put in contact with an enemy, if the rules allow one. */
export function chargeSeen(battle: Battle, figure: Figure, to: Point): SeenCharge | undefined {
  if (isNudge(figure, to) || whyNoAction(battle, figure, 'charge') !== null) return undefined;
  const contact = contactAt(battle, figure, to, roofSeenAt(battle, to));
  if (!contact) return undefined;
  const corners = routedThrough(battle, figure, [contact.spot]);
  const inchesBy = (way: Point[]): number => costInches(approachOf(battle, figure, contact.enemy, way).route);
  const [walked, reach] = [inchesBy(corners), moveInchesOf(battle, figure)];
  const fight = { targetId: contact.enemy.id, corners };
  if (walked <= reach) return { fight };
  // A Charge is measured to the near side of a base, wherever round it the miniature is stood.
  const least = toTenth(Math.min(walked, inchesBy(corners.slice(0, -1))) - CAMERA_ERROR_INCHES);
  if (least <= reach) return { fight: { ...fight, reading: { inches: reach } } };

  const { totalInches } = allowanceOf(battle, figure);
  if (least > totalInches) return undefined;
  const runUpInches = Math.min(totalInches - reach, walked - SHORTEST_CHARGE_INCHES);
  const runUpTo = waypointsWithin(battle, figure, routeOf(battle, figure, corners), runUpInches).at(-1);
  return { fight, runUpTo };
}
