import { bust, openTournament, tablesOf } from "../support/api.ts";
import { button, checkScreen, setUpVenue } from "./console.ts";
import { expect, test } from "./fixtures.ts";
import { lines, openPhone, setHidden, tab } from "./phone.ts";

const levels = [100, 200, 400, 800].map((smallBlind) => ({
  smallBlind,
  bigBlind: 2 * smallBlind,
  durationSeconds: 600,
}));
const face = (phone) => phone.locator("main section");

test("a phone follows a night with no log-in, and never sends the console's token", async ({
  felt,
  open,
}) => {
  const { api } = felt;
  await setUpVenue(api);
  const sent = [];
  const phone = await openPhone(open, "/play", {
    token: api.token,
    prepare(page) {
      page.on("request", (request) => sent.push(JSON.stringify(request.headers())));
      page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(payload)));
    },
  });
  await expect(phone.getByText("No tournament right now")).toBeVisible();
  await expect(phone).toHaveTitle("Clock · The Copper Kettle");
  await checkScreen(phone, "play-empty");

  const players = ["Søren", "<b>Ann</b>", "Mike", "Noor"];
  const { id, entries } = await openTournament(api, { players, tables: tablesOf(1), settings: { levels } });
  await expect(face(phone)).toContainText(/Registration open.*€20/s);
  await api.call("POST /tournaments/{id}/start", { id });
  await expect(face(phone)).toContainText(/Level 1.*09:5\d.*100 \/ 200.*Next\s*200 \/ 400/s);
  await api.call("POST /tournaments/{id}/clock/pause", { id, body: { reason: "ruling" } });
  await expect(face(phone)).toContainText(/Paused.*Floor ruling/s);

  await phone.getByRole("link", { name: "Find my seat" }).click();
  await expect(lines(phone, "Seats")).toHaveCount(4);
  await phone.getByRole("searchbox").fill("soren");
  await expect(lines(phone, "Seats")).toHaveText([/Søren\s+Table 1\s+Seat \d/]);
  await checkScreen(phone, "play-seat-found");
  await phone.reload();
  await expect(lines(phone, "Seats")).toHaveText([/Søren/]);
  await api.call("PATCH /players/{id}", { id: entries[0].playerId, body: { nameChoice: "hidden" } });
  await expect(phone.getByText("Nobody seated has that name")).toBeVisible();

  await tab(phone, "/rankings");
  await bust(api, id, entries[0], entries[1]);
  await expect(lines(phone, "Out")).toHaveText([/4\s*Anonymous/]);
  await expect(lines(phone, "Still in").first()).toHaveText(/<b>Ann<\/b>\s+1 knockout/);

  await tab(phone, "/levels");
  await api.call("POST /tournaments/{id}/clock/next", { id });
  await expect(phone.locator("[aria-current=step]")).toContainText("200 / 400");
  await tab(phone, "/prizes");
  const { prizePool } = await api.call("GET /tournaments/{id}", { id });
  await expect(face(phone)).toContainText(`€${prizePool / 100}`);

  await tab(phone, "");
  await api.call("POST /tournaments/{id}/registration/close", { id });
  for (const entry of entries.slice(1, 3)) await bust(api, id, entry, entries[3]);
  await expect(face(phone)).toContainText(/Winner\s+Noor/);
  expect(sent.join()).toContain("subscribe");
  expect(sent.join()).not.toContain(api.token);
});

test("with several tournaments on, a player chooses one and it stays chosen", async ({ felt, open }) => {
  await openTournament(felt.api, { name: "Main", players: 2, start: true });
  await openTournament(felt.api, { name: "Side", players: 2, start: true });
  const startsAt = new Date(Date.now() + 3 * 86_400_000).toISOString();
  await openTournament(felt.api, { name: "Sunday", settings: { startsAt } });
  const phone = await openPhone(open, "/play");
  const heading = phone.getByRole("heading", { level: 1 });
  await expect(heading).toHaveText("Main");
  await phone.getByLabel("Tournament").selectOption("Side");
  await phone.reload();
  await expect(heading).toHaveText("Side");
  await tab(phone, "/events");
  await phone
    .getByRole("link", { name: /Sunday.*Buy-in/ })
    .last()
    .click();
  await phone.getByRole("link", { name: "Show the clock" }).click();
  await expect(heading).toHaveText("Sunday");
  await expect(face(phone)).toContainText(/Starts \w+day/);
  await phone.goto("/play/nowhere");
  await expect(phone.getByText("There is no such page")).toBeVisible();
});

test("cut off, the clock counts through a level change and a sleep, and then catches up", async ({
  felt,
  open,
}) => {
  const { api } = felt;
  const settings = { levels: [{ ...levels[0], durationSeconds: 6 }, ...levels.slice(1)] };
  const { id } = await openTournament(api, { players: 2, settings });
  const phone = await openPhone(open, "/play");
  await expect(face(phone)).toContainText("Registration open");
  await api.call("POST /tournaments/{id}/start", { id });
  await expect(phone.getByRole("timer")).toHaveText(/00:0\d/);
  await felt.kill();
  await expect(phone.getByRole("status")).toHaveText(/Offline since \d/);
  await expect(face(phone)).toContainText(/Level 2.*09:\d\d.*200 \/ 400/s);
  await checkScreen(phone, "play-offline");

  await setHidden(phone, true);
  await setHidden(phone, false, 15 * 60_000);
  await expect(face(phone)).toContainText(/Level 3.*0[34]:\d\d.*400 \/ 800/s);
  await tab(phone, "/levels");
  await expect(phone.locator("[aria-current=step]")).toContainText("400 / 800");
  for (const path of ["/events", "/league", "/rankings"]) {
    await tab(phone, path);
    await expect(phone).toHaveURL(`/play${path}`);
    await expect(phone.getByText("No connection")).toBeVisible();
  }

  // No quarter of an hour passed at the venue, and the venue is right.
  await felt.start();
  await expect(lines(phone, "Still in")).toHaveCount(2);
  await expect(phone.getByRole("status")).toHaveText("");
  await tab(phone, "");
  await expect(face(phone)).toContainText(/Level 2.*0[789]:\d\d/s);
});

test("with no socket, a phone polls", async ({ felt, open }) => {
  const { id, entries } = await openTournament(felt.api, { players: 3, start: true });
  const phone = await openPhone(open, "/play", {
    prepare: (page) => page.routeWebSocket(/live/, (socket) => socket.close()),
  });
  await expect(face(phone)).toContainText("Level 1");
  await felt.api.call("POST /tournaments/{id}/clock/pause", { id });
  await expect(face(phone)).toContainText("Paused");
  await tab(phone, "/rankings");
  await bust(felt.api, id, entries[0]);
  await expect(lines(phone, "Out")).toHaveCount(1);
  await expect(phone.getByRole("status")).toHaveText("");
});

test("a long list comes in pages, and is fetched again only while it is on screen", async ({
  felt,
  open,
}) => {
  const { api } = felt;
  const { id, entries } = await openTournament(api, { players: 40, start: true });
  let fetches = 0;
  const phone = await openPhone(open, "/play/rankings", {
    prepare: (page) => page.on("request", (request) => request.url().includes("/public/") && fetches++),
  });
  await expect(lines(phone, "Still in")).toHaveCount(25);
  await button(phone, "Show more").click();
  await expect(lines(phone, "Still in")).toHaveCount(40);
  await bust(api, id, entries[0]);
  await expect(lines(phone, "Still in")).toHaveCount(39);
  await expect(lines(phone, "Out")).toHaveCount(1);

  async function expectNoFetchAfter(change) {
    const before = fetches;
    await change();
    // Longer than the longest random wait.
    await phone.waitForTimeout(2500);
    expect(fetches).toBe(before);
  }
  await expectNoFetchAfter(() => api.call("POST /tournaments/{id}/clock/pause", { id }));
  await setHidden(phone, true);
  await expectNoFetchAfter(() => bust(api, id, entries[1]));
  await setHidden(phone, false);
  await expect(lines(phone, "Out")).toHaveCount(2);
  await expect(lines(phone, "Still in")).toHaveCount(38);
  await tab(phone, "");
  await expect(phone.getByRole("timer")).toBeVisible();
  await expectNoFetchAfter(() => bust(api, id, entries[2]));
});

test("the language is the player's choice, else the phone's, else the venue's", async ({ felt, open }) => {
  await setUpVenue(felt.api, { locale: "da-DK" });
  const finnish = await openPhone(open, "/play", { locale: "fi-FI" });
  await expect(finnish.getByText("Ingen turnering lige nu")).toBeVisible();
  const phone = await openPhone(open, "/play", { locale: "de-AT" });
  await expect(phone.getByText("Gerade kein Turnier")).toBeVisible();
  await phone.getByLabel("Sprache").selectOption("Français");
  await phone.reload();
  await expect(phone.getByText("Pas de tournoi en ce moment")).toBeVisible();
  await expect(phone.locator("html")).toHaveAttribute("lang", "fr");

  await expect(phone.locator("html")).toHaveClass("mocha");
  await phone.emulateMedia({ colorScheme: "light" });
  await expect(phone.locator("html")).toHaveClass("latte");
});
