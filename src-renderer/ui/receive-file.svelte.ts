import { untrack } from 'svelte';

/** Takes each file that a component is handed, once. Call while the component is being set up. */
export function receiveFile(handed: () => File | undefined, take: (file: File) => void): void {
  const file = $derived.by(handed);
  $effect(() => {
    const arrived = file;
    if (arrived) untrack(() => take(arrived));
  });
}
