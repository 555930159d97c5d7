import type { MenuItemConstructorOptions as Item } from 'electron';
import { MENU_SCREENS, type MenuCommand } from '../../src-core/host/desktop-bridge';

export interface MenuActions {
  tellPage: (command: MenuCommand) => void;
  chooseFile: () => void;
  showLibrary: () => void;
}

const SEPARATOR: Item = { type: 'separator' };

export function menuTemplate(platform: NodeJS.Platform, actions: MenuActions): Item[] {
  const onMac = (...items: Item[]): Item[] => (platform === 'darwin' ? items : []);
  const offMac = (...items: Item[]): Item[] => (platform === 'darwin' ? [] : items);
  const command = (id: MenuCommand, label: string, accelerator?: string): Item => ({
    id,
    label,
    accelerator,
    click: () => actions.tellPage(id),
  });
  const screens = MENU_SCREENS.map((screen, index) =>
    command(
      screen,
      screen.replace(/^./, (first) => first.toUpperCase()),
      `CmdOrCtrl+${index + 1}`,
    ),
  );
  return [
    ...onMac({ role: 'appMenu' }),
    {
      label: '&File',
      submenu: [
        { id: 'open', label: '&Open…', accelerator: 'CmdOrCtrl+O', click: actions.chooseFile },
        SEPARATOR,
        command('campaigns', '&Campaigns…', 'CmdOrCtrl+Shift+O'),
        command('export-campaign', '&Export Campaign…', 'CmdOrCtrl+Shift+S'),
        command('backups', '&Backups…'),
        { label: 'Show &Library Folder', click: actions.showLibrary },
        SEPARATOR,
        { role: platform === 'darwin' ? 'close' : 'quit' },
      ],
    },
    {
      label: '&Edit',
      submenu: [
        // The page sees a key first, and the menu gets only those that it left alone.
        command('undo', '&Undo', 'CmdOrCtrl+Z'),
        command('redo', '&Redo', platform === 'win32' ? 'Ctrl+Y' : 'CmdOrCtrl+Shift+Z'),
        SEPARATOR,
        { role: 'cut' },
        { role: 'copy' },
        { role: 'paste' },
        { role: 'selectAll' },
      ],
    },
    {
      label: '&View',
      // No page zoom: the table display would share it, and lose its true scale.
      submenu: [
        ...screens,
        SEPARATOR,
        command('display', 'Table &Display…'),
        command('theme', 'Th&eme…'),
        { role: 'togglefullscreen' },
      ],
    },
    ...onMac({ role: 'windowMenu' }),
    {
      role: 'help',
      label: '&Help',
      submenu: [command('tour', 'Take the &Tour'), ...offMac({ role: 'about', label: '&About Sidewinder' })],
    },
  ];
}
