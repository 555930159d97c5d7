import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { filesNamed } from '../../src-main/launch-options';

it('finds the files among Electron’s arguments', () => {
  const file = resolve('my club.sidewinder');
  expect(filesNamed(['--inspect=0', '.', '--no-sandbox', 'my club.sidewinder'], true)).toEqual([file]);
  expect(filesNamed([pathToFileURL(file).href], false)).toEqual([file]);
  expect(filesNamed(['.'], true)).toEqual([]);
});
