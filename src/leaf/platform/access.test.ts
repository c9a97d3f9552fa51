import { expect, test } from "vitest";
import { topics } from "#contract/index.ts";
import { openTournament } from "#test/support/api.ts";
import { phoneOf } from "#test/support/portal.ts";
import { specs, startVenue } from "#test/support/venue.ts";
import { expectProblem, openSocket, send } from "#test/support/wire.ts";

const rolesBelow = {
  viewer: [],
  cashier: ["viewer"],
  floor: ["viewer", "cashier"],
  admin: ["viewer", "cashier", "floor"],
};
const guarded = (declared) => Object.entries(declared).filter(([, { role }]) => role !== "public");
const staffOnly = guarded(specs).filter(([, { role }]) => role !== "player");
const playersOnly = guarded(specs).filter(([, { role }]) => role === "player");
const filled = (key, id = "none") => key.replace(/\{\w+\}/g, id);

async function venueWithStaff() {
  const venue = await startVenue();
  const tokens = {
    admin: venue.api.token,
    floor: (await venue.addOperator("Flo", "floor")).token,
    cashier: (await venue.addOperator("Cas", "cashier")).token,
    viewer: (await venue.addOperator("Vic", "viewer")).token,
  };
  return { ...venue, tokens };
}

test("the only public writes are log-in, a player's claim and a screen's reports", () => {
  const open = Object.keys(specs).filter((key) => specs[key].role === "public" && !key.startsWith("GET"));
  expect(open).toEqual([
    "POST /auth/login",
    "POST /auth/sign-on/start",
    "POST /auth/sign-on/finish",
    "POST /play/claim",
    "POST /screens/reports",
    "POST /signs/{id}/reports",
  ]);
});

// test/openapi tries every route with no token, a wrong one, and each lower role.
test("another venue's token is refused, and so is one that is pieced together", async () => {
  const [{ url, api }, stranger] = [await startVenue(), await startVenue()];
  const [head, , signature] = api.token.split(".");
  for (const token of [stranger.api.token, `${head}.${stranger.api.token.split(".")[1]}.${signature}`])
    expectProblem(await send(url, "GET /players", { token }), 401, "invalid_token");
});

test("every guarded route admits its own role", async () => {
  const { url, tokens } = await venueWithStaff();
  for (const [key, { role }] of staffOnly.filter(([key]) => key !== "POST /auth/logout")) {
    const { status } = await send(url, filled(key), { token: tokens[role] });
    expect([200, 201, 400, 404, 409], `${key} as ${role}`).toContain(status);
  }
});

test("a player's token opens a player's routes, and no staff topic", async () => {
  const venue = await startVenue();
  const { url, api } = venue;
  const { id, entries } = await openTournament(api, { players: 1 });
  const { token } = await phoneOf(venue, entries[0]);
  for (const [key] of guarded(topics))
    expect((await send(url, `GET /views?topic=${filled(key, id)}`, { token })).status, key).toBe(401);
  const live = await openSocket(url);
  live.say({ type: "auth", token });
  expect(await live.closed).toBe(4401);

  expect(playersOnly).not.toEqual([]);
  for (const [key] of playersOnly) {
    await api.call("POST /players/{id}/claim/reset", { id: entries[0].playerId });
    const phone = await phoneOf(venue, entries[0]);
    // This venue has no Core to ask.
    const admitted = key === "POST /play/me/felt-profile/offer" ? [409] : [200, 400];
    expect(admitted, key).toContain((await send(url, filled(key), { token: phone.token })).status);
  }
});

test("every topic is given to its own role and no lower, by socket and by polling", async () => {
  const { url, api, tokens } = await venueWithStaff();
  const { id } = await openTournament(api, { players: 2, start: true });
  for (const [key, { role, view }] of Object.entries(topics)) {
    const topic = filled(key, id);
    async function ask(token) {
      const live = await openSocket(url);
      if (token) live.say({ type: "auth", token });
      live.say({ type: "subscribe", topic });
      return { live, polled: await send(url, `GET /views?topic=${topic}`, { token }) };
    }

    for (const lower of role === "public" ? [] : ["nobody", ...rolesBelow[role]]) {
      const { live, polled } = await ask(tokens[lower]);
      const status = lower === "nobody" ? 401 : 403;
      expect([polled.status, await live.closed, live.views()], topic).toEqual([status, 4000 + status, []]);
    }

    const { live, polled } = await ask(tokens[role]);
    await live.caughtUp();
    const [{ data }] = live.views();
    expect(data, topic).toEqual(view.parse(data));
    expect(polled.json.views).toMatchObject([{ topic, data }]);
  }
});
