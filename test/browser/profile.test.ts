import jsQR from "jsqr";
import { bust, openTournament } from "../support/api.ts";
import { withExif } from "../support/images.ts";
import { button, checkScreen, setUpVenue, sheet } from "./console.ts";
import { expect, picture, test } from "./fixtures.ts";

const settings = {
  buyIn: { amount: 2500, rake: [{ category: "house", amount: 500 }] },
  payouts: { basisPoints: [10_000], roundingUnit: 100 },
};

/** Three nights, of which Søren wins the second and the third. */
async function playSeason(api) {
  await setUpVenue(api);
  const players = [];
  for (const name of ["Søren Vestergaard", "Amara Okonkwo", "Mei-Ling Zhou"])
    players.push(await api.call("POST /players", { body: { name } }));
  for (const [name, winner] of Object.entries({ Monday: 1, Tuesday: 0, Wednesday: 0 })) {
    const { id } = await openTournament(api, { name, settings });
    const entries = [];
    for (const player of players)
      entries.push(await api.call("POST /tournaments/{id}/entries", { id, body: { playerId: player.id } }));
    await api.call("POST /tournaments/{id}/start", { id });
    await api.call("POST /tournaments/{id}/registration/close", { id });
    for (const entry of entries.toSpliced(winner, 1)) await bust(api, id, entry, entries[winner]);
  }
  return players[0];
}

/** As a phone held upright saves it: on its side, red to the left, with a note to turn it and where it was taken. */
async function cameraPicture(page) {
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 1600, height: 1200 });
    const pen = canvas.getContext("2d");
    for (const [index, color] of ["red", "blue"].entries())
      Object.assign(pen, { fillStyle: color }).fillRect(index * 800, 0, 800, 1200);
    return canvas.toDataURL("image/jpeg");
  });
  const buffer = withExif(Buffer.from(url.split(",")[1], "base64"), 6, Buffer.from("55.6761N 12.5683E"));
  return { name: "IMG_0001.JPG", mimeType: "image/jpeg", buffer };
}

/** The pixels of an image, drawn as a square. */
const pixelsOf = (page, src, side) =>
  page.evaluate(
    async ([src, side]) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const pen = new OffscreenCanvas(side, side).getContext("2d");
      pen.drawImage(image, 0, 0, side, side);
      return [...pen.getImageData(0, 0, side, side).data];
    },
    [src, side],
  );

async function scan(page) {
  const shot = await page.getByRole("img", { name: "QR code" }).screenshot();
  const pixels = await pixelsOf(page, `data:image/png;base64,${shot.toString("base64")}`, 160);
  return jsQR(Uint8ClampedArray.from(pixels), 160, 160)?.data;
}

test("a profile holds a player's record, details, photo and card, and leads to their nights", async ({
  felt,
  open,
}) => {
  const { api } = felt;
  const { id, name } = await playSeason(api);
  await openTournament(api, { name: "Thursday", settings });
  const phone = await open("phone", `/directory/${id}`, { token: api.token });
  const region = (name) => phone.getByRole("region", { name, exact: true });

  await test.step("the record", async () => {
    await expect(phone.getByRole("main")).toContainText(/Played\s*3\s*Wins\s*2\s*In the money\s*2\s*67%/);
    await expect(region("Net")).toContainText(
      /\+€45\s*Won €120 and spent €75 in 3 tournaments: a return of 60%/,
    );
    await expect(region("History").getByRole("link")).toHaveText([
      /Wednesday.*1st of 3\s*\+€35/,
      /Tuesday/,
      /Monday.*3rd of 3\s*−€25/,
    ]);
  });

  await test.step("an edit keeps what was typed when refused, and a colleague's edit when saved", async () => {
    await button(phone, "Edit").tap();
    const form = sheet(phone, "Edit player");
    await api.call("PATCH /players/{id}", { id, body: { phone: "20 12 34 56" } });
    await form.getByLabel("Nickname").fill("The Viking");
    await form.getByLabel("Email").fill("soren at example.com");
    await form.getByLabel("Notes").fill("Seat him <b>facing</b> the dealer.");
    await button(form, "Add a field").tap();
    await form.getByLabel("Name of field 1").fill("Member no.");
    await form.getByLabel("Value of field 1").fill("0042");
    await button(form, "Add a field").tap();
    await button(form, "Save").tap();
    await expect(form).toContainText("Must be an email address.");
    await checkScreen(phone, "profile-edit");
    await form.getByLabel("Email").fill("soren@example.com");
    await button(form, "Save").tap();
    await expect(region("Details")).toContainText(/20 12 34 56\s*Member no.\s*0042\s*Seat him <b>facing/);
    await checkScreen(phone, "profile-phone");
    await picture(phone, "profile-phone-whole", { fullPage: true });
  });

  await test.step("a photo is stored upright, small and without its place, and its removal can be undone", async () => {
    await button(phone, "Add a photo").tap();
    const camera = sheet(phone, "Photo").locator("input[capture]");
    await camera.setInputFiles({
      name: "notes.jpg",
      mimeType: "image/jpeg",
      buffer: Buffer.from("no picture"),
    });
    await expect(sheet(phone, "Photo")).toContainText("cannot read that file");
    await checkScreen(phone, "profile-photo");
    await camera.setInputFiles(await cameraPicture(phone));
    const photo = button(phone, "Change the photo").locator("img");
    await expect(photo).toHaveJSProperty("naturalWidth", 512);
    const pixels = await pixelsOf(phone, await photo.getAttribute("src"), 2);
    expect([0, 4, 8, 12].map((at) => (pixels[at] > pixels[at + 2] ? "red" : "blue"))).toEqual([
      "red",
      "red",
      "blue",
      "blue",
    ]);
    const { photoId } = await api.call("GET /players/{id}", { id });
    expect(await (await api.download("GET /media/{id}", { id: photoId })).text()).not.toMatch(
      /Exif|55\.6761N/,
    );

    await photo.tap();
    await button(sheet(phone, "Photo"), "Remove").tap();
    await expect(button(phone, "Add a photo")).toHaveText("SV");
    await button(phone, "Undo").tap();
    await expect(photo).toHaveJSProperty("naturalWidth", 512);
  });

  await test.step("the card scans, prints at a bank card's size, and can be replaced", async () => {
    const link = async () => `${felt.origin}/card/${(await api.call("GET /players/{id}/card", { id })).code}`;
    await button(phone, "Card").tap();
    const card = phone.getByRole("article");
    await expect(card).toContainText(`The Copper Kettle ${name}`);
    await checkScreen(phone, "profile-card");
    const lost = await link();
    expect(await scan(phone)).toBe(lost);
    await phone.emulateMedia({ media: "print" });
    const { width, height } = await card.boundingBox();
    expect([width, height].map((pixels) => ((pixels / 96) * 25.4).toFixed(1))).toEqual(["54.0", "85.6"]);
    await picture(phone, "profile-card-print");
    await phone.emulateMedia({ media: "screen" });
    await button(phone, "Lost card").tap();
    await button(phone, "Replace").tap();
    await expect(card).not.toContainText(lost.slice(-14));
    await button(phone, "Dismiss").tap();
    await expect.poll(() => scan(phone)).toBe(await link());
    await button(phone, "Close").tap();
  });

  await test.step("they buy in from the profile", async () => {
    await button(phone, "Buy in").tap();
    await button(sheet(phone, "Buy in"), /^Søren/).tap();
    await expect(sheet(phone, "Buy in")).toContainText("chips");
    await button(phone, "Close").tap();
    await expect(phone.getByRole("main")).toContainText(/Thursday\s*Table \d, seat \d/);
    await expect(button(phone, "Buy in")).toBeHidden();
  });

  await test.step("a past night opens, with their part in it and the prize to pay", async () => {
    await region("History")
      .getByRole("link", { name: /^Tuesday/ })
      .tap();
    await button(phone, "Open in the console").tap();
    await expect(phone).toHaveURL("/");
    await phone.getByRole("link", { name: "Players" }).tap();
    await expect(phone).toHaveURL("/players");
    await phone.getByRole("row", { name }).tap();
    const night = sheet(phone, new RegExp(`^${name}`));
    await expect(night).toContainText(/Winner.*The house owes €60.*Knockouts\s*2.*Net take\s*\+€35/s);
    await checkScreen(phone, "profile-night");
    await button(night, "Pay").tap();
    await button(phone, "Hand over €60").tap();
    await expect(night).not.toContainText("The house owes");
    await night.getByText("History").tap();
    await expect(night.getByRole("listitem").first()).toContainText(`Paid ${name} €60 in cash`);
    await night.getByRole("listitem").last().scrollIntoViewIfNeeded();
    await picture(phone, "profile-night-history");
    await night.getByRole("link", { name: "Profile" }).tap();
    await expect(phone.getByRole("heading", { level: 1 })).toHaveText(name);
  });

  await test.step("a laptop shows a bar, and a viewer gets neither details nor buttons", async () => {
    const laptop = await open("laptop", `/directory/${id}`, { token: api.token });
    await button(laptop, "Bar").click();
    await laptop.getByLabel("Reason").fill("Unpaid tab");
    await laptop.keyboard.press("Enter");
    await expect(laptop.getByRole("main")).toContainText("Barred: Unpaid tab");
    await checkScreen(laptop, "profile-laptop");

    await api.call("POST /operators", { body: { name: "Vic", role: "viewer", pin: "1357" } });
    const { token } = await api.call("POST /auth/login", { body: { operator: "Vic", pin: "1357" } });
    const viewer = await open("phone", `/directory/${id}`, { token });
    await expect(viewer.getByRole("main")).toContainText(/Barred.*The Viking.*Played/s);
    await expect(viewer.getByRole("main")).not.toContainText(/example\.com|Unpaid tab/);
    await expect(viewer.getByRole("region", { name: "History" }).getByRole("link")).toHaveText([
      /Wednesday/,
      /Tuesday/,
      /Monday/,
    ]);
    await expect(viewer.getByRole("main").getByRole("button")).toHaveCount(0);
  });
});
