import { rmSync, writeFileSync } from "node:fs";
import { builtinThemes } from "#domain/screens/themes.ts";
import { tiny, upload } from "../support/images.ts";
import { artwork, choose, stored } from "./artwork.ts";
import { button, checkScreen, setUpVenue, sheet } from "./console.ts";
import { expect, picture, test } from "./fixtures.ts";
import { pairedScreen } from "./screen.ts";

const link = (page, name) => page.getByRole("link", { name, exact: true });
const field = (page, name) => page.getByRole("textbox", { name, exact: true });
const preview = (page) => page.frameLocator("iframe").locator(".screen");
const ownThemes = async (api) => (await api.all("GET /themes")).filter(({ isBuiltin }) => !isBuiltin);
const rgb = (hex) => `rgb(${[1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16)).join(", ")})`;
const expectGround = (screen, hex) => expect(screen).toHaveCSS("background-color", rgb(hex));

test("an admin builds a theme with a live preview, mends its contrast, and puts it on the TVs", async ({
  felt,
  open,
}) => {
  const { api } = felt;
  await setUpVenue(api);
  const page = await open("laptop", "/screens/themes", { token: api.token });
  for (const { name, colors } of builtinThemes) {
    await button(page, new RegExp(`^${name}`)).click();
    await expectGround(preview(page), colors.background);
    await picture(page, `laptop-themes-${name}`);
  }
  await button(page, "Baize").click();
  await checkScreen(page, "laptop-themes");
  await link(page, "Duplicate to edit").click();

  await field(page, "Name").fill("House");
  await page.getByLabel("Font").selectOption("Roboto Slab");
  await expect(preview(page)).toHaveCSS("font-family", /Roboto Slab/);
  await field(page, "Break background").fill("102");
  await expectGround(preview(page), "#110022");
  await field(page, "Background").fill("#001A33");
  await expectGround(preview(page), "#001a33");
  await expect(field(page, "Break background")).toHaveValue("#110022");
  await field(page, "Accent").fill("#cc0000");
  await expect(page.getByText("Accent on the background: 2.9:1")).toBeVisible();
  await checkScreen(page, "laptop-theme-contrast");
  await button(page, /^Use #ff/).click();
  await expect(page.getByText("Every pair has a contrast of 7:1 or better.")).toBeVisible();
  await expect(field(page, "Accent")).toHaveValue(/^#ff(..)\1$/);

  await choose(page, "Logo", await artwork(page, { width: 600, height: 300 }));
  await expect(preview(page).locator("img").first()).toBeVisible();
  const photo = await artwork(page, { width: 3840, height: 2160, isPhoto: true, type: "image/jpeg" });
  await choose(page, "Background picture", photo);
  await page.getByRole("slider").fill("80");
  await expect(page.getByText(/^Text on the picture: 1\.\d:1/)).toBeVisible();
  await checkScreen(page, "laptop-theme-picture");
  await button(page, /^Fade it to/).click();
  await expect(page.getByText("Text on the picture")).toBeHidden();

  await field(page, "Text").fill("whiteish");
  await button(page, "Save").click();
  await expect(page.getByText("Must be a colour such as #1a2b3c.")).toBeVisible();
  await field(page, "Text").fill("#fff");
  await button(page, "Save").click();
  await expect(button(page, "House")).toHaveAttribute("aria-pressed", "true");
  const [theme] = await ownThemes(api);
  expect(theme).toMatchObject({ font: "robotoSlab", colors: { text: "#ffffff" } });
  expect(await stored(page, theme.logoId)).toMatchObject({
    type: "image/png",
    width: 600,
    corner: [0, 0, 0, 0],
  });
  expect(await stored(page, theme.backgroundId)).toMatchObject({ width: 3840, height: 2160 });

  const { tv } = await pairedScreen({ felt, open });
  await button(page, "Make default").click();
  await expectGround(tv.locator(".screen"), "#001a33");
  await picture(tv, "tv-own-theme");
  await picture(page, "laptop-themes-own");
  await button(page, "Undo").click();
  await expectGround(tv.locator(".screen"), builtinThemes[0].colors.background);
});

test("on a phone, a copy keeps its logo when the original is deleted, and no edit is lost unasked", async ({
  felt,
  open,
}) => {
  const { api } = felt;
  await setUpVenue(api);
  const logoId = (await upload(api, tiny.png, "public")).id;
  const { id } = await api.call("POST /themes", {
    body: { ...builtinThemes[3], name: "<i>Club</i>", logoId },
  });
  const phone = await open("phone", `/screens/themes?theme=${id}`, { token: api.token });
  await expect(preview(phone)).toBeVisible();
  await checkScreen(phone, "phone-themes");

  await link(phone, "Duplicate").click();
  await field(phone, "Background").fill("#808080");
  await button(phone, /^(Use|Adjust)/)
    .first()
    .scrollIntoViewIfNeeded();
  await expect(phone.locator("iframe")).toBeInViewport();
  await checkScreen(phone, "phone-theme-editor");
  await link(phone, "Back").click();
  await button(sheet(phone, "Leave without saving?"), "Not now").click();
  await button(phone, "Save").click();

  await button(phone, "<i>Club</i>").click();
  await button(phone, "Delete").click();
  await button(sheet(phone, "Delete <i>Club</i>?"), "Delete").click();
  await expect(button(phone, "<i>Club</i>")).toBeHidden();
  const [copy, ...others] = await ownThemes(api);
  expect([copy.name, others]).toEqual(["<i>Club</i> copy", []]);
  expect(await stored(phone, copy.logoId)).toMatchObject({ width: 3, height: 2 });

  await button(phone, copy.name).click();
  await link(phone, "Edit").click();
  await button(phone.getByRole("group", { name: "Logo" }), "Remove").click();
  await button(phone, "Save").click();
  await expect.poll(() => ownThemes(api)).toMatchObject([{ id: copy.id, logoId: null }]);
});

test("an admin adds a sponsor, sees it at a break, reorders it, and undoes its removal", async ({
  felt,
  open,
}) => {
  const { api } = felt;
  await setUpVenue(api);
  const phone = await open("phone", "/screens/sponsors", { token: api.token });
  await expect(phone.getByText("No sponsors")).toBeVisible();
  await link(phone, "Add").click();
  await button(phone, "Add sponsor").click();
  await expect(phone.getByText("Must be filled in.")).toBeVisible();
  await field(phone, "Name").fill("Ale & <b>Co</b>");
  await expect(preview(phone)).toContainText("Ale & <b>Co</b>");
  await button(phone, "All off").click();
  await expect(preview(phone)).not.toContainText("Ale &");
  await phone.getByRole("switch", { name: "Prizes" }).check();
  await expect(preview(phone)).toContainText("Ale &");
  await choose(phone, "Image", await artwork(phone, { width: 800, height: 400 }));
  await phone.getByLabel("View in the preview").selectOption("Clock at a break");
  await expect(preview(phone).getByRole("img", { name: "Ale &" })).toBeVisible();
  await checkScreen(phone, "phone-sponsor");
  await button(phone, "Add sponsor").click();
  await expect(phone.getByText("Prizes · Large at breaks")).toBeVisible();
  await api.call("POST /sponsors", {
    body: { name: "Taxi", imageId: null, views: [], showsAtBreaks: false },
  });
  const rows = phone.getByRole("link", { name: /Ale &|Taxi/ });
  await expect(button(phone, "Move Taxi down")).toBeDisabled();
  await button(phone, "Move Taxi up").click();
  await expect(rows).toHaveText([/Taxi/, /Ale &/]);
  await button(phone, "Move Taxi down").click();
  await expect(rows).toHaveText([/Ale &/, /Taxi/]);
  await checkScreen(phone, "phone-sponsors");

  const laptop = await open("laptop", "/screens/sponsors", { token: api.token });
  await laptop.getByRole("link", { name: "Ale &" }).click();
  await laptop.getByLabel("View in the preview").selectOption("Clock at a break");
  await expect(preview(laptop).getByRole("img", { name: "Ale &" })).toBeVisible();
  await checkScreen(laptop, "laptop-sponsor");
  await button(laptop, /^Remove Ale/).click();
  await expect(rows).toHaveText([/Taxi/]);
  await button(laptop, "Undo").click();
  await expect(rows).toHaveText([/Ale &/, /Taxi/]);
  await expect(laptop.getByText("Prizes · Large at breaks")).toBeVisible();
  await checkScreen(laptop, "laptop-sponsors");
  const [{ imageId }] = await api.all("GET /sponsors");
  expect(await stored(laptop, imageId)).toMatchObject({ width: 800, corner: [0, 0, 0, 0] });
});

test("an image is read by its content, and a bad one leaves the form as it was", async ({ felt, open }) => {
  const { api } = felt;
  await setUpVenue(api);
  const page = await open("laptop", "/screens/sponsors/new", { token: api.token });
  const image = page.getByRole("group", { name: "Image" }).getByRole("img", { name: "Image" });
  const named = (name, mimeType, content) => ({ name, mimeType, buffer: Buffer.from(content) });
  async function taken(file) {
    const reply = page.waitForResponse(/media\?access=public/);
    await choose(page, "Image", file);
    const { id } = await (await reply).json();
    await expect(image).toHaveAttribute("src", new RegExp(id));
    return stored(page, id);
  }
  await field(page, "Name").fill("Brewery");

  const logo = await artwork(page, { width: 400, height: 200 });
  const clear = { type: "image/png", corner: [0, 0, 0, 0], middle: [240, 192, 64, 255] };
  expect(await taken(named("logo.jpg", "image/jpeg", logo.buffer))).toMatchObject({ ...clear, width: 400 });
  expect(await taken(await artwork(page, { width: 9000, height: 900 }))).toMatchObject({
    ...clear,
    width: 1600,
  });
  const advert = await artwork(page, { width: 1600, height: 900, isPhoto: true });
  expect(await taken(advert)).toMatchObject({ type: "image/jpeg", width: 1600 });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 20"><script>throw new Error("ran")</script>
    <circle cx="20" cy="10" r="8" fill="#f0c040"/></svg>`;
  expect(await taken(named("logo.svg", "image/svg+xml", svg))).toMatchObject({
    ...clear,
    width: 1600,
    height: 800,
  });

  const kept = await image.getAttribute("src");
  const jpeg = await artwork(page, { width: 800, height: 450, isPhoto: true, type: "image/jpeg" });
  const half = ({ buffer }) => buffer.subarray(0, buffer.length / 2);
  const refused = {
    "text.png": ["Not a picture", /cannot read that file/],
    "huge.png": [Buffer.concat([logo.buffer], 64 * 1024 * 1024 + 1), /limit of 64 MB/],
    "empty.png": ["", /cannot read that file/],
    "cut.png": [half(logo), /cannot read that file/],
    "cut.jpg": [half(jpeg), /cannot read that file/],
    "cut.svg": [svg.slice(0, -20), /cannot read that file/],
  };
  for (const [name, [content, message]] of Object.entries(refused)) {
    // By path, since a buffer of over 50 MB cannot be handed to the browser.
    const path = test.info().outputPath(name);
    writeFileSync(path, content);
    await choose(page, "Image", path);
    await expect(button(page, "Choose a file")).toBeEnabled();
    await expect(page.getByRole("alert"), name).toHaveText(message);
    rmSync(path);
  }
  await expect(image).toHaveAttribute("src", kept);
  await button(page, "Add sponsor").click();
  await expect(page.getByText("Every view · Large at breaks")).toBeVisible();
});
