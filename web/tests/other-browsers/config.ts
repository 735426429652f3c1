import { defineConfig } from '@playwright/test';

// Playwright only runs these tests. It cannot drive the system's Firefox or WebKit, so WebDriver does.
export default defineConfig({
  testDir: '.',
  outputDir: '../../test-results',
  forbidOnly: true,
  workers: 1,
  timeout: 240_000,
  reporter: 'list',
});
