import { shortened } from '../../../src-core/words';
import { type Base, farthestPoint, roundBase } from '../../../src-core/geometry/base';
import { distanceBetween, type Point, pointAlong, stepToward } from '../../../src-core/geometry/point';
import { legsOf } from '../../../src-core/geometry/polygon';
import { clamp, sumOf } from '../../../src-core/numbers';
import { toScreen } from '../viewport';
import {
  type Box,
  boxAround,
  boxHolds,
  centreOf,
  overlapArea,
  type Size,
} from '../../../src-core/geometry/box';
import { type LabelRequest, placeLabels } from '../label-layout';
import { spotsAlong, spotsAround, spotsRound } from '../label-spots';
import { TONE_COLOURS } from './lines';
import { type Pen, stroke, traceLine } from './pen';
import { paintPlate, type Plate, sizeOfPlate } from './plate';
import { placedSigns } from './signs';
import type { Attempt, Drawing, Measure, Token, Tone } from '../drawing';

/** Where a click unpins a ruler. */
export interface RulerHandle {
  rulerId: string;
  box: Box;
}

interface Label extends LabelRequest {
  plate: Plate;
  /** More lines beneath it. */
  remarks?: Plate[];
  /** What it names, to which a thread leads if the label had to move away. */
  owner?: Box;
  rulerId?: string;
}

const LONGEST_NAME = 20;
/** With more figures than this in view, only those who matter now are named. */
const MOST_NAMES = 12;
const BASE_MARGIN_PIXELS = 2;
const ACTIVE_MARGIN_PIXELS = 9;
const PATH_SHARES = [0.2, 0.35, 0.5, 0.65, 0.8, 1];
const PATH_MARK = { width: 8, height: 8 };
const THREAD_AFTER_PIXELS = 6;

function boxOfBase({ viewport }: Pen, base: Base, marginPixels = BASE_MARGIN_PIXELS): Box {
  if (base.lengthInches === base.widthInches) {
    const across = base.widthInches * viewport.pixelsPerInch + 2 * marginPixels;
    return boxAround(toScreen(viewport, base.centre), { width: across, height: across });
  }
  const span = (axis: 'x' | 'y', degrees: number): number =>
    2 * ((farthestPoint(base, degrees)[axis] - base.centre[axis]) * viewport.pixelsPerInch + marginPixels);
  return boxAround(toScreen(viewport, base.centre), { width: span('x', 0), height: span('y', 90) });
}

/** Keeps labels off a path, whose marks they would hide. */
function boxesAlong({ viewport }: Pen, points: readonly Point[]): Box[] {
  return legsOf(points.map((point) => toScreen(viewport, point))).flatMap((leg) =>
    PATH_SHARES.map((share) => boxAround(pointAlong(...leg, share), PATH_MARK)),
  );
}

function pill(text: string, tone: Tone): Plate {
  return { text, kind: 'pill', background: TONE_COLOURS[tone], colour: '#fff', badges: [] };
}

function labelOf(
  pen: Pen,
  plate: Plate,
  essential: boolean,
  spotsFor: (size: Size) => Iterable<Point>,
): Label {
  const size = sizeOfPlate(pen, plate);
  return { ...size, plate, essential, spots: spotsFor(size) };
}

function nameLabels(pen: Pen, { tokens, emphasis: { activeId, pointedId, namedIds } }: Drawing): Label[] {
  const { theme } = pen;
  const isActive = (token: Token): boolean => token.id === activeId;
  const inView = tokens.filter(
    ({ figure, base }) => figure && boxHolds(pen.room, toScreen(pen.viewport, base.centre)),
  );
  const keepsName = ({ id }: Token): boolean => inView.length <= MOST_NAMES || (namedIds?.has(id) ?? true);
  const named = tokens
    .filter(
      (token) => (token.figure && keepsName(token)) || token.badges.length > 0 || token.id === pointedId,
    )
    .sort(
      (first, second) =>
        Number(isActive(second)) - Number(isActive(first)) || Number(!first.figure) - Number(!second.figure),
    );
  return named.flatMap((token) => {
    const owner = boxOfBase(pen, token.base, isActive(token) ? ACTIVE_MARGIN_PIXELS : BASE_MARGIN_PIXELS);
    if (overlapArea(owner, pen.room) === 0) return [];
    const plate: Plate = {
      text:
        token.id === pointedId
          ? [shortened(token.name, LONGEST_NAME), ...token.badges].join(' · ')
          : keepsName(token)
            ? shortened(token.name, LONGEST_NAME)
            : '',
      kind: 'name',
      background: isActive(token) ? theme.accent : `${theme.parchment}e8`,
      colour: theme.ink,
      badges: token.badges,
    };
    return [{ ...labelOf(pen, plate, isActive(token), (size) => spotsAround(owner, size)), owner }];
  });
}

function measureLabels(pen: Pen, measures: readonly Measure[], essential: boolean): Label[] {
  return measures
    .filter(({ label }) => label !== '')
    .map(({ from, corners = [], to, label, tone, rulerId }) => {
      // A bent ruler's total is at its end, which leaves each leg its own reading.
      const [start, end] = [
        toScreen(pen.viewport, corners.length > 0 ? to : from),
        toScreen(pen.viewport, to),
      ];
      const plate = pill(rulerId ? `${label}  ×` : label, tone);
      const owner = boxAround(pointAlong(start, end, 0.5), { width: 0, height: 0 });
      const isShort = distanceBetween(start, end) < 4 * pen.theme.remPixels;
      return {
        ...labelOf(pen, plate, essential, (size) => spotsAlong(start, end, size)),
        rulerId,
        owner: isShort ? owner : undefined,
      };
    });
}

function doorLabels(pen: Pen, { pointedDoor: door }: Drawing): Label[] {
  if (!door) return [];
  const owner = boxOfBase(pen, roundBase(pointAlong(...door.segment, 0.5), distanceBetween(...door.segment)));
  return [labelOf(pen, pill(door.label, 'range'), true, (size) => spotsAround(owner, size))];
}

function sightLabels(pen: Pen, { tags, obstructions }: Drawing): Label[] {
  const beside = (
    base: Base,
    essential: boolean,
    text: string,
    background: string,
    colour: string,
  ): Label[] => {
    const owner = boxOfBase(pen, base);
    if (overlapArea(owner, pen.room) === 0) return [];
    const plate: Plate = { text, kind: 'name', background, colour, badges: [] };
    return [{ ...labelOf(pen, plate, essential, (size) => spotsAround(owner, size)), owner }];
  };
  const { ink, parchment } = pen.theme;
  return [
    ...tags.flatMap(({ base, essential, label, tone }) =>
      beside(base, essential, label, TONE_COLOURS[tone], '#fff'),
    ),
    ...obstructions.flatMap(({ at, label }) => beside(roundBase(at, 1), true, label, ink, parchment)),
  ];
}

function attemptLabel(pen: Pen, attempt: Attempt, tried: Box): Label {
  const plate = pill(attempt.label, attempt.tone);
  const remarks = attempt.remarks.map(({ label, tone }) => pill(label, tone));
  const sizes = [plate, ...remarks].map((line) => sizeOfPlate(pen, line));
  const size = {
    width: Math.max(...sizes.map(({ width }) => width)),
    height: sumOf(sizes, ({ height }) => height),
  };
  return { ...size, plate, remarks, essential: true, spots: spotsAround(tried, size) };
}

function paintLabel(pen: Pen, { plate, remarks = [] }: Label, box: Box): void {
  if (remarks.length === 0) return paintPlate(pen, plate, box);
  [plate, ...remarks].forEach((line, index) => {
    const size = sizeOfPlate(pen, line);
    paintPlate(pen, line, boxAround({ x: centreOf(box).x, y: box.y + (index + 0.5) * size.height }, size));
  });
}

/** The fallen have left the table, so their trails name them. */
function fallenLabels(pen: Pen, { trails }: Drawing): Label[] {
  return trails.flatMap((trail) => {
    if (trail.kind !== 'fall') return [];
    const owner = boxOfBase(pen, roundBase(trail.at, 1));
    const plate = pill(`† ${shortened(trail.name, LONGEST_NAME)}`, 'range');
    return { ...labelOf(pen, plate, false, (size) => spotsAround(owner, size)), owner };
  });
}

function ringLabels(pen: Pen, { rings }: Drawing): Label[] {
  return rings
    .filter(({ label }) => label !== '')
    .map(({ base, inches, label, tone }) =>
      labelOf(pen, { ...pill(label, tone), isSteady: true }, false, () =>
        spotsRound((degrees) =>
          toScreen(pen.viewport, stepToward(farthestPoint(base, degrees), degrees, inches)),
        ),
      ),
    );
}

function paintThread({ canvas, theme }: Pen, box: Box, owner: Box): void {
  const centre = centreOf(owner);
  const nearest = {
    x: clamp(centre.x, box.x, box.x + box.width),
    y: clamp(centre.y, box.y, box.y + box.height),
  };
  const [length, radius] = [distanceBetween(centre, nearest), Math.min(owner.width, owner.height) / 2];
  if (length - radius < THREAD_AFTER_PIXELS) return;
  traceLine(canvas, [
    pointAlong(centre, nearest, Math.max(0, radius - BASE_MARGIN_PIXELS) / length),
    nearest,
  ]);
  stroke(canvas, theme.ink, 1);
}

/** Paints every name and reading clear of the bases and of each other, and says where the rulers' labels fell. */
export function paintLabels(pen: Pen, drawing: Drawing): RulerHandle[] {
  const { attempt } = drawing;
  const obstacles = drawing.tokens.map((token) => boxOfBase(pen, token.base));
  obstacles.push(...placedSigns(pen, drawing.table).map(({ box }) => box));
  const labels = [
    ...doorLabels(pen, drawing),
    ...measureLabels(pen, drawing.measures, false),
    ...sightLabels(pen, drawing),
    ...nameLabels(pen, drawing),
    ...measureLabels(pen, drawing.liveMeasures, true),
    ...measureLabels(pen, drawing.legs, false),
    ...fallenLabels(pen, drawing),
    ...ringLabels(pen, drawing),
  ];
  if (attempt) {
    const tried = boxOfBase(pen, attempt.base);
    obstacles.push(tried, ...boxesAlong(pen, attempt.route?.points ?? []));
    labels.unshift(attemptLabel(pen, attempt, tried));
  }
  const placed = placeLabels(
    labels.filter(({ plate }) => plate.text !== '' || plate.badges.length > 0),
    obstacles,
    pen.room,
  );
  for (const { label, box } of placed) if (label.owner) paintThread(pen, box, label.owner);
  for (const { label, box } of placed) paintLabel(pen, label, box);
  return placed.flatMap(({ label: { rulerId }, box }) => (rulerId ? [{ rulerId, box }] : []));
}
