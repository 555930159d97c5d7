import { join } from 'node:path';
import { protocol } from 'electron';

const SCHEME = 'sidewinder';

/** Unlike `file:`, it reaches only the built pages, and Chromium keeps their compiled code between launches. */
export const PAGES_URL = `${SCHEME}://app/`;

/** Must run before the app is ready. */
export function declarePages(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

export function servePages(builtFolder: string): void {
  // `protocol.handle` is newer, but loads Node's fetch and streams, which adds about 50 ms to a launch.
  protocol.registerFileProtocol(SCHEME, ({ url }, answer) =>
    // Parsing has resolved every "..", and an escaped slash stays escaped.
    answer(join(builtFolder, 'renderer', new URL(url).pathname)),
  );
}
