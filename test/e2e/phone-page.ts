import type { Browser, Page } from '@playwright/test';
import { expect } from './harness';

export function inviteDialog(laptop: Page) {
  return laptop.getByRole('dialog', { name: 'Invite phones' });
}

/** Turns the phones on, on loopback, and gives both links. The dialog is closed again. */
export async function invitePhones(laptop: Page) {
  await laptop.getByRole('button', { name: 'Invite phones' }).click();
  const dialog = inviteDialog(laptop);
  const link = dialog.locator('code');
  const player = await link.innerText();
  await dialog.getByText('Watchers', { exact: true }).click();
  await expect(link).not.toHaveText(player);
  const watcher = await link.innerText();
  await dialog.getByRole('button', { name: 'Done' }).click();
  return { player, watcher };
}

/** A phone with storage of its own, in a browser from `launchBrowser`. */
export async function openPhone(browser: Browser, link: string, viewport = { width: 360, height: 740 }) {
  const phone = await browser.newPage({ viewport, isMobile: true, hasTouch: true });
  await phone.goto(link);
  return phone;
}
