import { readFile, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { app } from 'electron';

const folderFile = (): string => join(app.getPath('userData'), 'last-folder');

/** Where a file was last opened or saved, unless that folder has gone. Electron's dialogs do not remember it. */
export async function lastFolder(): Promise<string | undefined> {
  try {
    const folder = await readFile(folderFile(), 'utf8');
    return (await stat(folder)).isDirectory() ? folder : undefined;
  } catch {
    return undefined;
  }
}

export function rememberFolderOf(file: string): Promise<void> {
  return writeFile(folderFile(), dirname(file)).catch((error: Error) => console.error(error.message));
}
