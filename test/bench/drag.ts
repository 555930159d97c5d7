import type { Page } from '@playwright/test';
import type { Point } from '../../src-core/geometry/point';
import { spotOnScreen } from '../e2e/table-pointer';
import { point } from '../core/games/skedaddle/scene';
import { crowdedTable } from './crowded-table';
import { type Figure, percentile } from './figures';
import { inBareWindow, inBattle, pageCounters } from './windows';

const WARM_UP_MOVES = 60;
const MOVES = 400;
const SWING_PIXELS = 90;
const BARE_CIRCLE = { x: 490, y: 360 };

/** Chromium hands over one mouse move a frame, so each of these frames repaints. */
async function timeDrag(page: Page, start: Point) {
  const swing = async (moves: number) => {
    for (let move = 0; move < moves; move++) {
      const angle = move / 20;
      await page.mouse.move(
        start.x + SWING_PIXELS * Math.cos(angle),
        start.y + SWING_PIXELS * Math.sin(angle),
      );
    }
  };
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await swing(WARM_UP_MOVES);
  const counters = await pageCounters(page);
  const before = await counters();
  await page.evaluate(`
    frameStarts = [];
    requestAnimationFrame(function note(time) { frameStarts.push(time); requestAnimationFrame(note); });`);
  await swing(MOVES);
  const starts: number[] = await page.evaluate('frameStarts');
  const after = await counters();
  return {
    frameMs: percentile(
      starts.slice(1).map((time, index) => time - starts[index]),
      0.95,
    ),
    scriptMs: ((after.ScriptDuration - before.ScriptDuration) * 1000) / MOVES,
  };
}

async function dragFigures(times: number): Promise<Figure[]> {
  const { battle, middle } = crowdedTable(times);
  const shapes = battle.figures.length + battle.table.terrain.length;
  const bare = await inBareWindow(shapes, (page) => timeDrag(page, BARE_CIRCLE));
  const app = await inBattle(battle, async (page) => {
    for (const name of [/^Rings/, /^Sight/]) await page.getByRole('button', { name, pressed: false }).click();
    const timing = await timeDrag(page, await spotOnScreen(page, point(middle)));
    const reading = await page.getByTestId('table-reading').textContent();
    if (!/\d″/.test(reading)) throw new Error(`The Sheriff was not being dragged: "${reading}"`);
    return timing;
  });
  const [name, unit] = [`Drag over ${shapes} shapes`, 'ms'];
  const aim = (ratio: number) => (times === 1 ? ratio : null);
  return [
    {
      name: `${name}, 95th-percentile frame`,
      unit,
      value: app.frameMs,
      baseline: bare.frameMs,
      against: 'bare Konva',
      aim: aim(1.2),
    },
    {
      name: `${name}, script a frame`,
      unit,
      value: app.scriptMs,
      baseline: bare.scriptMs,
      against: 'bare Konva',
      aim: aim(2),
    },
  ];
}

export async function drag(): Promise<Figure[]> {
  return [...(await dragFigures(1)), ...(await dragFigures(10))];
}
