import type { Cause, Sight } from '../../../src-core/table/sight';
import type { Prospect } from '../../../src-core/games/skedaddle/actions/sight-lookout';
import { causeWords } from '../../../src-core/games/skedaddle/rules/sight-words';
import { edgesOfPiece } from '../../../src-core/table/terrain';
import type { Drawing, Obstruction, Tag, Tone } from '../../table/drawing';
import { hoverLink } from './hover-distance';
import { type Outlook, outlookOf } from './outlook';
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

/** Why there is no shot is said only of whoever is pointed or aimed at. */
function taggedProspects({ marks, live }: Scene, outlook: Outlook | undefined): readonly Prospect[] {
  if (marks.prospects && !live.drag)
    return marks.prospects.filter(
      ({ id, hit }) => hit !== null || id === live.hoverId || marks.links.some(({ toId }) => toId === id),
    );
  if (!outlook) return [];
  return outlook.pointed?.hit === null ? [outlook.pointed, ...outlook.prospects] : outlook.prospects;
}

/** What the looker sees, the odds on each target, and whatever is in the way. */
export function sightMarks(scene: Scene): Pick<Drawing, 'light' | 'tags' | 'obstructions'> {
  const outlook = outlookOf(scene);
  return {
    light: outlook?.field,
    tags: taggedProspects(scene, outlook).map(oddsTag),
    obstructions: shownCauses(scene).map(obstructionOf),
  };
}
