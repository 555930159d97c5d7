import { app, type BrowserWindow, dialog, Menu, shell } from 'electron';
import { OPENED_ENDINGS } from '../../src-core/formats/file-endings';
import type { HandedFiles } from './handed-files';
import { lastFolder, rememberFolderOf } from './last-folder';
import { menuTemplate } from './menu-template';

const FILE_FILTERS = [
  {
    name: 'Campaigns, rosters, rules, maps and pictures',
    extensions: OPENED_ENDINGS.map((ending) => ending.slice(1)),
  },
  { name: 'All files', extensions: ['*'] },
];

async function showLibrary(library: string): Promise<void> {
  const failure = await shell.openPath(library);
  if (failure) dialog.showErrorBox('The library folder could not be shown', `${library}\n${failure}`);
}

async function chooseFile(window: BrowserWindow, files: HandedFiles): Promise<void> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    defaultPath: await lastFolder(),
    properties: ['openFile'],
    filters: FILE_FILTERS,
  });
  if (filePaths[0]) await rememberFolderOf(filePaths[0]);
  files.open(filePaths);
}

/** Set before the window opens, so that the page is laid out once, under the menu bar. */
export function setMenu(mainWindow: () => BrowserWindow, library: string, files: HandedFiles): void {
  const template = menuTemplate(process.platform, {
    tellPage: (command) => mainWindow().webContents.send('menu-command', command),
    chooseFile: () => void chooseFile(mainWindow(), files),
    showLibrary: () => void showLibrary(library),
  });
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
  app.setAboutPanelOptions({
    applicationName: app.name,
    applicationVersion: app.getVersion(),
    copyright: 'An unofficial companion for Shoot N’ Skedaddle, by Turnstyle Games. MIT licence.',
  });
}
