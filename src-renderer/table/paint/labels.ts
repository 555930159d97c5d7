import { type Base, farthestPoint, roundBase } from '../../../src-core/geometry/base';
import { distanceBetween, type Point, pointAlong, stepToward } from '../../../src-core/geometry/point';
import { type Box, centreOf, toScreen } from '../camera';
import {
  boxAround,
  type LabelRequest,
  overlapArea,
  placeLabels,
  type Size,
  spotsAlong,
  spotsAround,
  spotsRound,
} from '../label-layout';
import { movedTo, type Scene, shownTokens, trialOf } from '../scene';
import type { Tone } from '../table-view';
import { standsFor, type Token } from '../tokens';
import { liveMeasures, type Measure, shownRings, standingMeasures, TONE_COLOURS } from './measures';
import { type Pen, stroke, traceLine } from './pen';
import { paintPlate, type Plate, sizeOfPlate } from './plate';

/** Where a click unpins a ruler. */
export interface RulerHandle {
  rulerId: string;
  box: Box;
}

interface Label extends LabelRequest {
  plate: Plate;
  /** What it names, to which a thread leads if the label had to move away. */
  owner?: Box;
  rulerId?: string;
}

const LONGEST_NAME = 20;
const BASE_MARGIN_PIXELS = 2;
const ACTIVE_MARGIN_PIXELS = 9;
const THREAD_AFTER_PIXELS = 6;

function boxOfBase({ camera }: Pen, base: Base, marginPixels = BASE_MARGIN_PIXELS): Box {
  const span = (axis: 'x' | 'y', degrees: number): number =>
    2 * ((farthestPoint(base, degrees)[axis] - base.centre[axis]) * camera.pixelsPerInch + marginPixels);
  return boxAround(toScreen(camera, base.centre), { width: span('x', 0), height: span('y', 90) });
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

function shortened(name: string): string {
  const letters = [...name];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : name;
}

function nameLabels(pen: Pen, scene: Scene, tokens: readonly Token[]): Label[] {
  const { theme } = pen;
  const isActive = (token: Token): boolean => standsFor(token, scene.marks.activeId);
  const named = tokens
    .filter((token) => token.figure || token.badges.length > 0 || token.id === scene.live.hoverId)
    .sort(
      (first, second) =>
        Number(isActive(second)) - Number(isActive(first)) || Number(!first.figure) - Number(!second.figure),
    );
  return named.flatMap((token) => {
    const owner = boxOfBase(pen, token.base, isActive(token) ? ACTIVE_MARGIN_PIXELS : BASE_MARGIN_PIXELS);
    if (overlapArea(owner, pen.room) === 0) return [];
    const plate: Plate = {
      text:
        token.id === scene.live.hoverId
          ? [shortened(token.name), ...token.badges].join(' · ')
          : shortened(token.name),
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
    .map(({ from, to, label, tone, rulerId }) => {
      const [start, end] = [toScreen(pen.camera, from), toScreen(pen.camera, to)];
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

/** The fallen have left the table, so their trails name them. */
function fallenLabels(pen: Pen, { marks }: Scene): Label[] {
  return (marks.trails ?? []).flatMap((trail) => {
    if (trail.kind !== 'fall') return [];
    const owner = boxOfBase(pen, roundBase(trail.at, 1));
    const plate = pill(`† ${shortened(trail.name)}`, 'range');
    return { ...labelOf(pen, plate, false, (size) => spotsAround(owner, size)), owner };
  });
}

function ringLabels(pen: Pen, scene: Scene): Label[] {
  return shownRings(scene).map(({ base, inches, label, tone }) =>
    labelOf(pen, pill(label, tone), false, () =>
      spotsRound((degrees) =>
        toScreen(pen.camera, stepToward(farthestPoint(base, degrees), degrees, inches)),
      ),
    ),
  );
}

function paintThread({ canvas, theme }: Pen, box: Box, owner: Box): void {
  const centre = centreOf(owner);
  const nearest = {
    x: Math.min(Math.max(centre.x, box.x), box.x + box.width),
    y: Math.min(Math.max(centre.y, box.y), box.y + box.height),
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
export function paintLabels(pen: Pen, scene: Scene): RulerHandle[] {
  const tokens = shownTokens(scene);
  const obstacles = tokens.map((token) => boxOfBase(pen, token.base));
  const labels = [
    ...measureLabels(pen, standingMeasures(scene), false),
    ...nameLabels(pen, scene, tokens),
    ...measureLabels(pen, liveMeasures(scene), true),
    ...fallenLabels(pen, scene),
    ...ringLabels(pen, scene),
  ];
  const trial = trialOf(scene);
  if (trial) {
    const tried = boxOfBase(pen, trial.mover ? movedTo(trial.mover, trial.to).base : roundBase(trial.to, 1));
    const text = trial.reading.allowed ? trial.reading.label : `× ${trial.reading.label}`;
    obstacles.push(tried);
    labels.unshift(labelOf(pen, pill(text, trial.tone), true, (size) => spotsAround(tried, size)));
  }
  const placed = placeLabels(
    labels.filter(({ plate }) => plate.text !== ''),
    obstacles,
    pen.room,
  );
  for (const { label, box } of placed) if (label.owner) paintThread(pen, box, label.owner);
  for (const { label, box } of placed) paintPlate(pen, label.plate, box);
  return placed.flatMap(({ label: { rulerId }, box }) => (rulerId ? [{ rulerId, box }] : []));
}
