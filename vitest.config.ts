import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // Speed is the benchmark's business. This only ends a test that hangs.
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
