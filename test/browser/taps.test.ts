import { openTournament, tablesOf } from "../support/api.ts";
import { button, setUpVenue, sheet, tapsFor } from "./console.ts";
import { expect, test } from "./fixtures.ts";

test("from the Overview at 360 px, a buy-in takes 2 taps, a bust 3 and a pause 1", async ({ felt, open }) => {
  const { api } = felt;
  await setUpVenue(api);
  const players = ["Amara Okafor", "Mei Tanaka", "Luca Bianchi", "Freja Lund"];
  const { id } = await openTournament(api, { players, tables: tablesOf(1), start: true });
  await api.call("POST /players", { body: { name: "Søren Holm" } });
  const phone = await open("phone", "/", { token: api.token });
  const state = () => api.call("GET /tournaments/{id}", { id });

  /** Each must be in view already: a scroll would be one more thing for the thumb to do. */
  const tapsOn = (...controls) =>
    tapsFor(phone, async () => {
      for (const control of controls) {
        await expect(control).toBeInViewport({ ratio: 0.9 });
        await control.tap();
      }
    });

  const desk = sheet(phone, "Buy in");
  expect(await tapsOn(button(phone, "Buy in"), button(desk, /^Søren Holm/))).toBe(2);
  await expect.poll(state).toMatchObject({ remaining: 5 });
  await button(desk, "Close").tap();

  const bust = [
    button(phone, "Bust"),
    button(sheet(phone, "Who is out?"), /^Mei Tanaka/),
    button(sheet(phone, "Who knocked out Mei Tanaka?"), /Freja Lund/),
  ];
  expect(await tapsOn(...bust)).toBe(3);
  await expect.poll(state).toMatchObject({ remaining: 4 });
  await expect(phone.getByRole("dialog")).toBeHidden();

  expect(await tapsOn(button(phone, /^Pause, /))).toBe(1);
  await expect.poll(state).toMatchObject({ clock: { state: "paused" } });
});
