import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { onTestFinished, vi } from "vitest";
import { logIn } from "../support/api.ts";
import { serveFelt } from "../support/process.ts";
import { scratchFolder } from "../support/venue.ts";

export const soon = (check) => vi.waitFor(check, { timeout: 60_000, interval: 200 });

/** A Leaf on this host. `api` is the box's own browser, logged in. */
export async function leafOn(host, env = {}) {
  const settings = { DATA_DIR: scratchFolder(), ADDR: ":80", ...env };
  const felt = await serveFelt(settings, ["serve"], { under: host.under });
  onTestFinished(() => felt.kill());
  const door = await host.doorTo("127.0.0.1", settings.ADDR.slice(1));
  function eventIds() {
    const db = new Sqlite(join(settings.DATA_DIR, "felt.db"), { readonly: true });
    const ids = db.prepare("SELECT event_id FROM journal ORDER BY position").pluck().all();
    db.close();
    return ids;
  }
  return { ...felt, eventIds, api: await logIn(`http://${door}`) };
}
