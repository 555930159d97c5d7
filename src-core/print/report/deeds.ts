import type { WhoDidWhat } from '../../engine/events';
import { findPiece, nameOf } from '../../games/skedaddle/state/pieces';
import type { PlayedStep } from './record';

const HARM_KINDS = ['unhurt', 'wounded', 'killed'] as const;

/** What became of a piece that was hit. */
export interface Harm {
  pieceId: string;
  kind: (typeof HARM_KINDS)[number];
  shocked: boolean;
}

/** One thing that was done, and whom it hit. */
export interface Deed extends WhoDidWhat {
  text: string;
  harms: Harm[];
  step: PlayedStep;
}

/** A step may hold several: a move, say, and the rattlesnake's strike that follows it. */
export function deedsOf(step: PlayedStep): Deed[] {
  const deeds: Deed[] = [];
  for (const event of step.entry.events) {
    if (event.type !== 'told' || !event.gist) continue;
    const { gist, text } = event;
    const harms = deeds.at(-1)?.harms ?? [];
    const kind = HARM_KINDS.find((harm) => harm === gist.kind);
    if (kind && gist.targetId) harms.push({ pieceId: gist.targetId, kind, shocked: false });
    else if (gist.kind !== 'shocked') deeds.push({ ...gist, text, harms: [], step });
    else for (const harm of harms) harm.shocked ||= harm.pieceId === gist.targetId;
  }
  return deeds;
}

/** The name that a piece had going into a step, when a horse still had its rider. */
export function nameIn({ before, after }: PlayedStep, id = ''): string {
  const battle = [before, after].find((state) => findPiece(state, id));
  if (!battle) return 'somebody';
  const name = nameOf(battle, id);
  const kind = findPiece(battle, id)?.kind;
  if (kind === 'snake') return 'a rattlesnake';
  return kind === 'horse' && !battle.figures.some(({ horseId }) => horseId === id) ? 'a loose horse' : name;
}
