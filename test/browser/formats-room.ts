import { bust, openTournament } from "../support/api.ts";
import { phoneOf } from "../support/portal.ts";
import { checkScreen, setUpVenue } from "./console.ts";
import { expect, picture } from "./fixtures.ts";
import { expectFit, openPhone } from "./phone.ts";
import { pairedScreen } from "./screen.ts";
import { expectSound } from "./tv-lists-measure.ts";
import { expectFits, TV_SIZES } from "./tv-measure.ts";

const FIRST = ["Ann", "Bo", "Émile", "Ida", "Łucja", "Noor", "Søren", "Zoë", "Raj", "Mei", "Tom", "Uma"];
const LAST = ["Lee", "Wójcik", "Berg", "Aziz", "Holm", "Patel", "Ortiz", "Kim", "Roux", "Novak", "Silva"];
const LONG_NAME = "Maximiliana Featherstonehaugh-Cholmondeley";

export const namesOf = (count) =>
  [LONG_NAME, ...LAST.flatMap((last) => FIRST.map((first) => `${first} ${last}`))].slice(0, count);

/** Each language in one of the layouts. English comes last, so that the TV is left in it. */
const LOOKS = [
  { language: "da", layout: "bar" },
  { language: "de", layout: "board" },
  { language: "es", layout: "bar" },
  { language: "fr", layout: "board" },
  { language: "en", layout: "board" },
];

/** A real tournament of one format, with a TV on its default settings and a phone. */
export async function roomFor({ felt, open }, event, colorScheme = "dark") {
  const { api } = felt;
  await setUpVenue(api);
  const { id, entries } = await openTournament(api, event);
  const { tv, set, show } = await pairedScreen({ felt, open }, { settings: { playsSound: false } });
  const phone = await openPhone(open, "/play", { colorScheme });
  const tokens = {};
  const sizes = ["1080p", "portrait"];

  async function inEveryLook(name, measure) {
    for (const look of LOOKS) {
      await set(look);
      await expect(tv.locator("html")).toHaveAttribute("lang", look.language);
      for (const size of sizes) {
        await tv.setViewportSize(TV_SIZES[size]);
        await measure(`format-${name}-${look.language}-${size}`);
      }
      sizes.reverse();
    }
    await tv.setViewportSize(TV_SIZES["1080p"]);
  }

  async function onPhone(name, words) {
    await expect(phone.locator("main"), name).toHaveText(words);
    await checkScreen(phone, `format-${name}-phone`);
    await expectFit(phone, name);
  }

  return {
    ...{ api, id, entries, tv, phone, show, onPhone },
    post: (path, body = {}) => api.call(`POST /tournaments/{id}/${path}`, { id, body }),

    /** The card of a player's own night, on a phone of theirs. */
    async cardOf(name) {
      // A PIN claims a profile only once.
      tokens[name] ??= (
        await phoneOf(
          felt,
          entries.find((entry) => entry.name === name),
        )
      ).token;
      const prepare = (page) =>
        page.evaluate(
          (value) => localStorage.setItem("felt.play.token", value),
          JSON.stringify(tokens[name]),
        );
      return (await openPhone(open, "/play/me", { colorScheme, prepare })).getByRole("region", {
        name: "Tuesday",
      });
    },

    /** The clock says these things, and they fit. */
    async onClock(name, tvWords, phoneWords) {
      await expect(tv.locator(".screen"), name).toHaveText(tvWords);
      await inEveryLook(name, async (label) => {
        await expectFits(tv, label);
        await picture(tv, label);
      });
      if (phoneWords) await onPhone(name, phoneWords);
    },

    async onView(view, name, words) {
      await show(view);
      await expect(tv.locator(`.sheet-${view}`), name).toHaveText(words);
      await inEveryLook(name, (label) => expectSound(tv, label));
      await show(null);
    },

    /** Plays the first `count` tables of the round to their winners, and returns each table's players, winner first. */
    async playTables(count = Infinity) {
      const matches = await api.all("GET /tournaments/{id}/matches", { id });
      const playing = matches.filter(
        ({ isDrawn, players }) => isDrawn && players.every(({ state }) => state === "in"),
      );
      const tables = playing.slice(0, count).map(({ players }) => players);
      for (const [winner, ...others] of tables)
        for (const { entryId } of others) await bust(api, id, { id: entryId }, { id: winner.entryId });
      return tables;
    },
  };
}
