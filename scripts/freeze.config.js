import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/*/freeze.ts"],
    testTimeout: 300_000,
    reporters: "verbose",
    expect: { poll: { timeout: 60_000 } },
  },
});
