import { execSync } from 'node:child_process';
import { chromium } from '@playwright/test';

/** The system's own Chromium, for the web host. */
export function launchBrowser(args: string[] = []) {
  const found = execSync('command -v chromium || command -v chromium-browser || command -v google-chrome');
  return chromium.launch({ executablePath: String(found).trim(), args });
}
