import type { Timeline } from './history';

/** The steps that could have been redone when a new one took their place, kept in case it was a slip. */
export class ShelvedRedos {
  private readonly shelf: Pick<Timeline<unknown>, 'entries' | 'cursor'>[] = [];

  /** Call it with the timeline that a new step is about to cut short. */
  shelve({ entries, cursor }: Timeline<unknown>): void {
    if (cursor < entries.length) this.shelf.push({ entries, cursor });
  }

  /** Call it after an undo. Back where they were lost they return, unless more has been played in their place. */
  restore<State>(timeline: Timeline<State>): Timeline<State> {
    const shelved = this.shelf.at(-1)?.cursor === timeline.cursor ? this.shelf.pop() : undefined;
    return shelved && shelved.entries.length >= timeline.entries.length
      ? { ...timeline, entries: shelved.entries }
      : timeline;
  }
}
