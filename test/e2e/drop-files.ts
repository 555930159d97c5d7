import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Locator, test } from '@playwright/test';

const COPY = 1;

/** Drags real files onto the middle of an element, through Chromium's own input. */
export async function dropFiles(target: Locator, contents: Record<string, string | Uint8Array>) {
  mkdirSync(test.info().outputDir, { recursive: true });
  const folder = mkdtempSync(test.info().outputPath('dropped-'));
  for (const [name, content] of Object.entries(contents)) writeFileSync(join(folder, name), content);
  const files = Object.keys(contents).map((name) => join(folder, name));

  await target.waitFor();
  const { x, y, width, height } = await target.boundingBox();
  const devTools = await target.page().context().newCDPSession(target.page());
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await devTools.send('Input.dispatchDragEvent', {
      type,
      x: x + width / 2,
      y: y + height / 2,
      data: { items: [], files, dragOperationsMask: COPY },
    });
  }
  await devTools.detach();
}
