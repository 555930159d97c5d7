import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { skedaddle } from '../../src-core/games/skedaddle/game';
import { scene } from '../core/games/skedaddle/scene';
import { launchBrowser } from './browser';
import { CLI, expect, test } from './harness';
import { inviteDialog, invitePhones, openPhone } from './phone-page';
import { photoDialog, takePhoto } from './table-photo';

function gunfight() {
  const { battle } = scene({ Deputy: [20, 10] }, { Cowboy: [10, 10] }, { dice: 'real' });
  const ids = battle.cards.map(({ id }) => id);
  const his = battle.cards.filter(({ figureId }) => figureId === battle.figures[1].id).map(({ id }) => id);
  return { ...battle, turn: 1, deck: { draw: his, discard: ids.filter((id) => !his.includes(id)) } };
}

const turnOn = (phone: Page) => phone.getByRole('status', { name: 'Whose turn' });

async function firstSeat(laptop: Page) {
  await laptop.getByRole('button', { name: 'Invite phones' }).click();
  return inviteDialog(laptop).getByRole('list', { name: 'Seats' }).getByRole('listitem').first();
}

test('a phone keeps its seat through a restart, and its photo waits for a roll', async ({ sidewinder }) => {
  await sidewinder.seed(skedaddle, gunfight());
  let laptop = await sidewinder.launch();
  const browser = await launchBrowser();
  try {
    const { player } = await invitePhones(laptop);
    const phone = await openPhone(browser, player);
    await phone.getByRole('list', { name: 'Seats' }).getByRole('button').first().click();
    await expect(turnOn(phone)).toBeVisible();
    await (await firstSeat(laptop)).getByLabel('Allow anyway').check();
    const kept = () => readFileSync(join(sidewinder.library, 'phones.json'), 'utf8');
    await expect.poll(kept).toContain('"allowAnyway": true');

    await sidewinder.kill();
    laptop = await sidewinder.launch();
    await laptop.keyboard.press('Space');
    await expect(turnOn(phone)).toContainText('Cowboy', { timeout: 15_000 });
    expect(JSON.stringify(await sidewinder.savedGame())).not.toContain(new URL(player).hash.slice(1));

    const { buffer } = (await takePhoto(laptop, { width: 400 })).file;
    await laptop.keyboard.press('s');
    await phone.locator('input[type=file]').setInputFiles({ name: 'a.jpg', mimeType: 'image/jpeg', buffer });
    await expect(laptop.getByText('photo will open when the Table screen is free')).toBeVisible();
    await expect(photoDialog(laptop)).toBeHidden();
    await laptop.keyboard.press('Escape');
    await expect(photoDialog(laptop).locator('canvas').first()).toBeVisible();
    await photoDialog(laptop).getByRole('button', { name: 'Close' }).click();

    await laptop.getByRole('button', { name: 'Rules', exact: true }).click();
    const seat = await firstSeat(laptop);
    await expect(seat).toContainText('Connected');
    await expect(seat.getByLabel('Allow anyway')).toBeChecked();
    await inviteDialog(laptop).getByLabel('Shut the door').check();
    await seat.getByRole('button', { name: 'Free seat' }).click();
    await expect(phone.getByText('The door is shut')).toBeVisible();
    await inviteDialog(laptop).getByRole('button', { name: 'Stop phones' }).click();
    await expect(phone.getByText('The laptop has stopped the phones.')).toBeVisible();
    await expect(fetch(player)).rejects.toThrow();
    await expect.poll(kept).toContain('"invitation": null');
    await invitePhones(laptop);
    await expect(phone.getByText('This invitation has ended.')).toBeVisible({ timeout: 15_000 });
  } finally {
    await browser.close();
  }
});

test('the web host seats a phone, which comes back after a reload and a restart', async ({ sidewinder }) => {
  await sidewinder.seed(skedaddle, gunfight());
  const browser = await launchBrowser();
  const serve = () => spawn(process.execPath, [CLI, '--web', '--library', sidewinder.library]);
  let server = serve();
  const visit = async () => {
    const [printed] = await once(server.stdout, 'data');
    const page = await sidewinder.newPage(browser);
    await page.goto(/http:\S+/.exec(printed)[0]);
    return page;
  };
  try {
    let laptop = await visit();
    const phone = await openPhone(browser, (await invitePhones(laptop)).player);
    await phone.getByRole('list', { name: 'Seats' }).getByRole('button').first().click();
    await expect(turnOn(phone)).toBeVisible();
    await laptop.reload();
    await expect(await firstSeat(laptop)).toContainText('Connected', { timeout: 15_000 });

    server.kill();
    await once(server, 'exit');
    await expect(inviteDialog(laptop)).toContainText('Sidewinder has stopped in its terminal.');
    server = serve();
    laptop = await visit();
    await laptop.getByRole('region', { name: 'Now acting' }).waitFor();
    await laptop.keyboard.press('Space');
    await expect(turnOn(phone)).toContainText('Cowboy', { timeout: 15_000 });
  } finally {
    server.kill();
    await browser.close();
  }
});
