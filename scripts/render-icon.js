// Rewrites the icon's PNG files from packaging/icon.svg. Name a Chromium to use, or leave Playwright to find its own.
import { readFileSync } from 'node:fs';
import { argv } from 'node:process';
import { chromium } from '@playwright/test';

const SIZES = { 'icon.png': 1024, 'window-icon.png': 128 };

const browser = await chromium.launch({ executablePath: argv[2] });
for (const [name, pixels] of Object.entries(SIZES)) {
  const page = await browser.newPage({ viewport: { width: pixels, height: pixels } });
  await page.setContent(`<body style="margin: 0">${readFileSync('packaging/icon.svg', 'utf8')}`);
  await page.screenshot({ path: `packaging/${name}`, omitBackground: true });
}
await browser.close();
