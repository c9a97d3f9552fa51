import { bust, openTournament, tablesOf } from "../support/api.ts";
import { expect, picture, test } from "./fixtures.ts";
import { pairedScreen } from "./screen.ts";
import { namesOf } from "./seats.ts";

const round = (bigBlind, durationSeconds) => ({ smallBlind: bigBlind / 2, bigBlind, durationSeconds });

test("the lists follow a real night, from the seat draw to the winner", async ({ felt, open }) => {
  const { api } = felt;
  await api.call("PATCH /venue", { body: { name: "The Anchor", currency: "GBP", locale: "en-GB" } });
  const players = ["Ann <b>Lee</b>", "Bo Berg", "Cy Dahl", "Di Eng"];
  const { id, entries } = await openTournament(api, { players, tables: tablesOf(1) });
  const { tv, show } = await pairedScreen({ felt, open }, { settings: { lock: "seating" } });
  const sheet = tv.locator(".sheet");
  await expect(tv.locator(".table-card .line")).toHaveCount(4);
  await expect(sheet).toContainText("Ann <b>");
  await expect(tv.getByRole("timer")).toBeHidden();

  await api.call("POST /tournaments/{id}/start", { id });
  await expect(tv.locator(".clock-strip")).toHaveText(/^Level 119:5\d25 \/ 50/);
  await show("rankings");
  await api.call("POST /tournaments/{id}/chip-counts", {
    id,
    body: { counts: [{ entryId: entries[2].id, stack: 31_000 }] },
  });
  await bust(api, id, entries[3], entries[2]);
  await expect(tv.locator(".line")).toHaveText([
    /^1Cy D.*1 KO31,000/,
    /Ann.*Playing/,
    /Bo B.*Playing/,
    /^4thDi E.*Out/,
  ]);

  await show("finalTable");
  await expect(tv.locator(".is-leader")).toHaveText(/Cy D.*31,000620 BB.*just now/);
  await expect(tv.locator(".plate.is-free")).toHaveCount(6);

  await show("movement");
  await expect(sheet).toContainText("No one has to move");
  const seated = await api.all("GET /tournaments/{id}/entries", { id });
  const { tableId } = seated.find((each) => each.seat).seat;
  const number = [1, 2, 3, 4].find((free) => !seated.some(({ seat }) => seat?.number === free));
  await api.call("POST /tournaments/{id}/moves", {
    id,
    body: { entryId: entries[1].id, to: { tableId, number } },
  });
  await expect(tv.locator(".line")).toHaveText(new RegExp(`^Bo B.*Table 1${number}$`));

  await api.call("POST /tournaments/{id}/clock/pause", { id });
  for (const view of [
    "rankings",
    "seating",
    "schedule",
    "finalTable",
    "movement",
    "prizes",
    "welcome",
    "standings",
    "upcoming",
  ]) {
    await show(view);
    await expect(tv.locator(`.sheet-${view} .clock-strip`)).toHaveText(/^PausedLevel 1\d\d:\d\d25 \/ 50/);
  }

  await show("seating");
  await api.call("POST /tournaments/{id}/registration/close", { id });
  for (const entry of entries.slice(0, 2)) await bust(api, id, entry);
  await expect(tv.locator(".podium")).toContainText("Cy D");
  await show("rankings");
  await expect(tv.locator(".line").first()).toHaveText(/^1stCy D.*£/);
  await picture(tv, "lists-final-rankings");
});

test("two screens turn pages together, go on turning offline, and catch up", async ({ felt, open }) => {
  const { api } = felt;
  const { id, entries } = await openTournament(api, { players: namesOf(30), start: true });
  const settings = { lock: "rankings" };
  const { tv } = await pairedScreen({ felt, open }, { settings });
  const other = await pairedScreen({ felt, open }, { settings, name: "Bar" });
  for (const [page, rows] of [
    [1, 20],
    [2, 10],
    [1, 20],
  ]) {
    await expect(tv.locator(".sheet-title")).toContainText(`Page ${page} of 2`);
    if (page === 2) await expect(other.tv.locator(".line")).toHaveCount(rows, { timeout: 4000 });
    await expect(tv.locator(".line")).toHaveCount(rows);
  }

  await felt.kill();
  await expect(tv.getByRole("status")).toHaveText(/^Offline since/);
  await expect(tv.locator(".line")).toHaveCount(10);
  await expect(tv.locator(".line")).toHaveCount(20);
  await picture(tv, "lists-offline-rankings");

  await felt.start();
  await bust(api, id, entries[0]);
  await expect(tv.locator(".line").last()).toHaveText(/^30thSøren H/, { timeout: 30_000 });
});

test("a list that is longer than one request arrives whole, after a failed one", async ({ felt, open }) => {
  await openTournament(felt.api, { players: 2, start: true });
  const all = Array.from({ length: 2000 }, (_, at) => ({
    place: at + 1,
    name: `Player ${at}`,
    prize: 0,
    knockouts: 0,
    count: null,
  }));
  let requests = 0;
  const prepare = (page) =>
    page.route("**/public/rankings*", (route) => {
      if (++requests === 1) return route.abort();
      const from = Number(new URL(route.request().url()).searchParams.get("cursor"));
      return route.fulfill({
        json: { items: all.slice(from, from + 1000), nextCursor: from ? null : "1000" },
      });
    });
  const { tv } = await pairedScreen({ felt, open }, { settings: { lock: "rankings" }, prepare });
  await expect(tv.locator(".sheet-title")).toContainText("of 100");
  await expect(tv.locator(".line")).toHaveCount(20);
  expect(requests).toBe(3);
});

test("each clock in the lobby counts by itself, through a level change offline", async ({ felt, open }) => {
  const { api } = felt;
  const settings = { levels: [round(100, 8), round(200, 600)] };
  const turbo = await openTournament(api, { name: "Turbo", players: ["Ann", "Bo"], settings });
  const main = await openTournament(api, { name: "Main", players: ["Cy", "Di"], start: true });
  await api.call("POST /tournaments/{id}/clock/pause", { id: main.id });
  const { tv } = await pairedScreen({ felt, open }, { settings: { lock: "lobby" } });
  const card = (name) => tv.locator(".lobby-card", { hasText: name });
  await expect(card("Turbo")).toContainText("Starting soon");
  await expect(card("Main")).toContainText("Paused");

  await api.call("POST /tournaments/{id}/start", { id: turbo.id });
  await expect(card("Turbo").getByRole("timer")).toHaveText(/^00:0[1-6]/);
  await felt.kill();
  await expect(card("Turbo")).toHaveText(/Level 209:5\d100 \/ 200/);
  await picture(tv, "lists-offline-lobby");
  await felt.start();
});
