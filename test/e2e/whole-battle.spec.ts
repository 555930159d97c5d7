import type { Page } from '@playwright/test';
import type { Battle } from '../../src-core/skedaddle/battle-state';
import { actingFigure } from '../../src-core/skedaddle/current-activation';
import { skedaddle } from '../../src-core/skedaddle/game';
import { whyNotOffered } from '../../src-core/skedaddle/offers';
import { quickGunfight } from '../../src-core/skedaddle/setup';
import { canShoot, fightTargets } from '../../src-core/skedaddle/targets';
import { houseRules } from '../skedaddle/scene';
import { battlePage } from './battle-page';
import { expect, test } from './harness';

/** What a plain player would press next: fight if possible, else close in, else draw. */
function nextKeys(battle: Battle): string[] {
  const figure = actingFigure(battle);
  if (!figure || battle.activation.actionsLeft === 0) return ['Space'];
  const may = (kind) => whyNotOffered(battle, figure, kind) === null;
  const enemies = fightTargets(battle, figure);
  if (may('recover')) return ['e', 'Enter'];
  if (may('scrap')) return ['x', 'Enter'];
  if (may('shoot') && enemies.some(({ id }) => canShoot(battle, figure, id))) return ['s', 'Enter'];
  if (may('charge')) return ['c', 'Enter'];
  if (may('reload') && figure.weapons[0].shotsLeft === 0) return ['r', '1'];
  if (!may('move') || battle.activation.attacksMade > 0) return ['Space'];
  const [across, down] = ['x', 'y'].map((axis) => enemies[0].position[axis] - figure.position[axis]);
  const arrows = (inches, back, on) =>
    Array(Math.floor((Math.abs(inches) / Math.hypot(across, down)) * 5)).fill(inches < 0 ? back : on);
  return [
    'm',
    ...arrows(across, 'ArrowLeft', 'ArrowRight'),
    ...arrows(down, 'ArrowUp', 'ArrowDown'),
    'Enter',
  ];
}

async function press(page: Page, keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
  if (await page.getByRole('alert').isVisible()) await press(page, ['Escape', 'Space']);
}

test('six a side, from the first card to the result, by keyboard alone', async ({ sidewinder }) => {
  test.setTimeout(600_000);
  await sidewinder.seed(skedaddle, quickGunfight(houseRules, 'high noon'));
  const page = await sidewinder.launch();
  await expect(battlePage(page).nowActing).toBeVisible();

  let battle: Battle = await sidewinder.savedState();
  for (let steps = 0; !battle.result && steps < 1500; steps++) {
    await press(page, nextKeys(battle));
    battle = await sidewinder.savedState();
  }

  const survivors = new Set(
    battle.figures.filter(({ status }) => status === 'standing').map(({ sideId }) => sideId),
  );
  expect(survivors.size).toBe(1);
  const winner = battle.sides.find(({ id }) => survivors.has(id));
  await expect(battlePage(page).result).toContainText(`Won by ${winner.name}`);
  await battlePage(page).button('Ride home').click();
  await expect(page.getByRole('main')).toContainText(`Won by ${winner.name}`);
});
