import type { Cause, Sight } from '../../../src-core/table/sight';
import type { Prospect } from '../../../src-core/games/skedaddle/actions/sight-lookout';
import { causeWords } from '../../../src-core/games/skedaddle/rules/sight-words';
import { edgesOfPiece } from '../../../src-core/table/terrain';
import type { Drawing, Obstruction, Tag, Tone } from '../../table/drawing';
import { hoverLink } from './hover-distance';
import { outlookOf } from './outlook';
import type { Scene } from './scene';

const LONGEST_CAUSE = 36;

const COVER_TONES: Record<Sight['cover'], Tone> = {
  none: 'snake',
  soft: 'command',
  hard: 'attack',
  blocked: 'range',
};

function shownCauses(scene: Scene): (Cause & Pick<Sight, 'cover'>)[] {
  const { links } = scene.marks;
  const pointed = scene.showsSight ? hoverLink(scene) : undefined;
  const shown = pointed && links.every(({ toId }) => toId !== pointed.toId) ? [...links, pointed] : links;
  return shown.flatMap(({ sight }) =>
    sight?.cause && sight.cover !== 'none' ? { ...sight.cause, cover: sight.cover } : [],
  );
}

function obstructionOf(cause: Cause & Pick<Sight, 'cover'>): Obstruction {
  const edges = edgesOfPiece(cause.barrier.piece);
  const name = [...causeWords(cause).replace(/^the /, '')];
  return {
    outline: [...edges.map(([from]) => from), ...edges.slice(-1).map(([, to]) => to)],
    at: cause.at,
    label: name.length > LONGEST_CAUSE ? `…${name.slice(-LONGEST_CAUSE).join('')}` : name.join(''),
    tone: COVER_TONES[cause.cover],
    stopsLine: cause.cover === 'blocked',
  };
}

function oddsTag({ base, hit, words, cover }: Prospect): Tag {
  if (hit === null) return { base, label: words, tone: 'muted', essential: false };
  return {
    base,
    label: cover === 'none' ? words : `${words} ${cover}`,
    tone: COVER_TONES[cover],
    essential: true,
  };
}

/** What the looker sees, the odds on each target in sight, and whatever is in the way. */
export function sightMarks(scene: Scene): Pick<Drawing, 'light' | 'tags' | 'obstructions'> {
  const outlook = outlookOf(scene);
  const aimed = scene.live.drag ? undefined : scene.marks.prospects;
  return {
    light: outlook?.field,
    tags: (aimed ?? outlook?.prospects ?? []).map(oddsTag),
    obstructions: shownCauses(scene).map(obstructionOf),
  };
}
