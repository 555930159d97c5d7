import { execFileSync } from 'node:child_process';
import { basename } from 'node:path';
import { expect, test } from './harness';

test('the ready town prints on one page of either paper, in either unit', async ({ sidewinder }) => {
  const page = await sidewinder.launch();
  await page.getByRole('button', { name: 'Quick gunfight' }).click();
  await page.getByRole('button', { name: 'Terrain' }).first().click();
  await page.getByRole('button', { name: 'Print set-up map…' }).click();
  const dialog = page.getByRole('dialog', { name: 'Print pack' });

  // The saloon is 7.5″ by 5.5″ and 5″ high, 7.25″ from the west edge and 5″ from the north.
  for (const [paper, units, saloon, zone] of [
    ['A4', 'Inches', '1Saloon7.5×5.5×57.3W5N', 'Lawmen:within6″ofthewestedge'],
    ['Letter', 'Centimetres', '1Saloon19.1×14×12.718.4W12.7N', 'Lawmen:within15.2cmofthewestedge'],
  ]) {
    await dialog.getByRole('radio', { name: paper }).check();
    await dialog.getByRole('radio', { name: units }).check();
    const path = await sidewinder.savedFile(() => dialog.getByRole('button', { name: 'Save PDF' }).click());
    expect(basename(path)).toBe('Trouble at Dry Fork set-up map.pdf');
    const info = execFileSync('pdfinfo', [path], { encoding: 'utf8' });
    expect(info).toMatch(/Pages: +1\n/);
    expect(info).toMatch(new RegExp(`pts \\(${paper}\\)`, 'i'));
    const words = execFileSync('pdftotext', ['-raw', path, '-'], { encoding: 'utf8' }).replace(/\s/g, '');
    expect(words).toContain(saloon);
    expect(words).toContain(zone);
  }
});
