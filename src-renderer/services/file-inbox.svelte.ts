import { untrack } from 'svelte';

export type FilePlace = 'roster' | 'rules' | 'map' | 'picture';

let waiting = $state.raw<{ place: FilePlace; file: File } | null>(null);

/** Leaves a file for a screen, which may still be loading. */
export function leaveFile(place: FilePlace, file: File): void {
  waiting = { place, file };
}

/** Call while a component is being set up. */
export function receiveFiles(place: FilePlace, take: (file: File) => void): void {
  $effect(() => {
    if (waiting?.place !== place) return;
    const { file } = waiting;
    waiting = null;
    untrack(() => take(file));
  });
}
