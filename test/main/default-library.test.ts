import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { askForDocuments, defaultLibrary } from '../../src-main/default-library';
import { tempFolder } from './temp-folder';

afterEach(() => vi.unstubAllEnvs());

function redirected() {
  const home = tempFolder();
  const documents = join(home, 'OneDrive', 'Dokumente');
  return { home, documents, plain: join(home, 'Documents', 'Sidewinder') };
}

it('is in Documents, wherever the system keeps that', () => {
  const { home, documents, plain } = redirected();
  expect(defaultLibrary(() => documents, home)).toBe(join(documents, 'Sidewinder'));
  mkdirSync(plain, { recursive: true });
  writeFileSync(join(plain, 'desktop.ini'), '');
  expect(defaultLibrary(() => documents, home)).toBe(join(documents, 'Sidewinder'));
});

it('stays at the plain place if a campaign is there', () => {
  const { home, documents, plain } = redirected();
  for (const library of [plain, join(documents, 'Sidewinder')])
    mkdirSync(join(library, 'default'), { recursive: true });
  expect(defaultLibrary(() => documents, home)).toBe(plain);
});

it('is at the plain place where the system has no Documents', () => {
  const { home, plain } = redirected();
  for (const answer of ['', home, `${home}/`]) expect(defaultLibrary(() => answer, home)).toBe(plain);
});

describe.skipIf(process.platform === 'win32')('asking without Electron', () => {
  function onlyProgram(name, script) {
    const folder = tempFolder();
    writeFileSync(join(folder, name), `#!/bin/sh\n${script}`, { mode: 0o755 });
    vi.stubEnv('PATH', folder);
  }

  it('keeps the letters of a Windows user’s name', () => {
    const documents = 'C:\\Users\\Пётр\\OneDrive\\Документы';
    onlyProgram('powershell.exe', `printf '${Buffer.from(documents).toString('base64')}\\r\\n'`);
    expect(askForDocuments('win32')).toBe(documents);
    expect(askForDocuments('linux')).toBe('');
  });

  it('does not guess where Windows will not answer', () => {
    onlyProgram('powershell.exe', 'exit 1');
    expect(() => defaultLibrary(() => askForDocuments('win32'), tempFolder())).toThrow('with --library');
  });

  it('asks Linux for its Documents', () => {
    onlyProgram('xdg-user-dir', 'echo "/home/zoë/$1"');
    expect(askForDocuments('linux')).toBe('/home/zoë/DOCUMENTS');
  });
});
