import { buyIn } from "../support/api.ts";
import { button, setUpVenue } from "./console.ts";
import { expect } from "./fixtures.ts";

const FIRST = "Søren Amara Mei José Zoë Łukasz Priya Bo Kwame Rafael".split(" ");
const LAST = "Kjær Okafor Tanaka Núñez O’Neill Wrona Raghavan Lund Boadu Montenegro".split(" ");

/** A hundred different names. */
export const nameAt = (index) => `${FIRST[index % 10]} ${LAST[(index + Math.floor(index / 10)) % 10]}`;

/** Opens the desk from a built-in template in the console. Players come through the API. */
export async function fromTemplate({ api }, open, template, { size = "phone", setUp } = {}) {
  await setUpVenue(api);
  const page = await open(size, "/tournaments/new", { token: api.token });
  await button(page, template).click();
  await setUp?.(page);
  await button(page, "Open the desk").click();
  await expect(page).toHaveURL("/");
  const [{ id }] = await api.all("GET /tournaments");
  let count = 0;
  return {
    id,
    page,
    async enter(players) {
      for (const end = count + players; count < end; count++) await buyIn(api, id, nameAt(count));
    },
    read: () => api.call("GET /tournaments/{id}", { id }),
    results: () => api.all("GET /tournaments/{id}/results", { id }),
    matches: (round) => api.all("GET /tournaments/{id}/matches", { id, query: { round } }),
    seated: async () => (await api.all("GET /tournaments/{id}/entries", { id })).filter(({ seat }) => seat),
  };
}

export async function bustBy(page, { name, seat }, by) {
  const dialog = page.getByRole("dialog");
  await button(page, "Bust").click();
  await button(dialog, `${name}, seat ${seat.number}`).click();
  await button(dialog, new RegExp(`^${by.name}`)).click();
  await expect(dialog).toBeHidden();
}

export async function undoLast(page) {
  await button(page, "Undo").click();
  await expect(page.locator("[data-toasts]")).toContainText("Undone");
}

export const expectWinner = (page, { name }) =>
  expect(page.getByRole("heading", { name, exact: true })).toBeVisible();
