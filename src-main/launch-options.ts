import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The desktop app prints this once its window is up, which tells the launcher that Electron works here. */
export const WINDOW_OPEN_LINE = 'Sidewinder is open.';

/** Chromium's sandbox refuses to run as root. */
export const IS_ROOT = process.getuid?.() === 0;

export function electronArguments(packageFolder: string, library?: string, file?: string): string[] {
  return [
    packageFolder,
    ...(IS_ROOT ? ['--no-sandbox'] : []),
    ...(library ? [`--library=${library}`] : []),
    ...(file ? [file] : []),
  ];
}

/** The files among Electron's arguments. Unless the app is packaged, the first is the app's own folder. */
export function filesNamed(args: string[], startsWithApp: boolean): string[] {
  return (
    args
      .filter((arg) => !arg.startsWith('-'))
      .slice(startsWithApp ? 1 : 0)
      // Linux file managers may pass addresses.
      .map((arg) => (arg.startsWith('file:///') ? fileURLToPath(arg) : resolve(arg)))
  );
}
