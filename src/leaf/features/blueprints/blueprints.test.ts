import { expect, test } from "vitest";
import { openTournament, refusal } from "#test/support/api.ts";
import { startVenue } from "#test/support/venue.ts";

async function venueWithRoom(...sizes) {
  const venue = await startVenue();
  const { api } = venue;
  const room = [];
  for (const seats of sizes)
    room.push({ roomTableId: (await api.call("POST /room/tables", { body: { seats } })).id });
  const brief = (tables) => tables.map(({ name, seats, blockedSeats }) => [name, seats, ...blockedSeats]);
  return {
    ...venue,
    room,
    brief,
    save: (body) => api.call("POST /blueprints", { body: { name: "Tuesday", ...body } }),
    async tablesFrom({ id: blueprintId }) {
      const { id } = await openTournament(api, { blueprintId });
      return brief(await api.all("GET /tournaments/{id}/tables", { id }));
    },
  };
}

test("a blueprint gives a tournament its tables in order, with their seats and blocked seats", async () => {
  const { api, room, save, tablesFrom, restart } = await venueWithRoom(9, 10);
  const blueprint = await save({
    tables: [room[1], { ...room[0], seats: 8, blockedSeats: [5] }, { name: "Stage", seats: 6 }, {}],
  });
  await restart();
  expect(await tablesFrom(blueprint)).toEqual([
    ["Table 2", 10],
    ["Table 1", 8, 5],
    ["Stage", 6],
    ["Extra 1", 9],
  ]);
  expect((await api.all("GET /room/tables")).map(({ heldBy }) => heldBy.name)).toEqual([
    "Tuesday",
    "Tuesday",
  ]);
  expect(await refusal(openTournament(api, { blueprintId: blueprint.id, tables: [{}] }))).toMatchObject({
    status: 400,
  });
  expect(await refusal(tablesFrom({ id: "none" }))).toMatchObject({ code: "blueprint_not_found" });
});

test("one is made from the room or from a tournament's open tables, and copied, changed and deleted", async () => {
  const { api, room, save, brief } = await venueWithRoom(9, 6);
  const whole = await save({ name: "Whole room" });
  expect(brief(whole.tables)).toEqual([
    ["Table 1", 9],
    ["Table 2", 6],
  ]);

  const { id: tournamentId } = await openTournament(api, {
    tables: [...room, { name: "Bar", seats: 5, blockedSeats: [2] }],
    players: 3,
  });
  const [first] = await api.all("GET /tournaments/{id}/tables", { id: tournamentId });
  await api.call("POST /tournaments/{id}/tables/{tableId}/break", { id: tournamentId, tableId: first.id });
  const { id, tables } = await save({ tournamentId });
  expect(brief(tables)).toEqual([
    ["Table 2", 6],
    ["Bar", 5, 2],
  ]);

  const copy = await api.call("POST /blueprints/{id}/duplicate", { id });
  await api.call("POST /blueprints/{id}/duplicate", { id: copy.id });
  await api.call("PATCH /blueprints/{id}", { id, body: { name: "Friday", tables: [room[0]] } });
  await api.call("DELETE /blueprints/{id}", { id: whole.id });
  expect((await api.all("GET /blueprints")).map((each) => [each.name, each.tables.length])).toEqual([
    ["Friday", 1],
    ["Tuesday copy 1", 2],
    ["Tuesday copy 2", 2],
  ]);
  const trail = await api.all("GET /audit", { query: { kind: "blueprint" } });
  expect(trail[0].summary).toBe("Deleted blueprint Whole room");
});

test("free tables step in for those in use or gone, as far as the room has them", async () => {
  const { api, room, save, tablesFrom } = await venueWithRoom(9, 9, 9, 6, 10);
  const blueprint = await save({ tables: [{ ...room[0], blockedSeats: [1] }, room[1], room[2]] });
  await openTournament(api, { name: "Side", tables: [room[0]] });
  await api.call("DELETE /room/tables/{id}", { id: room[1].roomTableId });
  expect((await api.call("GET /blueprints/{id}", blueprint)).tables.map(({ isGone }) => isGone)).toEqual([
    false,
    true,
    false,
  ]);
  expect(await tablesFrom(blueprint)).toEqual([
    ["Table 5", 9],
    ["Table 4", 6],
    ["Table 3", 9],
  ]);
  expect(await refusal(tablesFrom(blueprint))).toMatchObject({ status: 409, code: "no_free_tables" });
  await api.call("POST /room/tables", { body: { name: "Window" } });
  expect(await tablesFrom(blueprint)).toEqual([["Window", 9]]);
});

test("it follows a table that is renamed, made smaller, or removed and added again", async () => {
  const { api, room, save, tablesFrom } = await venueWithRoom(9, 9);
  const blueprint = await save({
    tables: [{ ...room[0], blockedSeats: [2, 9] }, { ...room[1], blockedSeats: [4] }, { name: "Window" }],
  });
  await api.call("PATCH /room/tables/{id}", { id: room[0].roomTableId, body: { name: "Window", seats: 6 } });
  await api.call("DELETE /room/tables/{id}", { id: room[1].roomTableId });
  await api.call("POST /room/tables", { body: { name: "Table 2" } });
  expect(await tablesFrom(blueprint)).toEqual([
    ["Window", 6, 2],
    ["Table 2", 9, 4],
    ["Extra 1", 9],
  ]);
});

test("a layout that could not be played is refused at the field at fault", async () => {
  const { room, save } = await venueWithRoom(6);
  await save({ name: "Café" });
  for (const [body, path] of [
    [{ name: "cafe" }, "name"],
    [{ tables: [] }, "tables"],
    [{ tables: [room[0], room[0]] }, "tables.1.name"],
    [{ tables: [{ roomTableId: "none" }] }, "tables.0.roomTableId"],
    [{ tables: [{ ...room[0], seats: 7 }] }, "tables.0.seats"],
    [{ tables: [{ seats: 11 }] }, "tables.0.seats"],
    [{ tables: [{ seats: 4, blockedSeats: [5] }] }, "tables.0.blockedSeats"],
    [{ tables: [{ seats: 3, blockedSeats: [1, 2] }] }, "tables.0.blockedSeats"],
    [{ tables: room, tournamentId: "any" }, "tournamentId"],
  ])
    expect(await refusal(save(body))).toMatchObject({ status: 400, errors: [{ path }] });
});
