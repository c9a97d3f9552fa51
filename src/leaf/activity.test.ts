import { expect, onTestFinished, test } from "vitest";
import { ADMIN_PIN, logIn, openTournament } from "#test/support/api.ts";
import { backUpNow } from "#test/support/backups.ts";
import { fakeMachine } from "#test/support/machine.ts";
import { startReceiver } from "#test/support/receiver.ts";
import { scratchFolder } from "#test/support/venue.ts";
import { eventually } from "#test/support/wire.ts";
import { createVenue } from "./venue.ts";

test("a venue says when it must be open: for its backup, a timed start and what is unsent", async () => {
  const [machine, receiver] = [fakeMachine({ now: "2026-03-03T18:00:00Z" }), await startReceiver()];
  const workerFile = new URL("../../dist/cli/worker.js", import.meta.url);
  const venue = await createVenue({
    dataDir: scratchFolder(),
    machine,
    workerFile,
    release: { version: "0", build: "0" },
  });
  onTestFinished(venue.close);
  await venue.ensureFirstAdmin(ADMIN_PIN);
  const api = await logIn(await venue.app.listen({ host: "127.0.0.1", port: 0 }));
  const { wakeAtMs, hasBacklog } = venue.activity;

  await api.call("PATCH /venue", { body: { timeZone: "UTC" } });
  expect(wakeAtMs()).toBe(Date.parse("2026-03-04T06:00:00Z"));
  await backUpNow(api);
  expect(wakeAtMs()).toBe(null);
  await openTournament(api, {
    settings: { startsAt: "2026-03-03T20:00:00Z", clock: { startsByItself: true } },
  });
  expect(wakeAtMs()).toBe(Date.parse("2026-03-03T19:55:00Z"));

  await eventually(() => expect(hasBacklog()).toBe(false));
  receiver.answer = () => undefined;
  const { id } = await api.call("POST /webhooks", { body: { name: "Lights", url: receiver.url } });
  await api.call("POST /webhooks/{id}/test", { id });
  expect(hasBacklog()).toBe(true);
});
