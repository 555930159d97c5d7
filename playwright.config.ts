import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'test/e2e',
  testMatch: '*.spec.ts',
  // Windows on one display take the keyboard from each other.
  workers: 1,
  timeout: 180_000,
  use: { actionTimeout: 20_000 },
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
