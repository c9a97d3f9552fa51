import { bust, logIn, tablesOf } from "../support/api.ts";
import { button, checkScreen, goTo, sheet, tapsFor } from "./console.ts";
import { expect, picture, test } from "./fixtures.ts";
import { bar, fingerOn, middleOf, news, playerOf, seatOf, seatRoom, tableOf } from "./seats.ts";

const toLatte = (page) => page.evaluate(() => (document.documentElement.className = "latte"));

test("a thumb moves, swaps, locks and blocks, and sets the button", async ({ felt, open }) => {
  const { api } = felt;
  const room = await seatRoom(api, 14);
  const phone = await open("phone", "/tables", { token: api.token });
  const [[ann, bob], [cat]] = [await room.at("Table 1"), await room.at("Table 2")];
  const [free, spare] = await room.freeAt("Table 1");

  await test.step("a move takes two taps", async () => {
    await expect(phone.getByText("14 players at 2 tables · 4 free seats")).toBeVisible();
    await checkScreen(phone, "phone-tables");
    const taps = await tapsFor(phone, async () => {
      await playerOf(phone, ann.name).tap();
      await expect(bar(phone)).toContainText(`Table 1, seat ${ann.seat.number}`);
      await checkScreen(phone, "phone-tables-in-hand");
      await seatOf(phone, "Table 1", free).tap();
    });
    expect(taps).toBe(2);
    await room.expectSeat(phone, ann.name, "Table 1", free);
  });

  await test.step("a swap is undone as one", async () => {
    await playerOf(phone, bob.name).tap();
    await playerOf(phone, cat.name).tap();
    await room.expectSeat(phone, bob.name, "Table 2", cat.seat.number);
    await room.expectSeat(phone, cat.name, "Table 1", bob.seat.number);
    await button(news(phone), "Undo").tap();
    await room.expectSeat(phone, bob.name, "Table 1", bob.seat.number);
    await room.expectSeat(phone, cat.name, "Table 2", cat.seat.number);
  });

  await test.step("a blocked seat takes nobody until it is unblocked", async () => {
    await seatOf(phone, "Table 1", spare).tap();
    await button(bar(phone), "Block").tap();
    await expect(seatOf(phone, "Table 1", spare)).toHaveAccessibleName(/blocked/);
    await playerOf(phone, bob.name).tap();
    await seatOf(phone, "Table 1", spare).tap();
    await expect(news(phone)).toContainText(`Table 1, seat ${spare} is blocked`);
    await button(bar(phone), "Lock").tap();
    await expect(playerOf(phone, bob.name)).toHaveAccessibleName(/locked/);
    expect(await room.entry(bob.name)).toMatchObject({ isLocked: true, seat: bob.seat });
    await toLatte(phone);
    await checkScreen(phone, "phone-tables-latte");
    await seatOf(phone, "Table 1", spare).tap();
    await button(bar(phone), "Unblock").tap();
    await expect.poll(() => room.table("Table 1")).toMatchObject({ blockedSeats: [] });
    await playerOf(phone, bob.name).tap();
    await button(bar(phone), "Unlock").tap();
    await expect.poll(() => room.entry(bob.name)).toMatchObject({ isLocked: false });
  });

  await test.step("the button is set, then goes to the next player", async () => {
    const { button: before } = await room.table("Table 2");
    const taken = (await room.at("Table 2")).map(({ seat }) => seat.number).sort();
    const [here, next] = taken.slice(taken[0] === before ? 1 : 0);
    await seatOf(phone, "Table 2", here).tap();
    await button(bar(phone), "Button here").tap();
    await expect(seatOf(phone, "Table 2", here)).toHaveAccessibleName(/button$/);
    await seatOf(phone, "Table 2", here).tap();
    await button(bar(phone), "Next hand").tap();
    await expect(seatOf(phone, "Table 2", next)).toHaveAccessibleName(/button$/);
  });

  await test.step("a player whom other staff bust drops out of the hand", async () => {
    await playerOf(phone, cat.name).tap();
    await expect(bar(phone)).toContainText(cat.name);
    await bust(api, room.id, cat);
    await expect(bar(phone)).toBeHidden();
  });

  await test.step("a bust starts from the seat", async () => {
    await playerOf(phone, ann.name).tap();
    await button(bar(phone), "Bust").tap();
    await button(sheet(phone, `Who knocked out ${ann.name}?`), "Unknown").tap();
    await expect(seatOf(phone, "Table 1", free)).toHaveAccessibleName(/free/);
  });

  await test.step("a player's own sheet moves and locks in one tap, and undoes both", async () => {
    await goTo(phone, "Players");
    await phone.getByRole("table").getByText(bob.name).tap();
    await button(phone, "Move, lock").tap();
    await checkScreen(phone, "phone-fixed-seat");
    await button(phone.getByRole("group", { name: "Table 1" }), `Seat ${free}`).tap();
    await expect(news(phone)).toContainText(`${bob.name} is locked to Table 1, seat ${free}`);
    expect(await room.entry(bob.name)).toMatchObject({ isLocked: true, seat: { number: free } });
    await button(news(phone), "Undo").last().tap();
    await expect.poll(() => room.entry(bob.name)).toMatchObject({ isLocked: false, seat: bob.seat });
  });
});

test("a finger drags after a hold, and a swipe only scrolls", async ({ felt, open }) => {
  const room = await seatRoom(felt.api, 28, tablesOf(4));
  const phone = await open("phone", "/tables", { token: felt.api.token });
  const finger = await fingerOn(phone);
  const [[ann, bob], [free]] = [await room.at("Table 1"), await room.freeAt("Table 1")];
  const isInHand = (name) => expect(playerOf(phone, name)).toHaveAttribute("aria-pressed", "true");
  const scrolled = () => phone.evaluate(() => scrollY);

  await finger.down(await middleOf(playerOf(phone, ann.name)));
  await isInHand(ann.name);
  await finger.slide(await middleOf(seatOf(phone, "Table 1", free)));
  await picture(phone, "phone-tables-drag");
  await finger.up();
  await room.expectSeat(phone, ann.name, "Table 1", free);
  expect(await scrolled()).toBe(0);

  await test.step("a slow tap picks a player up, and nothing more", async () => {
    await finger.down(await middleOf(playerOf(phone, bob.name)));
    await isInHand(bob.name);
    await finger.up();
    await button(bar(phone), "Cancel").tap();
  });

  await test.step("the bottom edge scrolls to a far table", async () => {
    const [far] = await room.freeAt("Table 4");
    await finger.down(await middleOf(playerOf(phone, ann.name)));
    await isInHand(ann.name);
    await finger.slide({ x: 180, y: 735 });
    await expect
      .poll(() => phone.evaluate(() => document.documentElement.scrollHeight - innerHeight - scrollY))
      .toBeLessThan(1);
    await finger.slide(await middleOf(seatOf(phone, "Table 4", far)));
    await finger.up();
    await room.expectSeat(phone, ann.name, "Table 4", far);
  });

  await playerOf(phone, bob.name).evaluate((seat) => seat.scrollIntoView({ block: "center" }));
  const [from, before] = [await middleOf(playerOf(phone, bob.name)), await scrolled()];
  // Sent together, so that a busy machine cannot turn the swipe into a hold.
  await Promise.all([finger.down(from), finger.slide({ x: from.x, y: from.y - 200 })]);
  await finger.up();
  await expect.poll(scrolled).toBeGreaterThan(before);
  await expect(bar(phone)).toBeHidden();
  expect((await room.entry(bob.name)).seat).toEqual(bob.seat);
});

test("a mouse drags, and the keyboard does the same", async ({ felt, open }) => {
  const room = await seatRoom(felt.api, 14);
  const laptop = await open("laptop", "/tables", { token: felt.api.token });
  const { mouse, keyboard } = laptop;
  const [[ann, bob], [cat]] = [await room.at("Table 1"), await room.at("Table 2")];
  async function carry(name, to) {
    await playerOf(laptop, name).hover();
    await mouse.down();
    await mouse.move(to.x, to.y, { steps: 4 });
  }

  await test.step("a drop on nothing, or after Escape, moves nobody", async () => {
    await carry(ann.name, { x: 700, y: 700 });
    await mouse.up();
    await carry(ann.name, await middleOf(playerOf(laptop, cat.name)));
    await picture(laptop, "laptop-tables-drag");
    await keyboard.press("Escape");
    await mouse.up();
    await expect(bar(laptop)).toBeHidden();
    expect(await felt.api.all("GET /tournaments/{id}/moves", { id: room.id })).toEqual([]);
  });

  await carry(ann.name, await middleOf(playerOf(laptop, cat.name)));
  await mouse.up();
  await room.expectSeat(laptop, ann.name, "Table 2", cat.seat.number);
  await room.expectSeat(laptop, cat.name, "Table 1", ann.seat.number);

  await test.step("find, pick up, change table, go round it and put down", async () => {
    const [free] = await room.freeAt("Table 2");
    await keyboard.press("/");
    await keyboard.type(bob.name);
    await keyboard.press("Enter");
    await expect(playerOf(laptop, bob.name)).toBeFocused();
    await keyboard.press("Enter");
    await keyboard.press("/");
    await keyboard.type("2");
    await keyboard.press("Enter");
    await keyboard.press("PageUp");
    await expect(seatOf(laptop, "Table 1", 1)).toBeFocused();
    await keyboard.press("PageDown");
    await keyboard.press("ArrowLeft");
    await expect(seatOf(laptop, "Table 2", 9)).toBeFocused();
    for (let step = 0; step < free; step++) await keyboard.press("ArrowRight");
    await keyboard.press("Space");
    await room.expectSeat(laptop, bob.name, "Table 2", free);
  });

  await test.step("Tab reaches the seat's actions, and the focus comes back", async () => {
    for (const key of ["Enter", "Tab", "Tab"]) await keyboard.press(key);
    await expect(button(bar(laptop), "Lock")).toBeFocused();
    await keyboard.press("Enter");
    await expect(playerOf(laptop, bob.name)).toHaveAccessibleName(/locked/);
    await expect(playerOf(laptop, bob.name)).toBeFocused();
  });
});

test("a table is opened, renamed, resized and broken from its sheet", async ({ felt, open }) => {
  const room = await seatRoom(felt.api, 14);
  const phone = await open("phone", "/tables", { token: felt.api.token });
  const openSheet = (name) => button(tableOf(phone, name), new RegExp(`^${name}`)).tap();

  await openSheet("Table 1");
  await expect(sheet(phone, "Table 1")).toContainText("The other tables are 5 seats short");
  await expect(button(phone, "Break this table")).toBeDisabled();
  await button(phone, "2 seats").tap();
  await expect(news(phone)).toContainText(/has seat \d\. Move them first/);
  await button(news(phone), "Dismiss").tap();
  await button(phone, "Close").tap();

  await button(phone, "Open a table").tap();
  await openSheet("Table 3");
  await button(phone, "10 seats").tap();
  await expect(button(phone, "10 seats")).toHaveAttribute("aria-pressed", "true");
  await button(phone.getByRole("group", { name: "Button" }), "Seat 10").tap();
  await expect.poll(() => room.table("Table 3")).toMatchObject({ seats: 10, button: 10 });
  await checkScreen(phone, "phone-table-sheet");
  const name = sheet(phone, "Table 3").getByLabel("Name");
  await name.fill("table 2");
  await button(phone, "Rename").tap();
  await expect(sheet(phone, "Table 3")).toContainText("There is already a table named table 2");
  await name.fill("<b>Snug</b>");
  await button(phone, "Rename").tap();
  await expect(tableOf(phone, "<b>Snug</b>")).toContainText("0 of 10");

  await openSheet("Table 1");
  await button(phone, "Break this table").tap();
  await expect(sheet(phone, "Table 1 is broken")).toBeVisible();
  await expect(phone.getByRole("dialog")).toHaveCount(1);
  expect(await room.table("Table 1")).toMatchObject({ isOpen: false });
  expect(await room.at("<b>Snug</b>")).toHaveLength(5);
});

test("every size of table is drawn, and a viewer can only look", async ({ felt, open }) => {
  const { api } = felt;
  const tables = tablesOf(9).map((table, index) => ({ ...table, seats: 10 - index }));
  const room = await seatRoom(api, 52, tables);
  const laptop = await open("laptop", "/tables", {
    token: api.token,
    viewport: { width: 1366, height: 1200 },
  });
  for (const { name, seats } of tables)
    await expect(button(tableOf(laptop, name), /^Seat/)).toHaveCount(seats);
  await checkScreen(laptop, "laptop-tables");
  await toLatte(laptop);
  await checkScreen(laptop, "laptop-tables-latte");

  await api.call("POST /operators", { body: { name: "Vera", role: "viewer", pin: "7391" } });
  const phone = await open("phone", "/tables", { token: (await logIn(felt.url, "Vera", "7391")).token });
  const [ann, bob] = await room.at("Table 1");
  await playerOf(phone, ann.name).tap();
  await playerOf(phone, bob.name).tap();
  await expect(bar(phone)).toContainText(bob.name);
  await expect(bar(phone).getByRole("button")).toHaveCount(1);
  await checkScreen(phone, "phone-tables-viewer");
});

test("360 players at 40 tables are a list, with a find box", async ({ felt, open }) => {
  const { api } = felt;
  const room = await seatRoom(api, 360, tablesOf(40));
  const [[gone], [mover], [other]] = [
    await room.at("Table 3"),
    await room.at("Table 31"),
    await room.at("Table 12"),
  ];
  await bust(api, room.id, gone);
  const phone = await open("phone", "/tables", { token: api.token });
  const regions = (page) => page.getByRole("region", { name: /^Table \d+$/ });
  const search = phone.getByRole("searchbox");

  await expect(regions(phone)).toHaveCount(40);
  await checkScreen(phone, "phone-tables-40");
  await search.fill(mover.name.toUpperCase());
  await expect(regions(phone)).toHaveCount(1);
  await checkScreen(phone, "phone-tables-found");
  await playerOf(phone, mover.name).tap();
  await search.clear();
  await expect(button(tableOf(phone, "Table 3"), /^Table 3/)).toHaveAttribute("aria-expanded", "false");
  await checkScreen(phone, "phone-tables-40-in-hand");
  await seatOf(phone, "Table 3", gone.seat.number).tap();
  await expect.poll(() => room.entry(mover.name)).toMatchObject({ seat: gone.seat });

  await test.step("a table that was unfolded stays so while the room changes", async () => {
    await button(tableOf(phone, "Table 12"), /^Table 12/).tap();
    await bust(api, room.id, other);
    await expect(seatOf(phone, "Table 12", other.seat.number)).toHaveAccessibleName(/free/);
    await button(tableOf(phone, "Table 12"), /^Table 12 \d/).tap();
  });

  await search.fill("papa");
  await expect(button(phone, /^Seat \d+, .*Papadopoulos/).first()).toBeInViewport();
  await expect(button(phone, /^Seat \d/).filter({ hasNotText: "Papadopoulos" })).toHaveCount(0);
  await checkScreen(phone, "phone-tables-many-found");
  await search.fill("nobody");
  await expect(phone.getByText("No table or seated player matches")).toBeVisible();

  const laptop = await open("laptop", "/tables", { token: api.token });
  await expect(laptop.locator("[data-chair]")).toHaveCount(360);
  await checkScreen(laptop, "laptop-tables-40");
  await toLatte(laptop);
  await picture(laptop, "laptop-tables-40-latte");
  await laptop.getByRole("radio", { name: "Ovals" }).check();
  await laptop.reload();
  await expect(laptop.getByRole("radio", { name: "Ovals" })).toBeChecked();
  await picture(laptop, "laptop-tables-40-ovals");
  await laptop.getByRole("searchbox").fill("table 1");
  await expect(regions(laptop)).toHaveCount(1);
});
