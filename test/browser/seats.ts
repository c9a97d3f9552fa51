import { openTournament, tablesOf } from "../support/api.ts";
import { button, setUpVenue } from "./console.ts";
import { expect } from "./fixtures.ts";

const FIRST =
  "Søren Amara Mei Luca Freja Tomás Priya Jonas Chloé Omar Ingrid Marek Niamh Kofi Elif Viktor Sofia Daan Hana";
const LAST =
  "Holm Okafor Tanaka Bianchi Lund Rivera Nair Weber Martin Haddad Berg Nowak Byrne Mensah Demir Petrov Costa Visser Kim Papadopoulos";

/** All different, up to 380. */
export function namesOf(count) {
  const [first, last] = [FIRST.split(" "), LAST.split(" ")];
  return Array.from({ length: count }, (_, at) => `${first[at % first.length]} ${last[at % last.length]}`);
}

export const tableOf = (page, name) => page.getByRole("region", { name, exact: true });
export const seatOf = (page, table, number) => button(tableOf(page, table), new RegExp(`^Seat ${number},`));
export const playerOf = (page, name) => button(page, new RegExp(`^Seat \\d+, ${name}`));
export const bar = (page) => page.getByRole("group", { name: "Selected seat" });
export const news = (page) => page.getByLabel("Notifications");

/** A started tournament, and ways to ask the server where everyone is. */
export async function seatRoom(api, players, tables = tablesOf(2)) {
  await setUpVenue(api);
  const { id } = await openTournament(api, { players: namesOf(players), tables, start: true });
  const entries = () => api.all("GET /tournaments/{id}/entries", { id });
  const entry = async (name) => (await entries()).find((each) => each.name === name);
  const table = async (name) =>
    (await api.all("GET /tournaments/{id}/tables", { id })).find((each) => each.name === name);
  const at = async (name) => (await entries()).filter(({ tableName, seat }) => seat && tableName === name);
  return {
    id,
    entry,
    table,
    at,
    async freeAt(name) {
      const taken = (await at(name)).map(({ seat }) => seat.number);
      return Array.from({ length: (await table(name)).seats }, (_, index) => index + 1).filter(
        (number) => !taken.includes(number),
      );
    },
    /** Waits for the server, and then for the page. */
    async expectSeat(page, name, tableName, number) {
      await expect.poll(() => entry(name)).toMatchObject({ tableName, seat: { number } });
      await expect(seatOf(page, tableName, number)).toHaveAccessibleName(new RegExp(name));
    },
  };
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A real finger, which the browser may take for a scroll. Playwright's own can only tap. */
export async function fingerOn(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  let at;
  return {
    down: (point) => send("touchStart", (at = point)),
    async slide(to) {
      for (const part of [0.2, 0.4, 0.6, 0.8, 1])
        await send("touchMove", { x: at.x + (to.x - at.x) * part, y: at.y + (to.y - at.y) * part });
      at = to;
    },
    up: () => send("touchEnd"),
  };
}
