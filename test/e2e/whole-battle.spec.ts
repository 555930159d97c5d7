import type { Locator, Page } from '@playwright/test';
import type { Battle } from '../../src-core/games/skedaddle/state/battle-state';
import { actingFigure } from '../../src-core/games/skedaddle/turn/current-activation';
import { whyNotOffered } from '../../src-core/games/skedaddle/actions/offers';
import { canShoot, fightTargets } from '../../src-core/games/skedaddle/actions/targets';
import { readCharge, readMove } from '../../src-core/games/skedaddle/actions/dragging';
import { bearingDegrees, distanceBetween, type Point, stepToward } from '../../src-core/geometry/point';
import { battlePage } from './battle-page';
import { expect, test } from './harness';
import { dragOnTable } from './table-pointer';

/** What a plain player would press next: fight if possible, else close in, else draw. */
function nextKeys(battle: Battle): string[] {
  const figure = actingFigure(battle);
  if (!figure || battle.activation.actionsLeft === 0) return ['Space'];
  const may = (kind) => whyNotOffered(battle, figure, kind) === null;
  const enemies = fightTargets(battle, figure);
  if (may('recover')) return ['e', 'Enter'];
  if (may('scrap')) return ['x', 'Enter'];
  // The first side never fires, so that there are charges as well as shots.
  const holdsFire = figure.sideId === battle.sides[0].id;
  if (!holdsFire && may('shoot') && enemies.some(({ id }) => canShoot(battle, figure, id)))
    return ['s', 'Enter'];
  if (may('charge') && readCharge(battle, figure, enemies[0]).allowed) return ['c', 'Enter'];
  if (may('reload') && figure.weapons[0].shotsLeft === 0) return ['r', '1'];
  if (!may('move') || battle.activation.attacksMade > 0) return ['Space'];
  const [across, down] = ['x', 'y'].map((axis) => enemies[0].position[axis] - figure.position[axis]);
  const arrows = (inches, back, on) =>
    Array(Math.floor((Math.abs(inches) / Math.hypot(across, down)) * 5)).fill(inches < 0 ? back : on);
  const [sideways, upOrDown] = [
    arrows(across, 'ArrowLeft', 'ArrowRight'),
    arrows(down, 'ArrowUp', 'ArrowDown'),
  ];
  const to = {
    x: figure.position.x + Math.sign(across) * sideways.length,
    y: figure.position.y + Math.sign(down) * upOrDown.length,
  };
  return readMove(battle, figure, [to]).allowed ? ['m', ...sideways, ...upOrDown, 'Enter'] : ['Space'];
}

/** With a mouse: shoot whoever is in sight, else drag towards the nearest enemy. */
function nextDeed(battle: Battle): string[] | { from: Point; to: Point } {
  const figure = actingFigure(battle);
  if (!figure || battle.activation.actionsLeft === 0) return ['Space'];
  const enemies = fightTargets(battle, figure);
  if (
    whyNotOffered(battle, figure, 'shoot') === null &&
    enemies.some(({ id }) => canShoot(battle, figure, id))
  )
    return ['s', 'Enter'];
  const keys = nextKeys(battle);
  if (keys[0] !== 'm' && keys[0] !== 'Space') return keys;
  if (whyNotOffered(battle, figure, 'move') !== null) return ['Space'];
  const [from, goal] = [figure.position, enemies[0].position];
  const spotAt = (inches: number) => stepToward(from, bearingDegrees(from, goal), inches);
  const isClear = (spot: Point) =>
    [...battle.figures, ...battle.horses].every(({ position }) => distanceBetween(position, spot) > 1.6);
  // The margin is for the pointer, which lands on a whole pixel.
  const isAllowed = (inches: number) => readMove(battle, figure, [spotAt(inches)]).allowed;
  const inches = [11, 8, 5, 3].find(
    (far) =>
      far < distanceBetween(from, goal) && isClear(spotAt(far)) && isAllowed(far) && isAllowed(far + 0.3),
  );
  return inches ? { from, to: spotAt(inches) } : ['Space'];
}

async function press(page: Page, keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Tabs forward until the control has the focus, as a player with no mouse would. */
async function tabTo(page: Page, control: Locator) {
  await control.waitFor();
  for (let tabs = 0; tabs < 120; tabs++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches ${control}`);
}

test('a battle from Home to its result, by keyboard alone', async ({ sidewinder }) => {
  test.setTimeout(400_000);
  const page = await sidewinder.launch();
  const { keyboard } = page;
  const screen = battlePage(page);
  const dialog = page.getByRole('dialog');
  const use = async (control: Locator, ...keys: string[]) => {
    await tabTo(page, control);
    for (const key of keys) await keyboard.press(key);
  };

  await use(screen.button('New battle'), 'Enter');
  await use(page.getByLabel('Seed', { exact: true }));
  await keyboard.type('high noon');
  for (const side of ['Side 1', 'Side 2']) {
    const fewer = page.getByRole('region', { name: side }).getByRole('button', { name: 'Fewer characters' });
    await use(fewer, 'Enter', 'Enter', 'Enter');
  }
  await use(screen.button('Open ground'), 'Enter');
  await use(page.getByLabel('Width'));
  await keyboard.type('20');
  await keyboard.press('Control+Enter');
  await expect(screen.nowActing).toBeVisible();

  for (const [key, name] of [
    ['?', 'Keys'],
    [',', 'Options'],
    ['/', 'Rules in this battle'],
    ['k', 'Special cards'],
  ]) {
    await keyboard.press(key);
    await expect(dialog).toHaveAccessibleName(name);
    await keyboard.press('Escape');
  }

  await press(page, ['Space', '.']);
  await expect(dialog).toBeVisible();
  await keyboard.press('m');
  await expect(dialog).toBeHidden();
  await expect(page.getByRole('region', { name: /^Move/ })).toBeVisible();
  await keyboard.press('Escape');

  let battle: Battle = await sidewinder.savedState();
  expect([battle.figures.length, battle.table.widthInches]).toEqual([6, 20]);
  for (let steps = 0; !battle.result && steps < 500; steps++) {
    await press(page, nextKeys(battle));
    battle = await sidewinder.savedState();
  }

  const labels = (await sidewinder.savedGame()).entries.map(({ label }) => label).join('\n');
  for (const deed of [/moves/, /fires|shoots/, /charges/]) expect(labels).toMatch(deed);
  const survivors = new Set(
    battle.figures.filter(({ status }) => status === 'standing').map(({ sideId }) => sideId),
  );
  expect(survivors.size).toBe(1);
  const winner = battle.sides.find(({ id }) => survivors.has(id));
  await expect(screen.result).toContainText(`Won by ${winner.name}`);
  await expect(screen.result).toBeFocused();
  await use(screen.button('Ride home'), 'Enter');
  await expect(page.getByRole('main')).toContainText(`Won by ${winner.name}`);
});

test('a Quick gunfight is played to its result', async ({ sidewinder }) => {
  test.setTimeout(400_000);
  const page = await sidewinder.launch();
  const screen = battlePage(page);
  await page.getByRole('button', { name: 'Quick gunfight' }).click();
  await expect(screen.nowActing).toBeVisible();

  let battle: Battle = await sidewinder.savedState();
  for (let steps = 0; !battle.result && steps < 1500; steps++) {
    const deed = nextDeed(battle);
    if (Array.isArray(deed)) await press(page, deed);
    else await dragOnTable(page, deed.from, deed.to);
    battle = await sidewinder.savedState();
    expect(sidewinder.unexpectedAlerts()).toEqual([]);
  }

  const standing = battle.sides.filter(({ id }) =>
    battle.figures.some(({ sideId, status }) => sideId === id && status === 'standing'),
  );
  expect(standing).toHaveLength(1);
  await expect(screen.result).toContainText(`Won by ${standing[0].name}`);
});
