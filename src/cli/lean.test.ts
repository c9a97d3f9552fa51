import { execFileSync } from "node:child_process";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";

/** In MB, after a thread has come and gone and much has been made that lives for a while. */
function youngHeapAfter(setUp) {
  const contents = `
    import { once } from "node:events";
    import { getHeapSpaceStatistics } from "node:v8";
    import { Worker } from "node:worker_threads";
    import { keepHeapSmall } from "./lean.ts";
    ${setUp}
    await once(new Worker("", { eval: true }), "exit");
    const kept = [];
    for (let count = 0; count < 2e6; count++) kept[count % 1e5] = { count };
    console.log(getHeapSpaceStatistics().find((space) => space.space_name === "new_space").space_size / 2 ** 20);`;
  const stdin = { contents, resolveDir: import.meta.dirname };
  const [{ text }] = buildSync({
    stdin,
    bundle: true,
    write: false,
    platform: "node",
    format: "esm",
  }).outputFiles;
  return Number(execFileSync(process.execPath, ["--input-type=module"], { input: text }));
}

test("the young heap stays small, also after a worker thread has run", () => {
  expect(youngHeapAfter("keepHeapSmall(20);")).toBeLessThan(youngHeapAfter("") / 2);
});
