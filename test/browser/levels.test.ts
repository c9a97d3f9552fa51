import { openTournament } from "../support/api.ts";
import { button, checkScreen, setUpVenue, sheet } from "./console.ts";
import { expect, picture, test } from "./fixtures.ts";

const cell = (page, row, field) => page.locator(`[data-row="${row}"] [data-field="${field}"]`);
const bigBlinds = (page) => page.locator('[data-field="bigBlind"]');

async function openLevels(felt, open, size) {
  await setUpVenue(felt.api);
  const { id } = await openTournament(felt.api);
  const page = await open(size, "/settings?section=levels", { token: felt.api.token });
  const saved = async () => (await felt.api.call("GET /tournaments/{id}", { id })).settings.levels;
  return { page, saved };
}

async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

function paste(page, type, text) {
  return page.evaluate(
    ([type, text]) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData(type, text);
      document.activeElement.dispatchEvent(
        new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
      );
    },
    [type, text],
  );
}

test("levels are pasted, typed, inserted and reordered on a laptop", async ({ felt, open }) => {
  const { page, saved } = await openLevels(felt, open, "laptop");
  await cell(page, 0, "smallBlind").click();
  await checkScreen(page, "levels-laptop");
  const before = await saved();

  await paste(
    page,
    "text/html",
    `<table><tr><th>Level<th>Blinds<th>Time<tr><td>1<td><b>100</b>/200<td>15 min
    <tr><td colspan=3>10 minute break<tr><td>2<td>200/400<td>15 min<tr><td>3<td>500/1,000<td>soon</table>`,
  );
  await expect(sheet(page, "Paste levels")).toContainText('Line 5: Minutes "soon"');
  await checkScreen(page, "levels-paste");
  await button(page, "Replace all").click();
  await expect(bigBlinds(page)).toHaveText(["200", "", "400", "1,000"]);
  await button(page, "Save").click();
  await expect(page.getByLabel("Minutes, level 3")).toBeFocused();
  await expect(page.getByLabel("Minutes, level 3")).toHaveValue("soon");
  await page.keyboard.type("12:30");
  await press(page, "Enter Home ArrowUp Control+Enter");
  await expect(bigBlinds(page)).toHaveText(["200", "", "400", "600", "1,000"]);
  await page.keyboard.type("900");
  await press(page, "Tab");
  await page.keyboard.type("0.8k");
  await press(page, "Enter");
  await expect(page.getByLabel("Small blind, level 4")).toBeFocused();
  expect(await saved()).toEqual(before);

  await button(page, "Save").click();
  await expect(page.getByLabel("Small blind, level 3")).toBeFocused();
  await expect(page.getByRole("alert")).toHaveText(["Small blind: Cannot be more than the big blind."]);
  await picture(page, "levels-refused");
  await page.keyboard.type("400");
  await press(page, "Alt+ArrowUp");
  await expect(bigBlinds(page)).toHaveText(["200", "", "800", "400", "1,000"]);
  await press(page, "Control+z");
  await button(page, "Break after level 1").dragTo(button(page, "Level 3"));
  await expect(bigBlinds(page)).toHaveText(["200", "400", "800", "", "1,000"]);

  await cell(page, 2, "bigBlind").click();
  await press(page, "Shift+ArrowDown Shift+ArrowDown Control+c");
  await cell(page, 2, "bbAnte").click();
  await press(page, "Control+v");
  await button(page, "Save").click();
  await expect
    .poll(async () =>
      (await saved()).map((level) => [level.smallBlind, level.bigBlind, level.bbAnte, level.durationSeconds]),
    )
    .toEqual([
      [100, 200, 0, 900],
      [200, 400, 0, 900],
      [400, 800, 800, 900],
      [0, 0, 0, 600],
      [500, 1000, 1000, 750],
    ]);
});

test("a mixed game is built with a thumb", async ({ felt, open }) => {
  const { page, saved } = await openLevels(felt, open, "phone");
  await button(page, "Paste").tap();
  await page.getByLabel(/^From a spreadsheet/).fill("100/200\n200/400\n300/600\n100k/200k");
  await checkScreen(page, "levels-phone-paste");
  await button(page, "Replace all").tap();
  await cell(page, 0, "length").tap();
  await page.keyboard.type("30");
  await button(page, "Fill down").tap();
  await button(page, "Level 2").tap();
  await checkScreen(page, "levels-phone-row");
  await button(page, "Break below").tap();
  await page.getByLabel("Colour up", { exact: true }).selectOption({ label: "Remove the 100s" });
  await button(page, "Done").tap();
  await expect(page.getByRole("grid")).toContainText("The chips still in play cannot make 300.");
  await button(page, "Tools").tap();
  await picture(page, "levels-phone-tools");
  await button(page, /^Rotate games/).tap();
  await button(page, "Lay over the levels").tap();
  await button(page, "Tools").tap();
  await button(page, /^Use a big blind ante/).tap();
  await checkScreen(page, "levels-phone");
  await button(page, "Save").tap();
  await expect.poll(saved).toMatchObject([
    { gameType: "Limit Hold'em", limits: { smallBet: 200, bigBet: 400 }, durationSeconds: 1800 },
    { gameType: "Omaha Hi-Lo", stud: null, bbAnte: 0, durationSeconds: 1800 },
    { levelType: "break", chipUpDenominationValue: 100 },
    { gameType: "Razz", stud: { completion: 600 } },
    { gameType: "Seven-Card Stud", bigBlind: 200_000, bbAnte: 0 },
  ]);
});

test("a built-in's levels can be copied, and offer no handle to move them by", async ({ felt, open }) => {
  await setUpVenue(felt.api);
  const [{ id }] = await felt.api.all("GET /blind-structures");
  const page = await open("phone", `/templates/blind-structures/${id}`, { token: felt.api.token });
  await expect(page.getByRole("rowheader", { name: "Level 1", exact: true })).toBeVisible();
  await expect(page.getByRole("grid").getByRole("button")).toHaveCount(0);
  await button(page, "Copy all levels").tap();
  await expect(page.getByText("Copied.")).toBeVisible();
});
