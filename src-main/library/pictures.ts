import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { checkSize, limits } from '../../src-core/reading/limits';
import { FileError } from '../../src-core/reading/parse-file';
import { ifMissing, writeSafely } from './disk';

/** A picture is named by its content and never removed, so undo and old battles always find it. */
export async function storePicture(root: string, campaign: string, dataUrl: string): Promise<string> {
  const [prefix, type] = /^data:image\/(png|jpeg|webp);base64,/.exec(dataUrl) ?? [];
  if (!prefix) throw new FileError('A picture must be a PNG, JPEG or WebP.');
  const bytes = Buffer.from(dataUrl.slice(prefix.length), 'base64');
  checkSize('The picture', bytes.length, limits.pictureBytes);
  const name = `${createHash('sha256').update(bytes).digest('hex').slice(0, 20)}.${type}`;
  await writeSafely(join(root, campaign, 'images', name), bytes);
  return name;
}

export async function readPicture(root: string, campaign: string, name: string): Promise<string | null> {
  const bytes = await readFile(join(root, campaign, 'images', name)).catch(ifMissing(null));
  return bytes && `data:image/${extname(name).slice(1)};base64,${bytes.toString('base64')}`;
}
