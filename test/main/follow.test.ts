import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, it } from 'vitest';
import { takeBestGuesses } from '../../src-core/camera/best-guess';
import { readFollowSetup } from '../../src-core/formats/follow-setup';
import { listFrames, readFrame } from '../../src-main/commands/read-frames';
import { tempFolder } from './temp-folder';

const grey = () => sharp({ create: { width: 32, height: 16, channels: 3, background: '#808080' } });
const ANN = { name: 'Ann', x: 1, y: 1 };
const SETUP = {
  widthInches: 16,
  heightInches: 16,
  corners: [
    [0, 0],
    [90, 0],
    [90, 90],
    [0, 90],
  ],
  figures: [ANN],
};

function saved(name: string, bytes: Uint8Array) {
  const path = join(tempFolder(), name);
  writeFileSync(path, bytes);
  return path;
}

it('lists frames as people number them, and nothing else', async () => {
  const folder = tempFolder();
  for (const name of ['f10.JPG', 'f2.png', 'f1.jpeg', '._f1.jpeg', 'setup.json'])
    writeFileSync(join(folder, name), '');
  expect(await listFrames(folder)).toEqual(['f1.jpeg', 'f2.png', 'f10.JPG']);
});

it.each([
  ['a progressive JPEG', 32, grey().jpeg({ progressive: true })],
  ['a sideways JPEG', 16, grey().withMetadata({ orientation: 6 }).jpeg()],
  ['a grey PNG', 32, grey().toColourspace('b-w').png()],
  ['a palette PNG', 32, grey().png({ palette: true })],
  ['a 16-bit PNG', 32, grey().toColourspace('rgb16').png()],
])('reads %s', async (_, width, picture) => {
  const frame = await readFrame(saved('frame', await picture.toBuffer()));
  expect([frame.width, frame.data.length]).toEqual([width, 32 * 16 * 4]);
  expect(Math.abs(frame.data[1] - 128)).toBeLessThan(3);
});

it('refuses a frame by name', async () => {
  const jpeg = await grey().jpeg().toBuffer();
  await expect(readFrame(saved('cut.jpg', jpeg.subarray(0, -4)))).rejects.toThrow('cut.jpg is damaged');
  await expect(readFrame(saved('b.jpg', jpeg), { width: 64, height: 48 })).rejects.toThrow(
    'b.jpg is 32 by 16',
  );
});

it.each([
  [{ widthInches: undefined }, 'widthInches: is missing'],
  [
    {
      corners: [
        [0, 0],
        [90, 0],
        [0, 90],
        [90, 90],
      ],
    },
    'corners: two edges cross',
  ],
  [{ figures: [ANN, ANN] }, 'figures[1].name: two figures'],
  [{ figures: [{ ...ANN, x: 140 }] }, 'figures[0]: “Ann” is off the table'],
])('refuses a setup by its field: %j', (change, words) => {
  const bytes = Buffer.from(JSON.stringify({ ...SETUP, ...change }));
  expect(() => readFollowSetup('s.json', bytes)).toThrow(`s.json, field ${words}`);
});

it('gives each doubt its best guess about a piece that is still free', () => {
  const pieces = ['a', 'b', 'c'].map((id) => ({ id, position: { x: 0, y: 0 }, baseInches: 1 }));
  const [a, b] = [
    { id: 'a', to: { x: 1, y: 1 } },
    { id: 'b', to: { x: 5, y: 5 } },
  ];
  const doubts = [{ guesses: [{ ...b, id: 'a' }, b] }];
  const outcome = takeBestGuesses({ pieces }, { moved: [a], gone: ['c'], laidDown: [], doubts });
  expect(outcome).toMatchObject({ moved: [a, b], gone: ['c'] });
});
