import { openTournament } from "../support/api.ts";
import { expect, test } from "./fixtures.ts";
import { pairedScreen, rewriteViews } from "./screen.ts";
import { expectSound } from "./tv-lists-measure.ts";
import { BUSY, LEVELS, STATES } from "./tv-lists-states.ts";

/** A screen that can be put in any state. The venue's views and lists are altered on their way. */
async function stage({ felt, open }) {
  const { api } = felt;
  await api.call("PATCH /venue", { body: { name: "Harbour Card Room", currency: "EUR", locale: "en-GB" } });
  const { id } = await openTournament(api, { name: "Main Event, Day 1B", settings: { levels: LEVELS } });
  let rewrite;
  let lists = {};
  async function prepare(page) {
    rewrite = await rewriteViews(page);
    await page.route("**/public/*", (route) => {
      const { pathname, searchParams } = new URL(route.request().url());
      let items = lists[pathname.split("/").pop()] ?? [];
      if (searchParams.get("order") === "name")
        items = items.filter(({ name }) => name).sort((a, b) => a.name.localeCompare(b.name));
      return route.fulfill({ json: { items, nextCursor: null, total: items.length } });
    });
  }
  const screen = await pairedScreen({ felt, open }, { prepare });
  let revision = 0;

  async function put(view, state) {
    const { serverTimeMs } = await api.call("GET /views", { query: {} });
    const clock = {
      state: "running",
      level: 1,
      position: 0,
      remainingMs: 1_421_000,
      extraBreakMs: 0,
      elapsedMs: 192 * 60_000,
      serverTimeMs,
      ...state.clock,
    };
    lists = state;
    revision += 1;
    rewrite(`tournaments/${id}`, () => ({ ...BUSY, clock, ...state.tournament }));
    rewrite(`tournaments/${id}/players`, () => ({
      revision: String(revision),
      finalTable: null,
      ...state.players,
    }));
    rewrite("lobby", ({ items }) => ({ items: state.lobby?.(items[0], clock) ?? items }));
    rewrite("standings", () => ({ items: state.standings ?? [] }));
    await screen.set({ lock: view, welcome: state.welcome ?? { headline: "", message: "" } });
    await expect(screen.tv.locator(`.sheet-${view}`)).toBeVisible();
  }
  return { ...screen, put };
}

const everyState = Object.entries(STATES).flatMap(([view, states]) =>
  Object.entries(states).map(([name, [words, state]]) => ({ view, name, words, state })),
);

const RUNS = [
  [1920, 1080, "dark", /./],
  [1080, 1920, "light", /./],
  [1280, 720, "light", /longest|paged/],
  [3840, 2160, "dark", /longest/],
  [1024, 768, "dark", /longest/],
];

for (const [width, height, themeId, which] of RUNS) {
  test(`the ten views say the right thing, and all of it can be read at ${width}x${height}`, async ({
    felt,
    open,
  }) => {
    const { tv, set, put } = await stage({ felt, open });
    await tv.setViewportSize({ width, height });
    await set({ themeId });
    for (const { view, name, words, state } of everyState.filter((each) => which.test(each.name))) {
      await put(view, state);
      await expect.soft(tv.locator(".screen"), `${view} ${name}`).toHaveText(words);
      await expectSound(tv, `lists-${width}-${view}-${name}`);
    }
  });
}

for (const language of ["da", "de", "es", "fr"]) {
  test(`the ten views have room for their words in ${language}`, async ({ felt, open }) => {
    const { tv, set, put } = await stage({ felt, open });
    await set({ language, themeId: "light" });
    await expect(tv.locator("html")).toHaveAttribute("lang", language);
    for (const [width, height] of [
      [1920, 1080],
      [1080, 1920],
    ]) {
      await tv.setViewportSize({ width, height });
      for (const { view, name, state } of everyState.filter((each) =>
        /short|full|break|money|hand/.test(each.name),
      )) {
        await put(view, state);
        await expectSound(tv, `words-${language}-${width}-${view}-${name}`);
      }
    }
  });
}

test("the strip stands in the same place on every view", async ({ felt, open }) => {
  const { tv, put } = await stage({ felt, open });
  const places = new Set();
  for (const { view, state } of everyState.filter(({ name }) => /^(longest|paused|break)$/.test(name))) {
    // A lobby of one page has the clocks themselves.
    if (view === "lobby") continue;
    await put(view, state);
    places.add(JSON.stringify(await tv.locator(".strip-timer").boundingBox()));
  }
  expect([...places]).toHaveLength(1);
});

test("every view keeps its content when the link drops", async ({ felt, open }) => {
  const { tv, put } = await stage({ felt, open });
  for (const { view, words, state } of everyState.filter(({ name }) => name === "short")) {
    await put(view, state);
    await expect(tv.locator(".screen")).toHaveText(words);
    await felt.kill();
    await expect(tv.getByRole("status")).toHaveText(/^Offline since/);
    await expect(tv.locator(".screen")).toHaveText(words);
    await expectSound(tv, `offline-${view}`);
    await felt.start();
    await expect(tv.getByRole("status")).toBeHidden();
  }
});
