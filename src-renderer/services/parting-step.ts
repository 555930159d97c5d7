import type { GameRef } from '../../src-core/formats/game-ref';
import type { AnySession } from './game-session.svelte';
import { commitTyping } from './interruptions';

type Session = AnySession & { run(command: never): void };

function keyOf({ campaign, id }: GameRef): string {
  return `parting-step/${campaign}/${id}`;
}

function placeOf({ timeline }: Session): string {
  return `${timeline.cursor} of ${timeline.entries.length}`;
}

/** Commits what is being typed as the page closes. Its save may be cut off, so the browser keeps the command until then. */
export function keepPartingStep(games: readonly { ref: GameRef; session: Session }[]): void {
  const places = games.map(({ session }) => placeOf(session));
  commitTyping();
  for (const [index, { ref, session }] of games.entries()) {
    const place = places[index];
    if (place === placeOf(session)) continue;
    localStorage.setItem(keyOf(ref), JSON.stringify({ place, command: session.lastCommand }));
    void session
      .saveNow()
      .then(() => session.saveStatus.kind === 'saved' && localStorage.removeItem(keyOf(ref)));
  }
}

/** Plays it only on a game that is still just where that step began. */
export function playPartingStep(ref: GameRef, session: Session): void {
  const kept = localStorage.getItem(keyOf(ref));
  if (kept === null) return;
  localStorage.removeItem(keyOf(ref));
  const { place, command } = JSON.parse(kept) as { place: string; command: never };
  if (place === placeOf(session)) session.run(command);
}
