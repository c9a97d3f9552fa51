import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "test/**/*.test.ts"],
    exclude: ["test/browser/**", "test/package/**", "test/network/**", "test/core/**", "test/power/**"],
    testTimeout: 60_000,
    // Vitest would leave one of two cores idle.
    maxWorkers: "100%",
    // Nothing keeps module-level state, so files can share a worker and its loaded modules.
    isolate: false,
  },
});
