import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join, relative } from 'node:path';

const ASK_WINDOWS = [
  '-NoProfile',
  '-NonInteractive',
  '-Command',
  // In base64, because the console's code page may not hold the user's name.
  "[Convert]::ToBase64String([Text.Encoding]::UTF8.GetBytes([Environment]::GetFolderPath('MyDocuments')))",
];

/** What Electron's `app.getPath('documents')` gives, for where there is no Electron. Empty if none is set. */
export function askForDocuments(platform = process.platform): string {
  const ask = (program: string, args: string[]): string =>
    execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe', windowsHide: true }).trim();
  if (platform === 'win32') return Buffer.from(ask('powershell.exe', ASK_WINDOWS), 'base64').toString();
  try {
    return platform === 'darwin' ? '' : ask('xdg-user-dir', ['DOCUMENTS']);
  } catch {
    // The package that has this program is also the one that moves the folder.
    return '';
  }
}

function holdsCampaigns(library: string): boolean {
  try {
    return readdirSync(library, { withFileTypes: true }).some((entry) => !entry.isFile());
  } catch (error) {
    // One that cannot be read is still the player's, and opening it will say what is wrong.
    return (error as NodeJS.ErrnoException).code !== 'ENOENT';
  }
}

/** In the system's Documents, which may be in OneDrive or have another name, unless games are at the plain place already. */
export function defaultLibrary(askSystem: () => string, home = homedir()): string {
  const plain = join(home, 'Documents', 'Sidewinder');
  if (holdsCampaigns(plain)) return plain;
  let documents: string;
  try {
    documents = askSystem();
  } catch (cause) {
    // A guess would start a second library, which would then hide the first.
    throw new Error('The system did not say where Documents is. Name a folder with --library.', { cause });
  }
  // Linux answers with the home folder where there is no Documents.
  return isAbsolute(documents) && relative(home, documents) !== '' ? join(documents, 'Sidewinder') : plain;
}
