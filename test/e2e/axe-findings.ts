import type { Page } from '@playwright/test';
import axe from 'axe-core';

export async function seriousFindings(page: Page, theme: string) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(async (shown) => {
    document.documentElement.dataset.theme = shown;
    for (const animation of document.getAnimations()) {
      if (animation.effect.getComputedTiming().endTime !== Infinity) animation.finish();
    }
    // A print preview is a sandboxed frame, where no script, axe included, can run.
    const { violations } = await window.axe.run({ resultTypes: ['violations'], iframes: false });
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  }, theme);
}
