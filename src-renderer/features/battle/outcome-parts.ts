import type { GameEvent } from '../../../src-core/engine/events';
import { battleEventOf } from '../../../src-core/games/skedaddle/events/battle-events';

type Roll = Extract<GameEvent, { type: 'rolled' }>;

const MOST_ROLLS = 4;
const MOST_SENTENCES = 3;

export interface OutcomeParts {
  /** A caption marks where the dice stop being those of the step that the label names. */
  rolls: { roll: Roll; caption?: string }[];
  story: GameEvent[];
}

/** Rolls that break in on another step, such as a draw. */
function captionOf(event: GameEvent): string | undefined {
  const told = battleEventOf(event);
  if (told?.kind === 'strike') return `${told.actor.name} strikes`;
  return told?.kind === 'side-wavering' ? `${told.side.name} test Guts` : undefined;
}

/** The last dice of a step, and what came of them. */
export function outcomeParts(events: readonly GameEvent[]): OutcomeParts {
  const rolls: OutcomeParts['rolls'] = [];
  const story: GameEvent[] = [];
  let caption: string | undefined;
  let isOpening = false;
  for (const event of events) {
    if (event.type === 'rolled') {
      // Nothing else tells of a strike that misses.
      if (isOpening && event.faces.every((face) => face < (event.needs ?? 0))) story.push(event);
      // One note that it was rolled at the table serves for several tests.
      const last = rolls.at(-1);
      if (event.faces.length === 0 && last?.roll.faces.length === 0 && last.caption === caption)
        last.roll = event;
      else rolls.push({ roll: event, caption });
    } else if (event.type === 'told') {
      caption = captionOf(event) ?? caption;
      const isAboutDice = rolls.length > 0 || caption !== undefined;
      if (isAboutDice && battleEventOf(event)?.kind !== 'card-drawn') story.push(event);
    }
    isOpening = battleEventOf(event)?.kind === 'strike';
  }
  const shown = rolls.slice(-MOST_ROLLS);
  return {
    rolls: shown.map((part, index) =>
      part.caption === shown[index - 1]?.caption ? { roll: part.roll } : part,
    ),
    story: story.length > 0 ? story.slice(-MOST_SENTENCES) : shown.slice(-1).map(({ roll }) => roll),
  };
}
