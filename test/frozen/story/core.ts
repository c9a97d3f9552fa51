import { vi } from "vitest";
import { standInCore } from "../../support/stand-in-core.ts";
import { rowsIn } from "../folder.ts";

/** It leaves the venue joined. Later steps can deliver with `stage.core`. */
async function joinCore(stage) {
  const { api, dataDir } = stage;
  const core = (stage.core = await standInCore());
  const join = () => api.call("POST /core/enrol", { body: { code: core.code } });
  const until = (isSo) =>
    vi.waitUntil(async () => isSo((await api.call("GET /core")).core), { timeout: 30_000 });

  await join();
  await api.call("POST /core/leave");
  core.welcome.isFenced = true;
  await join();
  await api.call("POST /core/take-over");
  core.welcome.isFenced = false;
  await api.call("POST /core/superseded/review", { body: { count: 0 } });

  // The first waits for good, so the second is noted as applied behind it.
  core.deliver("of-a-later-felt", "one", {});
  core.deliver("of-a-later-felt", "two", null);
  await api.call("POST /core/keys/rotate");
  await until(
    ({ waiting }) => waiting.length === 1 && rowsIn(dataDir, "SELECT 1 FROM core_deliveries").length === 1,
  );
}

export const core = [joinCore];
