import { radiusOf } from '../../../../geometry/base';
import { asTaped, joinPhrases, phrase, type Phrase } from '../../../../geometry/phrase';
import {
  bearingDegrees,
  distanceBetween,
  type Point,
  pointAlong,
  stepToward,
} from '../../../../geometry/point';
import { contains, legsOf, nearestOnSegment } from '../../../../geometry/polygon';
import { crossingsAlong, footprintsOf } from '../../../../table/footprints';
import type { Route } from '../../../../table/paths';
import type { Table } from '../../../../table/table';
import type { Battle, Figure } from '../../state/battle-state';
import { baseOf, enemiesOf } from '../../state/pieces';
import { headingOf } from './compass';
import { called } from './names';
import { bendWords, openingWords, placeOf, thresholdAt } from './places';

/** A route that strays less than this from the straight line needs no word about it. */
const BEND_INCHES = 1;
/** A move is straight at somebody if following those words would end this near its true end. */
const ON_LINE_INCHES = 0.5;

interface Passage {
  pieceId: string;
  words: Phrase;
}

function doorsOn(table: Table, { points, endElevationInches, climbs }: Route): Passage[] {
  if (endElevationInches > 0 || climbs.length > 0) return [];
  const footprints = footprintsOf(table);
  const last = points.at(-1);
  const endsIn = last && thresholdAt(table, last)?.span.opening;
  const doors = legsOf(points)
    .flatMap((leg) => crossingsAlong(footprints, leg).map((crossing) => ({ ...crossing, leg })))
    .filter(({ opening }) => opening?.kind === 'door' && opening !== endsIn);
  return doors.flatMap((door, index) => {
    const footprint = footprints.find(({ piece }) => piece === door.piece);
    if (!footprint) return [];
    const beyond = stepToward(pointAlong(...door.leg, door.share), bearingDegrees(...door.leg), 0.01);
    const inOrOut = contains(footprint.outline, beyond) ? 'in by' : 'out by';
    const way = door.piece.kind === 'building' ? inOrOut : 'through';
    const words = openingWords(table, footprint, door, doors[index - 1]?.piece === door.piece);
    return { pieceId: door.piece.id, words: phrase`${way} ${words}` };
  });
}

function bendOn(table: Table, { points }: Route): Passage[] {
  const [from, to] = [points[0], points.at(-1)];
  if (!from || !to) return [];
  const [widest] = points
    .map((at) => ({ at, inches: distanceBetween(at, nearestOnSegment([from, to], at)) }))
    .sort((one, other) => other.inches - one.inches);
  const bend = widest && widest.inches >= BEND_INCHES ? bendWords(table, widest.at) : null;
  return bend ? [{ pieceId: bend.pieceId, words: phrase`round ${bend.words}` }] : [];
}

/** The doors that a route takes, or else what it goes round: " in by the Saloon’s south door". */
export function passageOf(table: Table, route: Route): { words: Phrase; namedId?: string } {
  const doors = doorsOn(table, route);
  const passages = doors.length > 0 ? doors : bendOn(table, route);
  const words = joinPhrases(passages.flatMap((one, index) => [index === 0 ? ' ' : ' and ', one.words]));
  return { words, namedId: doors.at(-1)?.pieceId };
}

function enemiesAhead(battle: Battle, figure: Figure, to: Point): Figure[] {
  const from = figure.position;
  const isAhead = ({ position }: Figure): boolean =>
    distanceBetween(to, nearestOnSegment([from, position], to)) <= ON_LINE_INCHES &&
    Math.cos(((bearingDegrees(from, position) - bearingDegrees(from, to)) * Math.PI) / 180) > 0.98;
  return enemiesOf(battle, figure)
    .filter(isAhead)
    .sort((one, other) => distanceBetween(from, one.position) - distanceBetween(from, other.position));
}

/** How far, which way and where to: "5½″ to the trough’s north end". The length is what the tape reads, and `quarryId` whom it is after. */
export function wayWords(battle: Battle, figure: Figure, route: Route, quarryId?: string): Phrase {
  const { table } = battle;
  const at = route.points.at(-1) ?? figure.position;
  const { words: passage, namedId } = passageOf(table, route);
  const radiusInches = radiusOf(baseOf(battle, figure.id));
  const place = placeOf(table, { at, elevationInches: route.endElevationInches, radiusInches }, namedId);
  const rise = route.endElevationInches - figure.elevationInches;
  const climb = rise === 0 ? '' : rise > 0 ? ' and up' : ' and down';
  const length = asTaped(route.groundInches);
  if (place.kind === 'at' || passage !== '') return phrase`${length}${passage}${climb} to ${place.words}`;
  const heading = headingOf(figure.position, at);
  const ahead = enemiesAhead(battle, figure, at);
  const enemy = ahead.find(({ id }) => id === quarryId) ?? (place.kind === 'open' ? ahead[0] : undefined);
  if (enemy) return phrase`${length} ${heading}${climb}, straight toward ${called(battle, enemy.id)}`;
  return phrase`${length} ${heading}${climb} to ${place.words}`;
}
