import { readFileSync } from "node:fs";
import { bust, buyIn } from "../support/api.ts";
import { fromTemplate } from "../support/formats.ts";
import { button, checkScreen, setUpVenue, sheet } from "./console.ts";
import { expect, picture, test } from "./fixtures.ts";
import { namesOf, news } from "./seats.ts";

const NAMES = namesOf(39);

/** Sells 20 entries in all, starts the flight, and plays it down to the first three. */
async function playFlight(api, id, names, sold = []) {
  const entries = [...sold];
  for (const name of names) entries.push(await buyIn(api, id, name));
  await api.call("POST /tournaments/{id}/start", { id });
  await api.call("POST /tournaments/{id}/registration/close", { id });
  for (const entry of entries.slice(3)) await bust(api, id, entry);
}

async function tapIn(page, keys) {
  for (const key of keys.split(" ")) await button(page.getByRole("dialog"), key).click();
}

test("two flights are bagged and drawn into a Day 2, which plays to its winner", async ({
  felt: { api },
  open,
}) => {
  await setUpVenue(api);
  const { id } = await fromTemplate(api, "Multi-Flight", {
    name: "Main Event",
    settings: { pool: { guarantee: 500_000 } },
  });
  const bagsOf = async (day) => api.all("GET /tournaments/{id}/days/{day}/bags", { id, day });
  const standing = async (status) =>
    (await api.all("GET /tournaments/{id}/entries", { id })).filter((entry) => entry.status === status);
  await playFlight(api, id, NAMES.slice(0, 20));

  const phone = await open("phone", "/", { token: api.token });
  await expect(phone.getByText("Day 1A is due to stop")).toBeVisible();
  await picture(phone, "phone-due-to-stop", { fullPage: true });
  await button(phone, "Stop Day 1A").click();
  await button(phone, /^Stop now/).click();
  await button(phone, "Play on").click();
  await button(phone, "Undo it").click();
  await button(phone, "Stop Day 1A").click();
  await picture(phone, "phone-stop");
  await button(phone, /^Draw the last hands/).click();
  await expect(phone.getByRole("region", { name: "Day 1A is bagging" })).toContainText(/[3-7] last hands/);
  await checkScreen(phone, "phone-bagging");

  // A zero too few is flagged on the spot, and the keypad passes over a bag that the laptop has counted.
  const [first, second, third] = await bagsOf("1A");
  await button(phone, "Count bags").click();
  await tapIn(phone, "3 0 000 Save");
  await expect(phone.getByRole("dialog")).toContainText("Under a fifth of the average");
  await checkScreen(phone, "phone-bag-outlier");
  const laptop = await open("laptop", "/days", { token: api.token });
  await expect(button(laptop, new RegExp(first.name))).toContainText("Under a fifth of the average");
  await button(laptop, new RegExp(second.name)).click();
  await laptop.keyboard.type("200k\n");
  await expect(laptop.getByRole("textbox", { name: third.name })).toBeFocused();
  await picture(laptop, "laptop-bag");
  await laptop.keyboard.press("Escape");
  await expect(phone.getByRole("dialog")).toContainText("2 of 3 bags");
  await tapIn(phone, "3 0 0 000 Save");
  await expect(phone.getByRole("textbox", { name: third.name })).toBeVisible();
  await tapIn(phone, "1 0 0 000");
  await picture(phone, "phone-bag");
  await tapIn(phone, "Save");
  await expect(phone.getByRole("dialog")).toBeHidden();
  await expect(phone.getByLabel("Tally")).toContainText(/Adds up.*600,000 of 600,000/s);
  await button(phone, "Close Day 1A").click();
  await expect(button(phone, "Reopen entries")).toBeHidden();

  await button(phone, "Open Day 1B").click();
  await phone.getByLabel("Start time").fill("13:00");
  await picture(phone, "phone-open-flight");
  await button(phone, "Open for entries").click();
  await expect(phone.getByRole("banner")).toContainText(/Main Event\s*Day 1B/);
  await expect(phone.getByText("Changed the start time")).toBeAttached();
  await button(phone, "Buy in").click();
  await phone.getByLabel("Player's name").fill(third.name);
  await button(phone, new RegExp(`^${third.name} Through with 100,000`)).click();
  await expect(sheet(phone, "Buy in").getByRole("status")).toContainText("30,000 chips");
  await phone.keyboard.press("Escape");
  await playFlight(api, id, NAMES.slice(20), await standing("active"));

  await button(laptop, "Stop Day 1B").click();
  await button(laptop, /^Stop now/).click();
  await button(laptop, "Count bags").click();
  const others = [150_000, 195_000];
  for (const { name } of await bagsOf("1B")) {
    await expect(laptop.getByRole("textbox", { name })).toBeFocused();
    if (name === third.name)
      await expect(laptop.getByRole("dialog")).toContainText(
        /Also bagged 100,000 on Day 1A\s*The best stack/,
      );
    await laptop.keyboard.type(`${name === third.name ? 250_000 : others.shift()}\n`);
  }
  await button(laptop, "Close Day 1B").click();
  await expect(laptop.getByRole("dialog")).toContainText("The bags are 5,000 short");
  await laptop.getByLabel("Reason").fill("Counted twice");
  await picture(laptop, "laptop-gap");
  await button(laptop, "Accept the gap").click();
  await expect(laptop.getByText("5 players are through, with 1,095,000 chips")).toBeVisible();
  await expect(laptop.getByRole("region", { name: "All flights" })).toContainText(
    /Entries\s*40.*given up\s*100,000.*Overlay\s*€1,000.*Prize pool\s*€5,000/s,
  );

  await expect(laptop.getByRole("region", { name: "Bags to take out of play" })).toContainText(
    /Day 1A\s*Keeps 250,000 from Day 1B\s*100,000/,
  );

  await button(laptop, "Draw Day 2").click();
  await button(laptop, "Undo the draw of Day 2").click();
  await button(laptop, "Undo it").click();
  await button(laptop, "Draw Day 2").click();
  const seats = laptop.getByRole("table", { name: "Seats of Day 2" });
  await expect(seats.getByRole("row", { name: new RegExp(third.name) })).toContainText(/1A, 1B\s*250,000/);
  await button(seats, third.name).click();
  await expect(laptop.getByText("Counted as 250,000 on Day 1B.")).toBeVisible();
  await laptop.keyboard.press("Escape");
  await button(seats, NAMES[21]).click();
  const mistyped = (await bagsOf("1B")).find(({ name }) => name === NAMES[21]);
  await laptop.getByLabel("Chips in the bag").fill(String(mistyped.stack + 5000));
  await button(laptop, "Correct the bag").click();
  await expect(laptop.getByText("Say why a closed day's bag changes.")).toBeVisible();
  await laptop.getByLabel("Reason").fill("A chip was under the tag");
  await button(laptop, "Correct the bag").click();
  await expect(laptop.getByText("5 players with 1,100,000 chips")).toBeVisible();
  await button(news(laptop), "Undo").click();
  await expect(laptop.getByText("5 players with 1,095,000 chips")).toBeVisible();
  await checkScreen(laptop, "laptop-day-2");

  await button(laptop, "Print or export").click();
  await expect(laptop.frameLocator("iframe").getByRole("row")).toHaveCount(6);
  await laptop.getByRole("radio", { name: "Seats by table" }).check();
  await laptop.getByRole("switch", { name: "Full names" }).check();
  const [download] = await Promise.all([laptop.waitForEvent("download"), button(laptop, "CSV").click()]);
  const finalists = (await standing("active")).sort((a, b) => a.seat.number - b.seat.number);
  expect(
    readFileSync(await download.path(), "utf8")
      .trim()
      .split("\r\n"),
  ).toEqual([
    "Table,Seat,Name,Chips",
    ...finalists.map(({ tableName, seat, name, count }) =>
      [tableName, seat.number, name, count.stack].join(),
    ),
  ]);

  await expect(button(phone, "Buy in")).toBeHidden();
  await laptop.goto("/floor");
  await button(laptop, "Roll call").click();
  await button(sheet(laptop, "Who is not here?"), new RegExp(`^${third.name}`)).click();
  await expect(phone.getByRole("region", { name: "Unclaimed stacks · 1" })).toContainText(third.name);
  await button(phone, `Here: ${third.name}`).click();
  await expect(phone.getByText("Unclaimed stacks")).toBeHidden();
  await button(phone, "Start Day 2").click();
  await expect(phone.getByText("Day 2 is drawn")).toBeHidden();
  const [winner, runnerUp, ...rest] = finalists;
  for (const entry of rest) await bust(api, id, entry, winner);
  await button(phone, "Bust").click();
  await button(sheet(phone, "Who is out?"), new RegExp(`^${runnerUp.name}`)).click();
  await button(sheet(phone, /^Who knocked out/), new RegExp(`^${winner.name}`)).click();
  await expect(phone.getByRole("heading", { name: winner.name, exact: true })).toBeVisible();
  await expect(phone.getByText("€5,000 is still to be paid out")).toBeVisible();
  await picture(phone, "phone-flights-over", { fullPage: true });
});
