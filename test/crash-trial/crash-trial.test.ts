import { expect, it } from 'vitest';
import { tempFolder } from '../main/temp-folder';
import { crashTrial } from './trial';

it('loses no saved step, and damages no file, in 24 kills', { timeout: 600_000 }, async () => {
  const { faults, saves, killsInMidSave } = await crashTrial(tempFolder(), 24, 'test');
  expect(faults).toEqual([]);
  expect(saves).toBeGreaterThan(0);
  expect(killsInMidSave).toBeGreaterThan(0);
});
