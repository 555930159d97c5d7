import { randomUUID } from 'node:crypto';
import { basename, extname, join } from 'node:path';
import { BrowserWindow, dialog, session } from 'electron';
import { z } from 'zod';
import { writeOutsideLibrary } from '../library/disk';
import { confine } from './desktop-confine';
import { lastFolder, rememberFolderOf } from './last-folder';

const PRINT_URL = 'https://print.invalid/';
const PRINT_HEADERS = {
  'Content-Type': 'text/html; charset=utf-8',
  'Content-Security-Policy': "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:",
};

/** Lays the page out in a hidden window with no scripts, whose one address is answered from memory. */
async function renderPdf(html: string): Promise<Buffer> {
  const printing = session.fromPartition(`print-${randomUUID()}`);
  printing.protocol.handle('https', () => new Response(html, { headers: PRINT_HEADERS }));
  const window = new BrowserWindow({
    show: false,
    webPreferences: { session: printing, sandbox: true, javascript: false, spellcheck: false },
  });
  confine(window.webContents, PRINT_URL);
  try {
    await window.loadURL(PRINT_URL);
    return await window.webContents.printToPDF({ preferCSSPageSize: true, printBackground: true });
  } finally {
    window.destroy();
    printing.protocol.unhandle('https');
  }
}

/** The page suggests a name; only the player chooses the place. */
async function saveAs(
  window: BrowserWindow,
  fileName: unknown,
  content: () => Promise<Buffer>,
): Promise<string | null> {
  const defaultPath = join((await lastFolder()) ?? '', basename(z.string().parse(fileName)));
  const ending = extname(defaultPath).slice(1);
  const filters = [{ name: `${ending.toUpperCase()} file`, extensions: [ending] }];
  const { canceled, filePath } = await dialog.showSaveDialog(window, { defaultPath, filters });
  if (canceled) return null;
  await rememberFolderOf(filePath);
  await writeOutsideLibrary(filePath, await content());
  return filePath;
}

export function saveFile(window: BrowserWindow, fileName: unknown, bytes: unknown): Promise<string | null> {
  return saveAs(window, fileName, async () => Buffer.from(z.instanceof(Uint8Array).parse(bytes)));
}

export function savePdf(window: BrowserWindow, fileName: unknown, html: unknown): Promise<string | null> {
  return saveAs(window, fileName, () => renderPdf(z.string().parse(html)));
}
