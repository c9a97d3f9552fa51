import { bust, buyIn, logIn, openTournament } from "../support/api.ts";
import { button, checkScreen, goTo, setUpVenue, sheet } from "./console.ts";
import { expect, picture, test } from "./fixtures.ts";

const round = (smallBlind) => ({ smallBlind, bigBlind: smallBlind * 2, durationSeconds: 1200 });

test("two tournaments share the room: repeat a night, add a side event, switch, and adjust chips", async ({
  felt,
  open,
}) => {
  const { api } = felt;
  await setUpVenue(api);
  await api.call("POST /operators", { body: { name: "Marta", role: "floor", pin: "1357" } });
  const { token } = await logIn(felt.url, "Marta", "1357");
  const past = await openTournament(api, {
    name: "Kettle Classic",
    furnishesRoom: true,
    tables: [{ seats: 9 }, { seats: 9 }],
    settings: {
      buyIn: { amount: 3500 },
      punctualityBonusChips: 1000,
      levels: [{ ...round(100), chipUpDenominationValue: 25 }, round(150), round(200)],
    },
    players: ["Amara Okafor", "Mei Tanaka"],
    start: true,
  });
  await api.call("POST /tournaments/{id}/registration/close", { id: past.id });
  await bust(api, past.id, past.entries[0]);

  const phone = await open("phone", "/tournaments/new", { token });
  const header = phone.getByRole("banner");
  const start = async (name, players) => {
    const { id } = (await api.all("GET /tournaments")).find((each) => each.name === name);
    for (let count = 1; count <= players; count++) await buyIn(api, id, `${name} ${count}`);
    await api.call("POST /tournaments/{id}/start", { id });
    return id;
  };

  await test.step("repeat the last night, and hand over a stack with its bonus", async () => {
    await phone.getByRole("link", { name: /^Same as .*Kettle Classic/ }).click();
    await expect(phone.getByText("€35 for 15,000 chips")).toBeVisible();
    await expect(phone.getByText(/for 2 players/)).toBeVisible();
    await checkScreen(phone, "phone-repeat");
    await button(phone, "Open the desk").click();
    await button(phone, "Buy in").click();
    await button(sheet(phone, "Buy in"), /^Amara/).click();
    await expect(sheet(phone, "Buy in").getByRole("status")).toContainText(
      /16,000 chips\s*with 1,000 punctuality/,
    );
    await picture(phone, "phone-bonus");
    await button(sheet(phone, "Buy in"), "Close").click();
  });
  await start("Kettle Classic", 11);

  const laptop = await open("laptop", "/room", { token: api.token });
  await test.step("an admin adds a table, and the floor opens a side event on it", async () => {
    await button(laptop, "Add a table").click();
    await button(laptop, /^Table 3/).click();
    await laptop.getByLabel("Name", { exact: true }).fill("Window");
    await button(laptop, "Save").click();
    await phone.goto("/tournaments/new");
    await expect(button(phone, "Table 1 Kettle Classic")).toBeDisabled();
    await expect(button(phone, /^Window/)).toHaveAttribute("aria-pressed", "true");
    await button(phone, /^Turbo/).click();
    await phone.getByLabel("Name", { exact: true }).fill("Side event");
    await phone.getByLabel("Buy-in").fill("15");
    await phone.getByLabel("Start time").fill("21:30");
    await checkScreen(phone, "phone-side-event");
    await button(phone, "Open the desk").click();
    await expect(button(laptop, "Window Side event")).toBeVisible();
    await checkScreen(laptop, "laptop-room");
  });
  const id = await start("Side event", 3);
  const { prizePool, settings } = await api.call("GET /tournaments/{id}", { id });
  const startsAt = new Date(settings.startsAt).toLocaleTimeString("en-GB", { timeZone: "Europe/Copenhagen" });
  expect([prizePool, startsAt]).toEqual([4500, "21:30:00"]);

  await test.step("the switcher flags the colour-up, which takes two taps", async () => {
    await expect(header.getByRole("img", { name: "Kettle Classic needs the floor" })).toBeVisible();
    await button(header, /^Side event/).click();
    const switcher = sheet(phone, "Tournaments");
    await expect(button(switcher, /^Side event Level 1 · 3 of 3 \d\d:\d\d$/)).toBeVisible();
    await checkScreen(phone, "phone-switcher");
    await button(switcher, /^Kettle Classic Level 1 · 12 of 12 19:\d\d Colour up/).click();
    await button(phone, "Colour up the 25s").click();
    await expect(phone.getByText("Level 2 still needs the 25s")).toBeVisible();
    await phone.getByLabel("Difference from the race").fill("175");
    await checkScreen(phone, "phone-colour-up");
    await button(phone, "Take the 25s out").click();
    await expect(button(phone, "Colour up the 25s")).toBeHidden();
  });

  await test.step("take a stack out of play, and undo it from the ledger", async () => {
    await goTo(phone, "More");
    await phone.getByRole("main").getByRole("link", { name: "Chips" }).click();
    const ledger = phone.getByRole("region", { name: "Ledger" });
    await button(phone, "Adjust").click();
    await phone.getByLabel("Value of the chips").fill("900000");
    await button(phone, "Record it").click();
    await expect(phone.getByText(/At most 192,163 can go/)).toBeVisible();
    await phone.getByLabel("Value of the chips").fill("8400");
    await picture(phone, "phone-adjust");
    await button(phone, "Record it").click();
    await expect(ledger).toHaveText(/180,000.*12,000.*\+175.*-8,400.*In play\s*183,775/s);
    await checkScreen(phone, "phone-chips");
    await button(ledger, /^Undo: Removed stack/).click();
    await button(phone, "Undo it").click();
    await expect(ledger).toContainText(/In play\s*192,175/);
  });

  await test.step("the other tournament's table is not on offer", async () => {
    await goTo(phone, "Tables");
    await button(phone, "Open a table").click();
    await expect(sheet(phone, "Open a table")).toContainText(/Window\s*Side event\s*In use/);
    await button(phone, /^An extra table/).click();
    await expect(phone.getByRole("region", { name: /^Extra 1/ })).toBeVisible();
  });

  await test.step("of several new tables, one lent to cash is not on offer until it is back", async () => {
    await button(laptop, "Add several").click();
    await laptop.getByLabel("How many").fill("2");
    await button(laptop, "Add 2 tables").click();
    await expect(laptop.getByText("5 tables with 45 seats · 2 free")).toBeVisible();
    await button(laptop, /^Table 4/).click();
    await button(laptop, "Lend to cash").click();
    await button(phone, "Open a table").click();
    await expect(sheet(phone, "Open a table")).toContainText(/Table 4\s*Cash game\s*In use/);
    await button(laptop, "Table 4 Cash game").click();
    await button(laptop, "Take it back").click();
    await button(sheet(phone, "Open a table"), /^Table 4/).click();
    await expect(phone.getByRole("region", { name: /^Table 4/ })).toBeVisible();
  });
});
