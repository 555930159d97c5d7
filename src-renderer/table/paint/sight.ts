import { type Base, roundBase } from '../../../src-core/geometry/base';
import { ORIGIN } from '../../../src-core/geometry/point';
import type { Cause, Sight } from '../../../src-core/table/sight';
import type { Prospect } from '../../../src-core/games/skedaddle/actions/sight-lookout';
import { causeWords } from '../../../src-core/games/skedaddle/rules/sight-words';
import { edgesOfPiece } from '../../../src-core/table/terrain';
import { toScreen } from '../viewport';
import { hoverLink } from '../../features/battle-table/hover-distance';
import { outlookOf } from '../../features/battle-table/outlook';
import type { Scene } from '../../features/battle-table/scene';
import { HALO } from './lines';
import { TONE_COLOURS } from '../../features/battle-table/measures';
import { fill, inInches, type Pen, stroke, traceCross, traceLine, traceOnTable, traceOval } from './pen';
import type { Plate } from './plate';

const SHADE = 'rgb(24 18 44 / 0.46)';
const LONGEST_CAUSE = 36;

const COVER_COLOURS: Record<Sight['cover'], string> = {
  none: TONE_COLOURS.snake,
  soft: TONE_COLOURS.command,
  hard: TONE_COLOURS.attack,
  blocked: TONE_COLOURS.range,
};

/** It cuts the light out of the shade, so it goes first on its layer. */
export function paintShade(pen: Pen, scene: Scene): void {
  const field = outlookOf(scene)?.field;
  if (!field) return;
  const { canvas } = pen;
  inInches(pen, ORIGIN, 0, () => {
    canvas.fillStyle = SHADE;
    canvas.fillRect(0, 0, scene.battle.table.widthInches, scene.battle.table.heightInches);
    canvas.globalCompositeOperation = 'destination-out';
    for (const outline of field) {
      traceLine(canvas, outline);
      fill(canvas, '#000');
    }
  });
}

function shownCauses(scene: Scene): (Cause & Pick<Sight, 'cover'>)[] {
  const { links } = scene.marks;
  const pointed = scene.showsSight ? hoverLink(scene) : undefined;
  const shown = pointed && links.every(({ toId }) => toId !== pointed.toId) ? [...links, pointed] : links;
  return shown.flatMap(({ sight }) =>
    sight?.cause && sight.cover !== 'none' ? { ...sight.cause, cover: sight.cover } : [],
  );
}

/** Outlines the piece that blocks or covers, and marks where the line meets it. */
export function paintCauses(pen: Pen, scene: Scene): void {
  const { canvas, viewport, theme } = pen;
  for (const { barrier, at, cover } of shownCauses(scene)) {
    const edges = edgesOfPiece(barrier.piece);
    const corners = [...edges.map(([from]) => from), ...edges.slice(-1).map(([, to]) => to)];
    traceOnTable(pen, corners);
    stroke(canvas, HALO, 6);
    stroke(canvas, COVER_COLOURS[cover], 2.5);
    const spot = toScreen(viewport, at);
    traceOval(canvas, spot.x, spot.y, cover === 'blocked' ? 8 : 3.5);
    fill(canvas, COVER_COLOURS[cover]);
    stroke(canvas, theme.parchment, 1.5);
    if (cover !== 'blocked') continue;
    traceCross(canvas, spot, 5);
    stroke(canvas, theme.parchment, 2);
  }
}

/** A label beside a base or a spot. */
interface Tag {
  base: Base;
  plate: Plate;
  essential: boolean;
}

function plateOf(text: string, background: string, colour: string): Plate {
  return { text, kind: 'name', background, colour, badges: [] };
}

function oddsPlate({ hit, words, cover }: Prospect): Plate {
  if (hit === null) return plateOf(words, TONE_COLOURS.muted, '#fff');
  return plateOf(cover === 'none' ? words : `${words} ${cover}`, COVER_COLOURS[cover], '#fff');
}

/** The odds on each target in sight, and the name of whatever is in the way. */
export function sightTags({ theme }: Pen, scene: Scene): Tag[] {
  const aimed = scene.live.drag ? undefined : scene.marks.prospects;
  const odds = (aimed ?? outlookOf(scene)?.prospects ?? []).map((prospect) => ({
    base: prospect.base,
    plate: oddsPlate(prospect),
    essential: prospect.hit !== null,
  }));
  const causes = shownCauses(scene).map((cause) => {
    const name = [...causeWords(cause).replace(/^the /, '')];
    const text = name.length > LONGEST_CAUSE ? `…${name.slice(-LONGEST_CAUSE).join('')}` : name.join('');
    return {
      base: roundBase(cause.at, 1),
      plate: plateOf(text, theme.ink, theme.parchment),
      essential: true,
    };
  });
  return [...odds, ...causes];
}
