import { expect, test } from "vitest";
import { buyIn } from "#test/support/api.ts";
import { fromTemplate, under } from "#test/support/formats.ts";
import { startVenue } from "#test/support/venue.ts";

test("the lists give each player once with their stack forward, and every bag by day", async () => {
  const { api } = await startVenue();
  const { id } = await fromTemplate(api, "Multi-Flight");
  const { post, put } = under(api, id);
  async function exported(report, query) {
    const file = await api.download("GET /tournaments/{id}/export", { id, query: { report, ...query } });
    return (await file.text()).trim().split("\r\n").slice(1);
  }
  async function bag(day, ...counts) {
    await post("start");
    await post("days/stop");
    for (const [entry, stack] of counts)
      await put("days/{day}/bags/{entryId}", { stack }, { day, entryId: entry.id });
    await post("days/close");
  }
  const byName = () => exported("byName", { columns: "name,stack,rank" });

  const [bo, ann] = [await buyIn(api, id, "Bo"), await buyIn(api, id, "Ann")];
  await bag("1A", [bo, 40_000], [ann, 20_000]);
  await post("days/open-flight");
  const [cy, again] = [await buyIn(api, id, "Cy"), await post("entries", { playerId: ann.playerId })];
  expect(await byName()).toEqual(["Ann,20000,2", "Bo,40000,1"]);

  await bag("1B", [cy, 15_000], [again, 45_000]);
  await post("days/draw");
  expect(await byName()).toEqual(["Ann,45000,1", "Bo,40000,2", "Cy,15000,3"]);
  expect(await exported("bags")).toEqual([
    "Day 1A,Bo,40000",
    "Day 1A,Ann,20000",
    "Day 1B,Ann,45000",
    "Day 1B,Cy,15000",
  ]);
});
