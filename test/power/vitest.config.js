import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["test/power/**/*.test.ts"], testTimeout: 180_000, disableConsoleIntercept: true },
});
