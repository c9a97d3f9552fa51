import { bust, buyIn, openTournament } from "../support/api.ts";
import { checkScreen } from "./console.ts";
import { expect, test } from "./fixtures.ts";
import { namesOf, roomFor } from "./formats-room.ts";
import { ageBrowser } from "./old-browser.ts";
import { lines, tab } from "./phone.ts";
import { pairedScreen } from "./screen.ts";
import { expectSound } from "./tv-lists-measure.ts";

const link = (phone, name) => phone.getByRole("link", { name, exact: true });
const headsUp = { format: { kind: "headsUp" }, seating: { seatsPerTable: 2 }, buyIn: { amount: 10_000 } };

test("a sit-and-go counts down its seats until it is ready", async ({ felt, open }) => {
  const settings = { format: { kind: "sitAndGo" }, maxPlayers: 3 };
  const { api, id, tv, post, onClock } = await roomFor({ felt, open }, { settings });
  await onClock("empty", /Starts when full3 seats leftBuy-in€20/, /Starts when full\s+3 seats left/);
  for (const name of namesOf(3)) await buyIn(api, id, name);
  await onClock("full", /Every seat is takenReady to start.*Ann Lee/, /Ready to start/);
  await post("start");
  await expect(tv.locator(".screen")).toHaveText(/^(?!.*Entries closed).*3 \/ 3.*Level 1/);
});

test("a heads-up shows its draw, its bracket and its prizes by round", async ({ felt, open }) => {
  const room = await roomFor({ felt, open }, { players: namesOf(13), settings: headsUp });
  const { tv, phone, post, onClock, onView, onPhone, playTables } = room;
  await onClock("undrawn", /Heads-upThe draw is still to come.*4 rounds.*3 byes/, /4 rounds.*3 byes/s);
  await expect(await room.cardOf("Ann Lee")).toContainText("You are in the draw");
  await post("rounds");
  await onClock("drawn", /Round 1.*Take your seats.*The drawTable 1.*Bye/, /Take your seats\s+Round 1/);
  await post("start");
  const [[winner, loser]] = await playTables(2);
  await expect(tv.locator(".pairings .row").first()).toHaveText(`Table 1${winner.name}v${loser.name}`);
  const matches = await room.api.all("GET /tournaments/{id}/matches", { id: room.id });
  const [bye] = matches.find(({ players }) => players.length === 1).players;
  await expect(await room.cardOf(bye.name)).toContainText(/You have a bye\s*Next.*Quarter-finals/);
  await post("clock/next");
  await onClock("round", /11 \/ 13.*Level 2.*Round 13 tables still playing/, /3 tables still playing/);
  await onView("bracket", "bracket", /Round 1.*Bye.*Quarter-finals.*Semi-finalsFinal/);

  await link(phone, "Bracket").click();
  await onPhone("bracket", new RegExp(`Round 1.*Table 1\\s+${winner.name}\\s+${loser.name}\\s+Out`, "s"));
  await phone.getByLabel("Find a name").fill(winner.name.toUpperCase());
  await expect(phone.getByRole("heading", { level: 3 })).toHaveText(["Quarter-finals", /Round 1.*Table 1/]);
  await onPhone("path", /Quarter-finals/);
  await tab(phone, "");

  await playTables();
  await onClock("round-over", /Round 1.*Complete8 throughNextQuarter-finals.*Through/, /8 through/);
  await post("rounds");
  await expect(tv.locator(".screen")).toHaveText(/^(?!.*Paused).*Quarter-finals.*Take your seats/);
  for (const round of ["Quarter-finals", "Semi-finals"]) {
    await expect(tv.locator(".headline")).toHaveText(round);
    await post("clock/resume");
    if (round === "Semi-finals") {
      await post("clock/next");
      await onClock("semis", /3rd–4th€\d+.*Next payout · 3rd.*Out in this round: €\d+/);
      await onView("prizes", "round-prizes", /3–4Semi-finals€\d+/);
      await tab(phone, "/prizes");
      await onPhone("round-prizes", /3rd – 4th\s+Semi-finals.*Next payout/s);
    }
    await playTables();
    await post("rounds");
  }
  await post("clock/resume");
  const [[champion]] = await playTables();
  await expect(tv.locator(".podium .poster-name")).toHaveText(champion.name);
  await onView("bracket", "won", new RegExp(`Final${champion.name}`));
});

test("a bracket of any size is drawn at 28 px or more, in pages", async ({ felt, open }) => {
  const room = await roomFor({ felt, open }, { players: namesOf(130), start: true, settings: headsUp });
  const { tv, post, show, playTables } = room;
  await show("bracket");
  // 130 play down to 128, and then a round at a time to the last two pages and the last one.
  for (const pages of [16, 8, 4, 2]) {
    await expect(tv.locator(".sheet-title")).toHaveText(new RegExp(`Page \\d+ of ${pages}$`));
    await expect(tv.locator(".tree-round").first().locator(".match")).toHaveCount(8);
    await expectSound(tv, `format-bracket-of-${pages}`);
    await playTables();
    await post("rounds");
    await expect(tv.locator(".strip-flag")).toHaveText("Ready");
    await post("clock/resume");
  }
  await expect(tv.locator(".tree .label")).toHaveText(["Round 5", "Quarter-finals", "Semi-finals", "Final"]);
});

test("a shootout shows its tables and their winners", async ({ felt, open }) => {
  const settings = { format: { kind: "shootout" }, seating: { seatsPerTable: 6 } };
  const room = await roomFor({ felt, open }, { players: namesOf(23), start: true, settings }, "light");
  const { tv, phone, post, onClock, onView, onPhone, playTables } = room;
  await onClock("shootout", /Find your seat.*Ann Lee.*Round 14 tables still playing/);
  const [[winner]] = await playTables(1);
  await onView("bracket", "tables", new RegExp(`ShootoutRound 1.*Table 1${winner.name}.*Table 4`));
  const card = await room.cardOf(winner.name);
  await expect(card).toContainText(/You won your table\s*Next.*Final table/);
  await checkScreen(card.page(), "format-own-card");
  await link(phone, "Tables").click();
  await onPhone("tables", new RegExp(`Table 1\\s+${winner.name}.*Out.*Table 2.*Seat 1`, "s"));
  await playTables();
  await expect(tv.locator(".centre")).toHaveText(/4 throughNextFinal table/);
  await post("rounds");
  await expect(card).toContainText(/Table \d\s+Seat \d/);
  await onClock("shootout-final", new RegExp(`^(?!.*Paused).*${winner.name}.*Final table.*Take your seats`));
});

test("a satellite plays for seats, and names every winner", async ({ felt, open }) => {
  const satellite = { seatValue: 5500, target: "Harbour Main Event" };
  const settings = { format: { kind: "satellite", satellite }, buyIn: { amount: 4500, rake: [] } };
  const room = await roomFor({ felt, open }, { players: namesOf(15), start: true, settings }, "light");
  const { api, id, entries, tv, phone, post, onClock, onView, onPhone } = room;
  await post("registration/close");
  await onClock(
    "satellite",
    /12Seats€55Harbour Main EventRemainder · 13th€15.*3 from a seat12 seats/,
    /3 from a seat\s*12 seats\s*Remainder €15 \(13th\)/,
  );
  await onView("prizes", "seat-prizes", /Seats121–12Harbour Main Event€5513thRemainder€15/);
  await tab(phone, "/prizes");
  await onPhone("seat-prizes", /1st – 12th\s+Seat\s+€55\s*13th\s+Remainder/);
  await tab(phone, "");
  await bust(api, id, entries[14]);
  await post("hand-for-hand/start");
  await expect(tv.locator(".heading")).toHaveText(/Hand for hand.*2 from a seat/);
  await expect(phone.locator("main")).toHaveText(/Hand for hand.*2 from a seat/s);
  await post("hand-for-hand/end");
  for (const entry of [entries[13], entries[12]]) await bust(api, id, entry);
  await expect(tv.locator(".seat-winners .line")).toHaveCount(12);
  await expect(await room.cardOf("Ann Lee")).toContainText(/You won a seat\s*Harbour Main Event/);
  await expect(lines(phone, "Seat winners")).toHaveCount(13);
  await onClock("seats-won", /Seat winners12 seats.*Remainder €15 \(Uma Lee\)/, /Uma Lee\s+Remainder\s+€15/);
});

test("flights show their own counts, their bags, and Day 2's seats", async ({ felt, open }) => {
  const settings = { format: { kind: "multiFlight", flights: { count: 2, stopLevel: 8, stopPercent: 50 } } };
  const names = namesOf(24);
  const room = await roomFor({ felt, open }, { players: names.slice(0, 14), start: true, settings });
  const { api, id, entries, tv, phone, post, onClock, onPhone } = room;
  const bag = (day, { id: entryId }, stack) =>
    api.call("PUT /tournaments/{id}/days/{day}/bags/{entryId}", { id, day, entryId, body: { stack } });

  await post("registration/close");
  for (const entry of entries.slice(8)) await bust(api, id, entry);
  await onClock(
    "flight",
    /^(?!.*money).*8 \/ 14.*Day 1APlay stops after level 8/,
    /Day 1A\s*Play stops after level 8\s*Play stops with 7 left/,
  );
  await bust(api, id, entries[7]);
  await expect(tv.locator(".notice")).toHaveText("Play is about to stop");
  await post("days/stop", { drawsLastHands: true });
  await onClock("last-hands", /^(?!.*Paused).*End of play[3-7] last handsBlinds25 \/ 50/, /[3-7] last hands/);
  for (const [at, entry] of entries.slice(0, 3).entries()) await bag("1A", entry, 45_000 - at * 15_000);
  await onClock("bagging", /BaggingBags counted3 \/ 7/, /Bags counted\s+3 \/ 7/);
  for (const entry of entries.slice(3, 7)) await bag("1A", entry, 30_000);
  await post("days/close");
  await onClock("flight-over", /7 throughNextDay 1BThrough1Maximiliana.*45,000.*7Bo Lee15,000/, /7 through/);
  await expect(await room.cardOf("Bo Lee")).toContainText(/You bagged 15,000\s*Next.*Day 2/);
  await link(phone, "Chip counts").click();
  await onPhone("through", /Through · 7\s+Maximiliana.*45,000/s);
  await tab(phone, "/events");
  await expect(phone.locator("main")).toContainText(/End of play.*Next: Day 1B/);
  await tab(phone, "");

  await post("days/open-flight");
  await onClock("next-flight", /Day 1B.*Registration open.*Through1Max.*7 already through/, /Day 1B/);
  const second = [];
  for (const name of names.slice(14)) second.push(await buyIn(api, id, name));
  await post("start");
  await expect(tv.locator(".counts")).toContainText("10 / 10");
  await expect(phone.locator("main")).toContainText("24 entries in all");
  await post("days/stop");
  for (const entry of second) await bag("1B", entry, 15_000);
  await post("days/close");
  await expect(tv.locator(".centre")).toHaveText(/17 throughNextDay 2Level 1 resumes with \d\d:\d\d left/);

  await post("days/draw");
  await onClock(
    "day-2",
    /^(?!.*Paused).*Day 2.*Take your seats.*Ann Lee30,000Table \d\d/,
    /Take your seats\s+Day 2/,
  );
  await link(phone, "Find my seat").click();
  await onPhone("by-name", /Ann Lee\s+30,000 chips\s+Table \d/);
  await link(phone, "By table").click();
  await expect(lines(phone, "Table 1").or(lines(phone, "Table 2"))).toHaveCount(17);
  await onPhone("by-table", /Table 1.*45,000/s);
  await post("clock/resume");
  await expect(tv.locator(".screen")).toHaveText(/17 \/ 24.*Level 1.*Day 2/);
});

test("a TV from 2016 draws a bracket, asks again for words that fail to come, and keeps them offline", async ({
  felt,
  open,
}) => {
  await openTournament(felt.api, { players: namesOf(4), start: true, settings: headsUp });
  const prepare = (page) => page.addInitScript(ageBrowser);
  const { tv, set } = await pairedScreen({ felt, open }, { prepare, settings: { lock: "bracket" } });
  await expect(tv.locator(".tree")).toHaveText(/^Semi-finals.*Ann Lee.*Final$/);

  await tv.route("**/display/de.*", (route) => route.abort(), { times: 1 });
  const failed = tv.waitForEvent("requestfailed", (request) => request.url().includes("/display/de."));
  await set({ language: "de" });
  await failed;
  await expect(tv.locator(".tree")).toHaveText(/^Halbfinale/);
  await felt.kill();
  await expect(tv.locator(".offline")).toHaveText(/^Offline seit/);
  await expect(tv.locator(".tree")).toHaveText(/^Halbfinale.*Ann Lee/);
});
