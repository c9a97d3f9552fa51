import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/core/**/*.test.ts"],
    testTimeout: 180_000,
    hookTimeout: 60_000,
    isolate: false,
    maxWorkers: "100%",
    expect: { poll: { timeout: 60_000, interval: 100 } },
  },
});
