import type { Page } from '@playwright/test';
import type { Sidewinder } from './harness';

/** Opens the table display from the laptop's page, and leaves its dialog showing there. */
export async function openDisplay(sidewinder: Sidewinder, page: Page) {
  await page.getByRole('button', { name: 'Display', exact: true }).click();
  const opening = page.context().waitForEvent('page');
  await page.getByRole('button', { name: 'Open the display' }).click();
  const display = await opening;
  sidewinder.watch(display);
  const dialog = page.getByRole('dialog', { name: 'Table display' });
  await dialog.getByRole('button', { name: 'Done' }).waitFor();
  return { display, dialog, done: () => dialog.getByRole('button', { name: 'Done' }).click() };
}
