import { bust, openTournament } from "../support/api.ts";
import { expect, picture, test } from "./fixtures.ts";
import { ageBrowser } from "./old-browser.ts";

const round = (bigBlind, durationSeconds) => ({ smallBlind: bigBlind / 2, bigBlind, durationSeconds });

test("a TV goes from idle to the clock, follows a pause and ends on the winner", async ({ felt, open }) => {
  await felt.api.call("PATCH /venue", { body: { name: "The Anchor", currency: "JPY", locale: "en-GB" } });
  const tv = await open("tv", "/tv");
  await expect(tv.locator(".poster-name")).toHaveText("The Anchor");
  await picture(tv, "tv-idle");

  const { id, entries } = await openTournament(felt.api, {
    players: 3,
    settings: { buyIn: { amount: 3000 } },
  });
  await expect(tv.locator(".price")).toHaveText("¥3,000");
  await felt.api.call("POST /tournaments/{id}/start", { id });
  await expect(tv.getByRole("timer")).toHaveText(/^19:5\d$/);
  await expect(tv.locator(".stakes")).toHaveText("25 / 50");
  await expect(tv.locator(".is-new-level")).toBeHidden();
  await picture(tv, "tv-standard");

  const { clock } = await felt.api.call("POST /tournaments/{id}/clock/pause", { id });
  await expect(tv.locator(".heading")).toContainText("Paused");
  await expect(tv.getByRole("timer")).toHaveText(`19:${Math.ceil(clock.remainingMs / 1000) - 19 * 60}`);

  await felt.api.call("POST /tournaments/{id}/registration/close", { id });
  for (const entry of entries.slice(1)) await bust(felt.api, id, entry);
  await expect(tv.locator(".podium")).toContainText("WinnerPlayer 1¥9,0002ndPlayer 3");
  await picture(tv, "tv-podium");
});

test("a TV counts across a level change while the server is dead, and catches up", async ({ felt, open }) => {
  const settings = { levels: [round(100, 5), round(200, 600)] };
  const { id } = await openTournament(felt.api, { players: 2, settings });
  const tv = await open("tv", "/tv");
  await expect(tv.getByText("Registration open")).toBeVisible();
  await felt.api.call("POST /tournaments/{id}/start", { id });
  await expect(tv.locator(".stakes")).toHaveText("50 / 100");

  await felt.kill();
  await expect(tv.getByRole("status")).toHaveText(/^Offline since \d/);
  await expect(tv.locator(".stakes")).toHaveText("100 / 200");
  await expect(tv.getByRole("timer")).toHaveText(/^09:5\d$/);
  await expect(tv.locator(".next")).toHaveText("");
  await picture(tv, "tv-offline");

  await felt.start();
  await felt.api.call("POST /tournaments/{id}/clock/pause", { id });
  await expect(tv.locator(".heading")).toHaveText(/Paused.*Level 2/);
  await expect(tv.getByRole("status")).toBeHidden();
});

test("an old TV without sockets polls, and reloads for a new build", async ({ felt, open }) => {
  const { id } = await openTournament(felt.api, { players: 2, start: true });
  await openTournament(felt.api, { name: "Newer", players: 2, start: true });
  const tv = await open("tv", "/api/v1/health");
  await tv.addInitScript(ageBrowser);
  await tv.goto("/tv?tournament=unknown");
  await expect(tv.getByText("was not found")).toBeVisible();

  const sockets = [];
  tv.on("websocket", (socket) => sockets.push(socket));
  await tv.goto(`/tv?tournament=${id}`);
  await expect(tv.locator(".title")).toHaveText("Tuesday");
  await felt.api.call("POST /tournaments/{id}/clock/pause", { id });
  await expect(tv.locator(".heading")).toContainText("Paused");
  expect(sockets).toEqual([]);

  const reloaded = tv.waitForEvent("load");
  const json = { ...(await felt.api.call("GET /views", { query: {} })), build: "newer" };
  await tv.route("**/api/v1/views*", (route) => route.fulfill({ json }), { times: 1 });
  await reloaded;
  await expect(tv.locator(".heading")).toContainText("Paused");
});
