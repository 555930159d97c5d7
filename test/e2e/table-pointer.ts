import type { Page } from '@playwright/test';
import type { Point } from '../../src-core/geometry/point';

/** Where a spot on the table, in inches, is in the window. */
export async function spotOnScreen(page: Page, spot: Point): Promise<Point> {
  return page.getByTestId('table').evaluate(async (table, { x, y }) => {
    // A change of layout reaches the viewport in the frame after it.
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const { left, top } = table.getBoundingClientRect();
    const { pixelsPerInch, originX, originY } = table.dataset;
    return {
      x: left + Number(originX) + x * Number(pixelsPerInch),
      y: top + Number(originY) + y * Number(pixelsPerInch),
    };
  }, spot);
}

export async function pointAtSpot(page: Page, spot: Point): Promise<void> {
  const { x, y } = await spotOnScreen(page, spot);
  await page.mouse.move(x, y, { steps: 3 });
}

export async function clickSpot(page: Page, spot: Point): Promise<void> {
  const { x, y } = await spotOnScreen(page, spot);
  await page.mouse.click(x, y);
}

export async function dragOnTable(page: Page, from: Point, to: Point): Promise<void> {
  await pointAtSpot(page, from);
  await page.mouse.down();
  await pointAtSpot(page, to);
  await page.mouse.up();
}
