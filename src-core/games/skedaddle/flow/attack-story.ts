import type { GameEvent } from '../../../engine/events';
import { type BattleEvent, battleEventOf } from '../events/battle-events';
import type { Mention } from '../events/parts';

type Opening = Extract<BattleEvent, { actor: Mention; target: Mention }>;

const FIGHTS: readonly string[] = ['charge', 'scrap'];
const OPENINGS = [...FIGHTS, 'shoot', 'strike'];
/** Other causes of dice, which may come in the same step as an attack. */
const OTHER_BUSINESS = ['side-wavering', 'blast', 'throw', 'card-drawn'];

/** A shot, a fight or a snake's strike, among the events of one step. */
export interface Attack {
  /** Where it begins among them. */
  index: number;
  opening: Opening;
}

/** What became of an attack. A `hit` was interrupted, as by a shot in answer, before it did any harm. */
export interface Fate {
  kind: 'miss' | 'hit' | 'dodged' | 'wounded' | 'shocked' | 'killed';
  /** Nobody, for a miss. */
  victim?: Mention;
  wounds?: number;
}

function startsAnew(event: GameEvent): boolean {
  const kind = battleEventOf(event)?.kind ?? '';
  return event.type === 'milestone' || OPENINGS.includes(kind) || OTHER_BUSINESS.includes(kind);
}

/** The attack that the next roll belongs to, if any. */
export function attackUnderWay(events: readonly GameEvent[]): Attack | null {
  const index = events.findLastIndex(startsAnew);
  const opening = events[index] && battleEventOf(events[index]);
  return opening && OPENINGS.includes(opening.kind) ? { index, opening: opening as Opening } : null;
}

export function isFight({ opening }: Attack): boolean {
  return FIGHTS.includes(opening.kind);
}

/** All that is told of it, up to whatever comes next. */
export function storyOf({ index }: Attack, events: readonly GameEvent[]): GameEvent[] {
  const later = events.slice(index + 1);
  const end = later.findIndex(startsAnew);
  return (end < 0 ? later : later.slice(0, end)).filter(({ type }) => type === 'told');
}

export function fateIn(story: readonly GameEvent[]): Fate {
  let fate: Fate = { kind: 'miss' };
  for (const event of story.map(battleEventOf)) {
    if (event?.kind === 'hit' || event?.kind === 'blow-landed') fate = { kind: 'hit', victim: event.target };
    if (fate.kind === 'wounded' && event?.kind === 'shocked' && event.target.id === fate.victim?.id)
      fate = { ...fate, kind: 'shocked' };
    // Whoever else is hurt afterwards is hurt by an effect.
    if (fate.kind !== 'miss' && fate.kind !== 'hit') continue;
    if (event?.kind === 'unhurt') fate = { kind: 'dodged', victim: event.target };
    if (event?.kind === 'wounded') fate = { kind: 'wounded', victim: event.target, wounds: event.wounds };
    if (event?.kind === 'killed') fate = { kind: 'killed', victim: event.target };
  }
  return fate;
}

/** Whether the next roll is one of the two that a fight compares, where the best die counts and not how many passed. */
export function isOpposed(attack: Attack | null, events: readonly GameEvent[]): boolean {
  const isSettled = (event: GameEvent): boolean =>
    battleEventOf(event)?.kind.endsWith('blow-landed') ?? false;
  return attack !== null && isFight(attack) && !storyOf(attack, events).some(isSettled);
}
