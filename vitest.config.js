import { defineConfig } from "vitest/config";
import { OWN_SUITES } from "./scripts/lib/test-files.js";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "test/**/*.test.ts"],
    exclude: OWN_SUITES.map((suite) => `test/${suite}/**`),
    testTimeout: 60_000,
    // Vitest would leave one of two cores idle.
    maxWorkers: "100%",
    // Nothing keeps module-level state, so files can share a worker and its loaded modules.
    isolate: false,
  },
});
