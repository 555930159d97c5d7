import { type Content, html } from '../../../../../src-core/print/pages/html';
import { distanceBetween, type Point, pointAlong } from '../../../../../src-core/geometry/point';
import { contains, type Segment } from '../../../../../src-core/geometry/polygon';
import { type Box, boxAround, centreOf, overlapArea, type Size } from '../../../../../src-core/geometry/box';
import { type LabelRequest, placeLabels } from '../../../../table/label-layout';
import { spotsAround } from '../../../../table/label-spots';
import { signRoom } from '../../../../table/sign-layout';
import type { Entry } from './entries';
import { type Sheet, text } from './sheet';

interface Caption extends LabelRequest {
  draw: (box: Box) => Content;
}

const DOT_POINTS = 5;
const SHARES = [0.5, 0.35, 0.65, 0.2, 0.8, 0.12, 0.88];
const KEY_POINTS = 7.5;
const NAME_POINTS = 8.5;
const NUMBER_POINTS = 14;
/** A generous width for a letter of the text face. */
const LETTER_EMS = 0.58;
/** Twice as far as a key may stray from its piece. */
const NEAR_POINTS = 110;
const SMALL_SQUARE_POINTS = 600;
const CLEARLY_SMALLER = 0.5;

function sizeOf(words: string, points: number): Size {
  return { width: [...words].length * points * LETTER_EMS + 3, height: points + 1 };
}

function reading(sheet: Sheet, tape: Segment, rooms: readonly Box[]): Caption {
  const words = sheet.length(distanceBetween(...tape));
  const size = sizeOf(words, KEY_POINTS);
  const hides = (spot: Point): number =>
    Number(rooms.some((room) => overlapArea(boxAround(spot, size), room) > 0));
  const onLine = SHARES.map((share) => sheet.at(pointAlong(...tape, share))).sort(
    (first, second) => hides(first) - hides(second),
  );
  const beside = spotsAround(boxAround(sheet.at(pointAlong(...tape, 0.5)), { width: 2, height: 2 }), size);
  return {
    ...size,
    essential: true,
    spots: [...onLine, ...beside],
    draw: (box) => text('reading halo', centreOf(box), words),
  };
}

function buildingSign(sheet: Sheet, { key, name, outline }: Entry, middle: Point): Caption {
  const room = sheet.boxOf(outline);
  const named = sizeOf(name, NAME_POINTS);
  const fits = named.width <= room.width && room.height > 2 * NUMBER_POINTS;
  const size = fits ? { ...named, height: NUMBER_POINTS + named.height } : sizeOf(key, NUMBER_POINTS);
  return {
    ...size,
    essential: true,
    spots: [middle],
    draw: (box) => [
      text('number halo', { x: middle.x, y: box.y + NUMBER_POINTS / 2 }, key),
      fits && text('sign halo', { x: middle.x, y: box.y + box.height - named.height / 2 }, name),
    ],
  };
}

/** On the piece itself, even if it is bent or hollow. */
function middleOf({ piece, outline }: Entry): Point {
  const [first = { x: 0, y: 0 }, second = first] = outline;
  if (!piece || piece.kind === 'wall-line') return pointAlong(first, second, 0.5);
  return piece.points ? signRoom(piece).centre : piece.centre;
}

/** On its piece if it fits there, or else beside it on a thread. It keeps off smaller pieces, which it would seem to name. */
function key(sheet: Sheet, entry: Entry, rooms: readonly Box[]): Caption {
  const size = sizeOf(entry.key, KEY_POINTS + 1);
  const { piece, outline } = entry;
  const [middle, room] = [middleOf(entry), sheet.boxOf(outline)];
  const anchor = sheet.at(middle);
  const narrowest = piece && piece.kind !== 'wall-line' ? Math.min(piece.widthInches, piece.depthInches) : 0;
  const breadth = narrowest * sheet.pointsPerInch;
  const inside = [
    middle,
    ...outline.slice(0, 8).flatMap((corner) => [0.4, 0.7].map((share) => pointAlong(middle, corner, share))),
  ];
  const on =
    breadth < KEY_POINTS
      ? []
      : inside.filter((spot) => contains(outline, spot)).map((spot) => sheet.at(spot));
  const owner = boxAround(anchor, { width: Math.min(breadth, 10) + 5, height: Math.min(breadth, 10) + 5 });
  const near = boxAround(centreOf(room), {
    width: room.width + NEAR_POINTS,
    height: room.height + NEAR_POINTS,
  });
  const rivalArea = Math.max(room.width * room.height - 0.01, SMALL_SQUARE_POINTS);
  const rivals = rooms.filter(
    (other) => other.width * other.height < rivalArea && overlapArea(other, near) > 0,
  );
  const isClear = (spot: Point, area: number): boolean =>
    rivals.every(
      (other) => other.width * other.height >= area || overlapArea(boxAround(spot, size), other) === 0,
    );
  return {
    ...size,
    essential: false,
    spots: [
      ...on.filter((spot) => isClear(spot, room.width * room.height * CLEARLY_SMALLER)),
      ...[...spotsAround(owner, size)].filter((spot) => isClear(spot, rivalArea)),
    ],
    draw: (box) => {
      const at = centreOf(box);
      const end = pointAlong(anchor, at, 1 - size.height / 2 / distanceBetween(anchor, at));
      const isBeside = on.every((spot) => distanceBetween(spot, at) > 0.01);
      return [
        isBeside && html`<path class="thread" d="M${anchor.x} ${anchor.y} ${end.x} ${end.y}" />`,
        text('key halo', at, entry.key),
      ];
    },
  };
}

/** Every word on the map, clear of the others. A key that finds no room is left out, and counted. */
export function captions(
  sheet: Sheet,
  entries: readonly Entry[],
  tapes: readonly Segment[],
): { drawn: Content; keysLeftOut: number } {
  const isSigned = ({ piece }: Entry): boolean =>
    piece?.kind === 'building' &&
    Math.min(piece.widthInches, piece.depthInches) * sheet.pointsPerInch > 1.5 * NUMBER_POINTS;
  const buildings = entries.filter(isSigned);
  const roomOf = (spots: readonly Point[]): Box => {
    const box = sheet.boxOf(spots);
    return boxAround(centreOf(box), { width: box.width || DOT_POINTS, height: box.height || DOT_POINTS });
  };
  const rooms = entries
    .filter(({ piece }) => !piece || piece.heightInches > 0 || piece.kind === 'objective')
    .map(({ outline }) => roomOf(outline));
  const wanted = [
    ...buildings.map((entry) => buildingSign(sheet, entry, sheet.at(middleOf(entry)))),
    ...tapes.map((tape) =>
      reading(sheet, tape, [...rooms, ...tapes.filter((other) => other !== tape).map(roomOf)]),
    ),
    ...entries.filter((entry) => !isSigned(entry)).map((entry) => key(sheet, entry, rooms)),
  ];
  const placed = placeLabels(wanted, [], { x: 0, y: 0, width: sheet.width, height: sheet.height });
  return {
    drawn: placed.map(({ label, box }) => label.draw(box)),
    keysLeftOut: wanted.length - placed.length,
  };
}

export const CAPTION_CSS = `
text { fill: var(--ink); text-anchor: middle; dominant-baseline: central; }
.halo { stroke: #fff; stroke-width: 2.6; stroke-linejoin: round; paint-order: stroke; }
.key, .reading { font-size: ${KEY_POINTS}px; font-weight: 700; }
.reading { fill: var(--ink-red); stroke-width: 4; }
.number { font: ${NUMBER_POINTS}px var(--font-display); }
.sign { font-size: ${NAME_POINTS}px; font-weight: 700; }
.thread { stroke: var(--ink); stroke-width: 0.35; }`;
