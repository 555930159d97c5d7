import type { Page } from '@playwright/test';
import { skedaddle } from '../../src-core/games/skedaddle/game';
import type { Battle } from '../../src-core/games/skedaddle/state/battle-state';
import { scene } from '../core/games/skedaddle/scene';
import { battlePage } from './battle-page';
import { expect, test } from './harness';
import { dragOnTable } from './table-pointer';

/** The Cowboy's card is the next, whichever end the deck is drawn from. */
function beforeTheCowboysCard(mapped: boolean): Battle {
  const { battle } = scene(
    { Deputy: [20, 10], Sheriff: [40, 40] },
    { Cowboy: [10, 10] },
    { dice: 'real', mapped },
  );
  const ids = battle.cards.map(({ id }) => id);
  const his = battle.cards.filter(({ figureId }) => figureId === battle.figures[2]!.id).map(({ id }) => id);
  return { ...battle, turn: 1, deck: { draw: his, discard: ids.filter((id) => !his.includes(id)) } };
}

/** Counts what reaches the window: each key, and each click or drag. */
async function countInputs(page: Page): Promise<() => Promise<number>> {
  const counter = await page.evaluateHandle(() => {
    const seen = { inputs: 0 };
    for (const type of ['keyup', 'pointerdown']) addEventListener(type, () => seen.inputs++, true);
    return seen;
  });
  return () => counter.evaluate(({ inputs }) => inputs);
}

for (const mapped of [true, false]) {
  test(`draw, move, shoot and record take four inputs, ${mapped ? 'with a' : 'with no'} map`, async ({
    sidewinder,
  }) => {
    await sidewinder.seed(skedaddle, beforeTheCowboysCard(mapped));
    const page = await sidewinder.launch();
    const screen = battlePage(page);
    await expect(screen.nowActing).toBeVisible();
    const inputs = await countInputs(page);

    await page.keyboard.press('Space');
    await expect(screen.nowActing).toContainText('Cowboy');
    if (mapped) await dragOnTable(page, { x: 10, y: 10 }, { x: 14, y: 10 });
    else await page.keyboard.press('m');
    await page.keyboard.press('s');
    if (mapped) await page.keyboard.press('F6');
    else await screen.button('Killed').click();

    await expect(screen.outcome).toContainText('Rolled at the table');
    await expect(screen.outcome).toContainText('Deputy is hit. Deputy is killed.');
    expect(await inputs()).toBe(4);
    const saved = await sidewinder.savedState();
    expect(saved.figures[0]).toMatchObject({ name: 'Deputy', status: 'dead' });
    expect(saved.figures[2]).toMatchObject({ kills: [saved.figures[0].id] });
    expect(saved.figures[2].weapons[0]).toMatchObject({ name: 'Lever-action rifle', shotsLeft: 3 });

    for (const late of ['F2', 'F3', 'F4', 'F5', 'F6']) await page.keyboard.press(late);
    await expect(screen.undo).toContainText('Cowboy fires the Lever-action rifle');
  });
}

test('the number that passed is given test by test, and a fight says whose outcome it is', async ({
  sidewinder,
}) => {
  const table = scene({ Deputy: [15, 10] }, { Cowboy: [10, 10] }, { dice: 'real' }).draw('Cowboy');
  await sidewinder.seed(skedaddle, table.battle);
  const page = await sidewinder.launch();
  const screen = battlePage(page);
  await expect(screen.nowActing).toBeVisible();
  for (const key of ['s', 'Enter', 'p', '2']) await page.keyboard.press(key);
  await screen.button('2 passed').click();
  await expect(screen.outcome).toContainText('2 hits on Deputy. Deputy is unhurt.');
  await expect(screen.log).toContainText('Deputy tests Agility, rolled at the table: 2 of 2 passed.');

  await screen.undo.click();
  await page.keyboard.press('c');
  const said = page.getByRole('region', { name: 'Rolled at the table' });
  await said.getByRole('group', { name: 'Cowboy' }).getByRole('button', { name: 'Shocked' }).click();
  await expect(screen.outcome).toContainText('Cowboy takes 1 wound. Cowboy is shocked.');

  await sidewinder.waitForSaved();
  const { log } = battlePage(await sidewinder.relaunch());
  await expect(log).toContainText('Cowboy tests Scrap, rolled at the table.');
  await expect(log.getByRole('img', { name: /^D\d/ })).toHaveCount(0);
});
