import type { Page } from '@playwright/test';
import { freshChance } from '../../src-core/engine/chance';
import { pawnAndPint } from '../../src-core/games/saloon/pawn-and-pint/game';
import { freshShootout } from '../../src-core/games/saloon/pawn-and-pint/state';
import { skedaddle } from '../../src-core/games/skedaddle/game';
import { scene } from '../core/games/skedaddle/scene';
import { battlePage } from './battle-page';
import { expect, test } from './harness';

const [CONTROL, SHIFT] = [2, 8];

/** For each key meant: what the layout types, where the key is, and what is held. */
const LAYOUTS: Record<string, Record<string, [key: string, code: string, modifiers?: number]>> = {
  AZERTY: {
    1: ['&', 'Digit1'],
    2: ['2', 'Digit2', SHIFT],
    6: ['-', 'Digit6'],
    a: ['a', 'KeyQ'],
    s: ['s', 'KeyS'],
    i: ['i', 'KeyI'],
    '.': ['.', 'Comma', SHIFT],
    '?': ['?', 'KeyM', SHIFT],
    undo: ['z', 'KeyW', CONTROL],
  },
  Russian: {
    1: ['1', 'Digit1'],
    2: ['2', 'Digit2'],
    6: ['6', 'Digit6'],
    a: ['ф', 'KeyA'],
    s: ['ы', 'KeyS'],
    i: ['ш', 'KeyI'],
    '.': ['.', 'Slash'],
    '?': ['?', 'Digit7', SHIFT],
    undo: ['я', 'KeyZ', CONTROL],
  },
};

/** Playwright's own keyboard is always American. */
async function keyboardOf(page: Page, layout: string) {
  const debug = await page.context().newCDPSession(page);
  return async (...meant: string[]) => {
    for (const [key, code, modifiers = 0] of meant.map((name) => LAYOUTS[layout][name])) {
      const text = modifiers === CONTROL ? undefined : key;
      await debug.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code, modifiers, text });
      await debug.send('Input.dispatchKeyEvent', { type: 'keyUp', key, code, modifiers });
    }
  };
}

for (const layout of Object.keys(LAYOUTS)) {
  test(`${layout}: a card is named, a shot rolled and both undone`, async ({ sidewinder }) => {
    const street = scene({ Sheriff: [10, 10] }, { Thug: [10, 16] }, { realDeck: true });
    await sidewinder.seed(skedaddle, street.battle);
    const page = await sidewinder.launch();
    const screen = battlePage(page);
    const press = await keyboardOf(page, layout);

    await screen.nowActing.waitFor();
    await page.keyboard.press('Space');
    await press('a', 's');
    await expect(screen.nowActing).toContainText('Sheriff');
    await press('.');
    await expect(page.getByRole('dialog', { name: 'What Sheriff can do' })).toBeVisible();
    await press('s');
    await expect(screen.shot).toContainText('Thug');
    await press('i');
    await expect(page.getByRole('region', { name: 'Your dice' })).toContainText('Roll 2 × D10');
    await press('2', '2');
    await expect(screen.log).toContainText('Sheriff fires the Sixgun');
    await press('undo', 'undo');
    await expect(screen.undo).toBeDisabled();
    await press('?');
    await expect(page.getByRole('dialog', { name: 'Keys' })).toBeVisible();
  });

  test(`${layout}: the Saloon takes a seat's number, a die and ?`, async ({ sidewinder }) => {
    const seats = ['Tex', 'Dusty'].map((name) => ({ name, computer: false }));
    await sidewinder.seed(pawnAndPint, freshShootout(freshChance('keys', 'real'), seats));
    const page = await sidewinder.launch();
    const press = await keyboardOf(page, layout);

    await expect(page.getByText('Tex, name your target')).toBeVisible();
    await press('2', '6');
    await expect(page.getByText('Dusty, name your target')).toBeVisible();
    await press('1');
    await expect(page.getByRole('region', { name: 'Your dice' })).toBeVisible();
    await page.keyboard.press('Escape');
    await press('?');
    await expect(page.getByRole('dialog', { name: /Pawn & Pint/ })).toBeVisible();
  });
}
