import { expect, test } from "vitest";
import { createClient } from "#client/http.ts";
import { bust, buyIn, logIn, openTournament } from "#test/support/api.ts";
import { scratchFolder } from "#test/support/venue.ts";
import { serve } from "./felt.ts";

test("kill -9 amid sales and busts loses nothing that was acknowledged, and leaves nothing half done", async () => {
  const env = { DATA_DIR: scratchFolder() };
  let felt = await serve(env);
  const { token } = await logIn(felt.url);
  const connect = () => createClient({ baseUrl: felt.url, token: () => token, retryDelaysMs: [] });
  const { id } = await openTournament(connect(), { players: 2, start: true });
  const [sold, busted] = [[], []];

  for (const killAt of [7, 23, 41]) {
    const api = connect();
    async function desk() {
      for (;;) {
        const entry = await buyIn(api, id, "Walk-in");
        const count = sold.push(entry);
        if (count >= killAt) void felt.kill();
        if (count % 3 === 0) await bust(api, id, entry).then(() => busted.push(entry.id));
      }
    }
    const ends = await Promise.allSettled([desk(), desk(), desk(), desk()]);
    expect(ends.map(({ reason }) => reason.problem?.code)).toEqual(Array(4).fill("unreachable"));
    await felt.kill();
    felt = await serve(env);

    const after = connect();
    const entries = await after.all("GET /tournaments/{id}/entries", { id });
    const receipts = await after.all("GET /receipts");
    for (const { id: entryId, seat, receiptNumber } of sold) {
      const entry = entries.find((each) => each.id === entryId);
      if (busted.includes(entryId)) expect(entry.status).toBe("busted");
      else if (entry.status === "active") expect(entry.seat).toEqual(seat);
      expect(receipts.map(({ number }) => number)).toContain(receiptNumber);
    }
    expect(receipts).toHaveLength(entries.length);
    expect(await after.call("GET /tournaments/{id}", { id })).toMatchObject({
      prizePool: entries.length * 2000,
      clock: { state: process.platform === "linux" ? "running" : "paused" },
    });
  }
});
