import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'test/e2e',
  globalSetup: './test/e2e/support/global-setup.ts',
  // Only on Linux does each worker get a display, and so a keyboard focus, of its own.
  workers: process.platform === 'linux' ? 2 : 1,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  // Limits against hangs on a busy machine. Speed is the benchmarks' business.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  projects: [
    // These share dist/, so they take turns. They come first, and the others run beside them.
    { name: 'package', testMatch: 'package*.spec.ts', timeout: 900_000, workers: 1 },
    { name: 'app', testMatch: '*.spec.ts', testIgnore: 'package*.spec.ts' },
  ],
})
