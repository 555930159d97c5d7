import type { HandedFile } from '../../src-core/host/desktop-bridge';
import { fileDrop } from '../ui/file-drop';
import { app } from '../services/app-state.svelte';

async function openHanded(file: HandedFile): Promise<void> {
  const { NOT_OPENED, openFiles } = await import('./open-file');
  if ('problem' in file) app.report(NOT_OPENED, file.problem);
  else await openFiles([new File([file.bytes], file.name)]);
}

/** Dropped files and, on the desktop, the menus and the files that the system hands over. */
export function answerOutsideRequests(): void {
  // Outside the body, so that a screen that takes drops anywhere is asked first.
  fileDrop(async (_first, all) => (await import('./open-file')).openFiles(all))(document.documentElement);
  const { desktop } = window;
  if (!desktop) return;
  desktop.onFile(openHanded);
  desktop.onMenuCommand(async (command) => (await import('./menu-commands')).obeyMenu(command));
  // Letting go of Alt after a drag or a nudge would move the keyboard to the menu bar.
  window.addEventListener('keyup', (event) => event.key === 'Alt' && event.preventDefault());
}
