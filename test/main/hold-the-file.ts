// Saves a file and moves it, while two renames in three fail as they do under a virus scanner.
import fs from 'node:fs';
import { join } from 'node:path';

const [folder, code] = process.argv.slice(2);
const { rename } = fs;
let tries = 0;
fs.rename = (from, to, done) =>
  ++tries % 3 === 0 ? rename(from, to, done) : done(Object.assign(new Error('Held'), { code }));

const { moveWithoutReplacing, writeSafely } = await import('../../src-main/library/disk');
await writeSafely(join(folder, 'game.json'), 'howdy');
await moveWithoutReplacing(join(folder, 'game.json'), join(folder, 'moved.json'));
process.stdout.write(`${tries} renames tried`);
