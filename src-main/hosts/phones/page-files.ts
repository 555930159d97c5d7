import { readdir, readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';

export interface PageFile {
  type: string;
  plain: Buffer;
  gzipped?: Buffer;
}

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.woff2': 'font/woff2',
  '.woff': 'font/woff',
  '.svg': 'image/svg+xml',
};

/** The built page by its paths. It is read whole before anyone can connect, so no request ever touches the disk. */
export async function readPageFiles(folder: string): Promise<Map<string, PageFile>> {
  const assets = await readdir(join(folder, 'assets'));
  const names = [...(await readdir(folder)), ...assets.map((name) => `assets/${name}`)];
  const files = new Map<string, PageFile>();
  for (const name of names) {
    const type = TYPES[extname(name)];
    if (!type) continue;
    const gzipped = names.includes(`${name}.gz`) ? await readFile(join(folder, `${name}.gz`)) : undefined;
    files.set(name === 'phone.html' ? '/' : `/${name}`, {
      type,
      plain: await readFile(join(folder, name)),
      gzipped,
    });
  }
  return files;
}
