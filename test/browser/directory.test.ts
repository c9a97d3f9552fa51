import QRCode from "qrcode";
import { ADMIN_PIN, logIn, openTournament } from "../support/api.ts";
import { button, checkScreen, setUpVenue, sheet } from "./console.ts";
import { expect, picture, test } from "./fixtures.ts";

async function addPlayers({ api, origin }, people) {
  const added = [];
  for (const body of people) {
    const player = await api.call("POST /players", { body });
    const { code } = await api.call("GET /players/{id}/card", { id: player.id });
    added.push({ ...player, code, card: `${origin}/card/${code}` });
  }
  return added;
}

test("the directory finds, adds, merges and unmerges players", async ({ felt, open }) => {
  const { api } = felt;
  await setUpVenue(api);
  const [, , victor] = await addPlayers(felt, [
    { name: "Søren Holm", nickname: "Viking", email: "soren@example.com" },
    { name: "Soeren Holm", phone: "20 12 34 56" },
    { name: "Victor Crane" },
    { name: "Ольга Ветрова" },
  ]);
  await api.call("PUT /players/{id}/bar", { id: victor.id, body: { reason: "Abuse of a dealer" } });
  const phone = await open("phone", "/directory", { token: api.token });
  const rows = phone.getByRole("main").getByRole("link", { name: /visits|Barred/ });

  await expect(rows).toHaveCount(4);
  await checkScreen(phone, "phone-directory");
  await phone.getByRole("searchbox").fill("vicotr");
  await expect(rows).toHaveCount(1);
  await expect(rows).toHaveAttribute("href", `/directory/${victor.id}`);
  await button(phone, "Add").click();
  await expect(sheet(phone, "Add a player").getByRole("link")).toHaveText(/Victor Crane.*Barred/s);
  await checkScreen(phone, "phone-directory-add");
  await phone.getByLabel("Name", { exact: true }).fill("Vicotr Ames");
  await button(sheet(phone, "Add a player"), "Add").click();
  await expect(rows).toHaveText([/Vicotr Ames/, /Victor Crane/]);
  await phone.getByRole("radio", { name: "Barred" }).check();
  await expect(rows).toHaveText([/Barred: Abuse of a dealer/]);

  await phone.getByRole("radio", { name: "Duplicates" }).check();
  await button(phone, /^Soeren Holm May be Søren Holm/).click();
  await expect(sheet(phone, "Merge players")).toContainText(/After the merge.*20 12 34 56/s);
  await checkScreen(phone, "phone-merge");
  await button(phone, "Merge").click();
  await expect(phone.getByText("No likely duplicates")).toBeVisible();
  await checkScreen(phone, "phone-merged");
  await button(phone, "Undo the merge of Soeren Holm").click();
  await expect(button(phone, /^Soeren Holm May be/)).toBeVisible();

  const laptop = await open("laptop", "/directory", { token: api.token });
  await expect(laptop.getByText("Ольга Ветрова")).toBeVisible();
  await expect(laptop.getByText("soren@example.com")).toBeVisible();
  await checkScreen(laptop, "laptop-directory");

  await api.call("POST /operators", { body: { name: "Vera", role: "viewer", pin: "2468" } });
  const viewer = await open("phone", "/directory", { token: (await logIn(felt.url, "Vera", "2468")).token });
  await expect(viewer.getByText("Søren Holm")).toBeVisible();
  await expect(viewer.getByRole("main")).not.toContainText(/example\.com|20 12|Abuse|Duplicates|Add/);
});

test("the desk offers near matches, stops the barred, and checks in by scanner and photo", async ({
  felt,
  open,
}) => {
  const { api } = felt;
  await setUpVenue(api);
  await api.call("POST /operators", { body: { name: "Marta", role: "floor", pin: "1357" } });
  const { token } = await logIn(felt.url, "Marta", "1357");
  const { id } = await openTournament(api, { players: ["Mike", "Zed"], start: true });
  const names = ["Johnny", "Victor Crane", "Amara", "Bram", "Chloé", "Dalia"];
  const [, victor, amara, bram, chloe, dalia] = await addPlayers(
    felt,
    names.map((name) => ({ name })),
  );
  await api.call("PUT /players/{id}/bar", { id: victor.id, body: { reason: "Abuse of a dealer" } });
  const entered = async () =>
    (await api.all("GET /tournaments/{id}/entries", { id })).slice(2).map(({ name }) => name);
  const ready = (page, name) =>
    expect(button(sheet(page, "Buy in"), new RegExp(`^${name}`))).toHaveAttribute("aria-current", "true");

  const phone = await open("phone", "/", { token });
  const desk = sheet(phone, "Buy in");

  await test.step("a namesake takes two taps, and Enter never sells to a guess", async () => {
    await button(phone, "Buy in").click();
    await desk.getByRole("searchbox").fill("mike");
    await button(desk, /^mike Another player with the same name/).click();
    await expect(desk.getByRole("status")).toContainText("mike");
    await desk.getByRole("searchbox").fill("joHnny");
    await expect(button(desk, /^johnny/i)).toHaveText([/^\s*Johnny/, /Another player with the same name/]);
    await ready(phone, "Johnny");
    await picture(phone, "phone-desk-namesake");
    await desk.getByRole("searchbox").fill("Jonny");
    await phone.keyboard.press("Enter");
    await ready(phone, "Johnny");
    await checkScreen(phone, "phone-desk-guess");
    expect(await entered()).toEqual(["mike"]);
  });

  await test.step("an email or a phone number never becomes a name", async () => {
    await desk.getByRole("searchbox").fill("20 12 34 56");
    await expect(desk.getByText("Nobody has that email or phone")).toBeVisible();
    await expect(button(desk, /New player/)).toHaveCount(0);
  });

  await test.step("a barred player's row says why, and does not sell", async () => {
    await desk.getByRole("searchbox").fill("victor");
    await expect(desk.getByText("Barred: Abuse of a dealer")).toBeVisible();
    await expect(button(desk, /^Victor Crane/)).toHaveCount(0);
    await picture(phone, "phone-desk-barred");
  });

  await test.step("on plain HTTP, Scan reads a photo", async () => {
    const photograph = async (buffer) => {
      const chooser = phone.waitForEvent("filechooser");
      await button(desk, "Scan").click();
      await (await chooser).setFiles({ name: "card.png", mimeType: "image/png", buffer });
    };
    await photograph(await QRCode.toBuffer("https://example.com/menu"));
    await expect(phone.getByText("That is not a player's card")).toBeVisible();
    const table = await open("tv", "about:blank");
    await table.setContent(`<body style="background: linear-gradient(#143, #021)">
      <img src="${await QRCode.toDataURL(amara.card, { width: 420 })}"
        style="margin: 300px 800px; transform: rotate(17deg) skewX(4deg); filter: blur(1px) brightness(0.7)">`);
    await photograph(await table.screenshot({ type: "jpeg", quality: 60 }));
    await ready(phone, "Amara");
    await checkScreen(phone, "phone-desk-scanned");
    await button(desk, /^Amara/).click();
    await expect.poll(entered).toEqual(["mike", "Amara"]);
  });

  await test.step("a scanner presses no hotkey, and sells nothing until it is confirmed", async () => {
    const laptop = await open("laptop", "/", { token });
    await expect(button(laptop, "Buy in")).toBeVisible();
    const before = await api.all("GET /tournaments/{id}/activity", { id });
    await laptop.keyboard.type(`${bram.card.replace("://", "Ö--").replaceAll("/", "-")}\n\n`);
    await ready(laptop, "Bram");
    await laptop.keyboard.type(`${chloe.code.toLowerCase()}\n`);
    await ready(laptop, "Chloé");
    await expect(laptop.getByRole("dialog")).toHaveCount(1);
    await checkScreen(laptop, "laptop-desk-scanned");
    expect(await api.all("GET /tournaments/{id}/activity", { id })).toEqual(before);
    await laptop.keyboard.press("Enter");
    await expect.poll(entered).toEqual(["mike", "Amara", "Chloé"]);
  });

  await test.step("a card's address opens the buy-in after log-in", async () => {
    const other = await open("laptop", dalia.card);
    await button(other, /^Admin/).click();
    await other.keyboard.type(`${ADMIN_PIN}\n`);
    await ready(other, "Dalia");
    await expect(other).toHaveURL(`${felt.origin}/`);
  });

  await test.step("an admin lets a barred player in once, with a reason", async () => {
    const admin = await open("phone", "/", { token: api.token });
    await button(admin, "Buy in").click();
    await admin.getByRole("searchbox").fill("victor");
    await button(sheet(admin, "Buy in"), /^Victor Crane Barred/).click();
    await admin.getByLabel("Reason").fill("He apologised");
    await checkScreen(admin, "phone-desk-override");
    await button(admin, "Sell anyway").click();
    await expect.poll(entered).toContain("Victor Crane");
    expect((await api.call("GET /players/{id}", { id: victor.id })).barred).not.toBeNull();
  });
});
