import { expect, it } from 'vitest';
import { menuTemplate } from '../../src-main/hosts/menu-template';

it.each([
  ['darwin', ['appMenu', '&File', '&Edit', '&View', 'windowMenu', 'help'], 'close', 'CmdOrCtrl+Shift+Z'],
  ['win32', ['&File', '&Edit', '&View', 'help'], 'quit', 'Ctrl+Y'],
  ['linux', ['&File', '&Edit', '&View', 'help'], 'quit', 'CmdOrCtrl+Shift+Z'],
])('lays the menus out as %s does', (platform, menus, lastInFile, redoKey) => {
  const template = menuTemplate(platform, {});
  const items = template.flatMap(({ submenu }) => submenu ?? []);
  expect(template.map(({ role, label }) => role ?? label)).toEqual(menus);
  expect(template.find(({ label }) => label === '&File').submenu.at(-1).role).toBe(lastInFile);
  expect(items.find(({ id }) => id === 'redo').accelerator).toBe(redoKey);
});
