import { expect, picture, test } from "./fixtures.ts";
import { cutLines, expectFits, TV_SIZES } from "./tv-measure.ts";
import { LONG_NAME, stagedScreen, STATES } from "./tv-states.ts";

const TIGHTEST = [
  "running",
  "start-countdown",
  "break-warning",
  "shot-clock",
  "moves",
  "final-table",
  "new-longest",
  "longest",
  "winner",
];
const FAMILIES = {
  inter: "Inter",
  barlow: "Barlow",
  robotoSlab: "Roboto Slab",
  jetBrainsMono: "JetBrains Mono",
};

async function expectAllFit({ tv, enter }, states, look) {
  for (const state of states) {
    await enter(state);
    await expectFits(tv, `${state}, ${look}`);
    const cut = (await cutLines(tv)).filter(
      (line) => !line.includes(LONG_NAME) && !line.includes("by the window"),
    );
    expect.soft(cut, `only long names are cut: ${state}, ${look}`).toEqual([]);
    await picture(tv, `${look}-${state}`);
  }
}

async function setFont(felt, { tv, set }, font) {
  const [{ colors }] = await felt.api.all("GET /themes");
  const body = { name: font, colors, font, logoId: null, backgroundId: null, backgroundStrength: 25 };
  await set({ themeId: (await felt.api.call("POST /themes", { body })).id });
  await expect
    .poll(() =>
      tv.evaluate(() =>
        [...globalThis.document.fonts]
          .filter((face) => face.status === "loaded")
          .map((face) => face.family)
          .join(),
      ),
    )
    .toContain(FAMILIES[font]);
}

test("the Board says the right thing in every state", async ({ felt, open }) => {
  const { tv, enter } = await stagedScreen({ felt, open });
  for (const [name, [, , words, state = "screen"]] of Object.entries(STATES)) {
    await enter(name);
    await expect(tv.locator(`.${state}`), name).toHaveText(words);
  }
  await enter("new-limits");
  await expectFits(tv, "the label stays clear of enlarged limits");
  expect(
    await tv.getByText("Limits").evaluate((label) => label.checkVisibility({ opacityProperty: true })),
  ).toBe(true);
});

for (const layout of ["board", "bar"]) {
  for (const [size, themeId] of [
    ["1080p", "dark"],
    ["portrait", "light"],
  ])
    test(`every state fits the ${layout} layout: ${size}, ${themeId}`, async ({ felt, open }) => {
      const screen = await stagedScreen({ felt, open }, { layout, themeId });
      await screen.tv.setViewportSize(TV_SIZES[size]);
      await expectAllFit(screen, Object.keys(STATES), `${layout}-${size}`);
    });

  test(`the ${layout} layout fits every size`, async ({ felt, open }) => {
    const screen = await stagedScreen({ felt, open }, { layout });
    for (const size of ["720p", "4k", "laptop", "portrait-720p"]) {
      await screen.tv.setViewportSize(TV_SIZES[size]);
      await expectAllFit(screen, TIGHTEST, `${layout}-${size}`);
    }
  });
}

// JetBrains Mono is the widest font, so words that fit in it fit in the others.
for (const language of ["en", "da", "de", "es", "fr"])
  test(`every state fits in ${language}, in the widest font, beside a sponsor`, async ({ felt, open }) => {
    const body = { name: "Nordic Brewing", imageId: null, views: ["clock"], showsAtBreaks: false };
    await felt.api.call("POST /sponsors", { body });
    const screen = await stagedScreen({ felt, open }, { language });
    await setFont(felt, screen, "jetBrainsMono");
    await expect(screen.tv.locator("html")).toHaveAttribute("lang", language);
    await expectAllFit(screen, Object.keys(STATES), language);
    await screen.set({ layout: "bar" });
    await expect(screen.tv.locator(".layout-bar, .cancelled")).toBeVisible();
    await expectAllFit(screen, ["progressive-bounty", "final-table"], `${language}-bar`);
    await screen.tv.setViewportSize(TV_SIZES.portrait);
    await expectAllFit(screen, ["head-count", "calling-alternates", "final-table"], `${language}-portrait`);
  });

test("in every font the timer keeps its width through all ten digits, and stays put from state to state", async ({
  felt,
  open,
}) => {
  const screen = await stagedScreen({ felt, open });
  const { tv, enter } = screen;
  const boxOf = (selector) =>
    tv.locator(selector).evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x, y, width, height].map(Math.round).join();
    });
  for (const font of Object.keys(FAMILIES)) {
    await setFont(felt, screen, font);
    await expectAllFit(screen, TIGHTEST, font);
    const timers = new Set();
    for (const seconds of [11 * 60 + 11, 20 * 60 + 48, 23 * 60 + 57, 16 * 60 + 9]) {
      await enter("paused", { remainingMs: seconds * 1000 });
      await expectFits(tv, font);
      timers.add(await boxOf(".timer > span"));
    }
    const blinds = new Set();
    for (const state of ["running", "paused", "last-minute", "break", "moves", "final-table", "stud"]) {
      await enter(state);
      timers.add(await boxOf(".timer > span"));
      blinds.add(await boxOf(".stakes"));
    }
    expect([[...timers], [...blinds]], font).toEqual([[expect.any(String)], [expect.any(String)]]);
  }
});

test("each field can be hidden in both layouts, and the time and blinds stay", async ({ felt, open }) => {
  const { tv, set, enter } = await stagedScreen({ felt, open });
  const words = {
    players: "287 / 420",
    averageStack: "43,902",
    totalChips: "12,600,000",
    nextBreak: "Break in",
    nextLevel: "1,000 / 2,000",
    rebuys: "Rebuys",
    addOns: "Add-ons",
    prizePool: "€400,000",
    payouts: /\d(st|nd|rd|th)/,
    bounties: "Largest bounty",
    elapsed: "Elapsed",
  };
  for (const layout of ["board", "bar"]) {
    await enter("progressive-bounty");
    await set({ layout, hiddenFields: [] });
    const hiddenFields = [];
    for (const [field, text] of Object.entries(words)) {
      await expect(tv.locator(".screen"), field).toContainText(text);
      hiddenFields.push(field);
      await set({ hiddenFields });
      await expect(tv.locator(".screen"), field).not.toContainText(text);
    }
    await expect(tv.locator(".qr")).toBeVisible();
    await set({ hiddenFields: [...hiddenFields, "qr", "timeOfDay"] });
    await expect(tv.locator(".qr, .card")).toHaveCount(0);
    await expect(tv.locator(".time-of-day")).toHaveText("");
    await expect(tv.locator(".centre")).toHaveText(/\d\d:\d\dBlinds800 \/ 1,600/);
    await picture(tv, `${layout}-bare`);
  }
});
