import type { GameEvent, WhoDidWhat } from '../../engine/events';
import { findPiece, nameOf } from '../../games/skedaddle/state/pieces';
import type { PlayedStep } from './record';
import { type BattleEvent, battleEventOf } from '../../games/skedaddle/events/battle-events';
import { actionEventSchema } from '../../games/skedaddle/events/action-events';

const HARM_KINDS = ['unhurt', 'wounded', 'killed'] as const;

const REPORTED_KINDS = new Set<BattleEvent['kind']>([
  ...actionEventSchema.options.flatMap(({ shape }) => [...shape.kind.values]),
  ...HARM_KINDS,
  'shocked',
  'blast',
  'strike',
  'command',
  'note',
]);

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

/** The outline of an event that a report tells of. A battle saved before events held data has it ready made. */
function outlineOf(event: GameEvent): WhoDidWhat | undefined {
  const happened = battleEventOf(event);
  if (!happened) return event.type === 'told' ? event.gist : undefined;
  if (happened.kind === 'special') {
    return {
      kind: 'special',
      actorId: happened.side.id,
      targetId: happened.targetId,
      using: happened.card.name,
    };
  }
  if (happened.kind === 'pick-up' || happened.kind === 'get-away')
    return { kind: 'other', actorId: happened.actor.id };
  if (!REPORTED_KINDS.has(happened.kind)) return undefined;
  return {
    kind: happened.kind,
    actorId: 'actor' in happened ? happened.actor.id : undefined,
    targetId: 'target' in happened ? happened.target.id : undefined,
    using: 'weapon' in happened ? happened.weapon : undefined,
    via: 'via' in happened ? happened.via : undefined,
  };
}

/** A step may hold several: a move, say, and the rattlesnake's strike that follows it. */
export function deedsOf(step: PlayedStep): Deed[] {
  const deeds: Deed[] = [];
  for (const event of step.entry.events) {
    const gist = outlineOf(event);
    if (!gist) continue;
    const harms = deeds.at(-1)?.harms ?? [];
    const kind = HARM_KINDS.find((harm) => harm === gist.kind);
    if (kind && gist.targetId) harms.push({ pieceId: gist.targetId, kind, shocked: false });
    else if (gist.kind !== 'shocked') deeds.push({ ...gist, text: event.text, harms: [], step });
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
