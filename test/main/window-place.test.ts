import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { fitOnMonitors, readPlace } from '../../src-main/hosts/window-place';
import { tempFolder } from './temp-folder';

const box = (x, y, width, height) => ({ x, y, width, height });
const laptop = box(0, 0, 1280, 680);
const tv = box(-1920, 0, 1920, 1080);

describe('the window’s place', () => {
  it.each([
    ['stays on a second monitor', box(-1800, 50, 1400, 900), [laptop, tv], box(-1800, 50, 1400, 900)],
    ['is centred when its monitor is gone', box(-1800, 50, 1080, 640), [laptop], box(100, 20, 1080, 640)],
    ['shrinks to a smaller monitor', box(-1800, 50, 1400, 900), [laptop], laptop],
    ['comes back from over an edge', box(900, -30, 1080, 640), [laptop], box(200, 0, 1080, 640)],
    ['goes to the monitor with most of it', box(-900, 0, 1080, 640), [laptop, tv], box(-1080, 0, 1080, 640)],
    ['fits a small screen at the first launch', undefined, [laptop], laptop],
  ])('%s', (_name, wanted, monitors, expected) => {
    expect(fitOnMonitors(wanted, laptop, monitors)).toEqual(expected);
  });

  it.each(['', 'null', '{"bounds":{"x":"left"}}', JSON.stringify({ bounds: box(0, 0, -5, 9) })])(
    'is forgotten where its file holds %j',
    (text) => {
      const file = join(tempFolder(), 'window.json');
      writeFileSync(file, text);
      expect(readPlace(file)).toBeNull();
    },
  );
});
