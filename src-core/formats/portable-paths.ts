import filenamify from 'filenamify/browser';
import type { ZippedFiles } from '../reading/zip';

/** Leaves room for a number, within the 200 letters of a game's id. */
const LONGEST_STEM = 190;

function legalPath(path: string): string {
  const [start, end] = [path.indexOf('/') + 1, path.lastIndexOf('.')];
  const stem = filenamify(path.slice(start, end), { replacement: '-', maxLength: LONGEST_STEM });
  return `${path.slice(0, start)}${stem}${path.slice(end)}`;
}

/** Renames what Windows cannot hold, or would take for another file because only the case differs. */
export function withPortablePaths(files: ZippedFiles, reserved: readonly string[]): ZippedFiles {
  const taken = new Set(reserved);
  const lastNumbers = new Map<string, number>();
  const named = Object.entries(files).map(([path, bytes]) => ({ path, legal: legalPath(path), bytes }));
  // A sound name goes first and so stays as it is, since the ledger knows a battle by it.
  named.sort((first, second) => Number(first.path !== first.legal) - Number(second.path !== second.legal));
  const portable: ZippedFiles = {};
  for (const { legal, bytes } of named) {
    let [path, number] = [legal, lastNumbers.get(legal.toLowerCase()) ?? 1];
    while (taken.has(path.toLowerCase())) path = legal.replace(/\.\w+$/, `-${++number}$&`);
    lastNumbers.set(legal.toLowerCase(), number);
    taken.add(path.toLowerCase());
    portable[path] = bytes;
  }
  return portable;
}
