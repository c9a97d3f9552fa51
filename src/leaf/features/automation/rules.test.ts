import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { refusal } from "#test/support/api.ts";
import { message, venueInPlay } from "#test/support/rules.ts";
import { pairScreen } from "#test/support/screens.ts";
import { startVenue } from "#test/support/venue.ts";

test("a new venue gets its first rules once, and keeps what is done to them", async () => {
  const { api, restart } = await startVenue();
  const [first, second, ...rest] = await api.all("GET /automation/rules");
  await api.call("DELETE /automation/rules/{id}", { id: first.id });
  await api.call("PATCH /automation/rules/{id}", { id: second.id, body: { isOn: true } });
  await restart();
  expect(await api.all("GET /automation/rules")).toEqual([{ ...second, isOn: true }, ...rest]);
  expect((await api.all("GET /audit", { query: { kind: "rule" } })).map(({ summary }) => summary)).toEqual([
    "Changed rule Shuffle up and deal: on or off",
    "Deleted rule Back to the tables",
  ]);
});

test("the rule in the docs is accepted", async () => {
  const { api } = await startVenue();
  const [, example] = /takes:\s+```json([^`]+)```/.exec(readFileSync("docs/automation.md", "utf8"));
  const body = JSON.parse(example);
  expect(await api.call("POST /automation/rules", { body })).toMatchObject(body);
});

test("what a rule names must exist, and an edit is checked as a whole", async () => {
  const { api, addRule } = await venueInPlay();
  const pathOf = async (call) => (await refusal(call)).errors[0].path;
  for (const [action, path] of [
    [{ type: "change_theme", themeId: "none" }, "themeId"],
    [{ type: "webhook", webhookId: "none" }, "webhookId"],
    [{ type: "run_command", program: "sh" }, "program"],
    [message("Hi", { target: { kind: "groups", groups: ["Attic"] } }), "target.groups"],
  ])
    expect(await pathOf(addRule("level.started", [action]))).toBe(`actions.0.${path}`);
  expect(await pathOf(addRule("level.started", undefined, { tournamentId: "none" }))).toBe("tournamentId");
  const { id } = await addRule("player.busted", [message("{player}")]);
  const edit = api.call("PATCH /automation/rules/{id}", { id, body: { trigger: "level.started" } });
  expect(await pathOf(edit)).toBe("actions.0.text");
});

test("an action whose screen is gone is flagged and fails, and the others go on", async () => {
  const venue = await venueInPlay();
  const { api, id, act, addRule, log } = venue;
  const [gone] = [await pairScreen(venue), await pairScreen(venue, {}, { tournamentId: id })];
  const target = { kind: "screens", screenIds: [gone.id] };
  const rule = await addRule("level.started", [message("One", { target }), message("Two")]);
  await api.call("DELETE /screens/{id}", { id: gone.id });
  await act("clock/next");
  expect((await log())[0].outcomes.map(({ status }) => status)).toEqual(["failed", "done"]);
  const renamed = await api.call("PATCH /automation/rules/{id}", { id: rule.id, body: { name: "Two" } });
  expect(renamed.faults).toEqual(["None of those screens is paired."]);
});

test("a trial uses a tournament's figures, and leaves the rule free to fire", async () => {
  const venue = await venueInPlay();
  const { api, id, entries, act, addRule, log } = venue;
  const screen = await pairScreen(venue, {}, { tournamentId: id });
  const rule = await addRule("bubble.reached", [message("{tournament}: {playersLeft}")]);
  for (const tournamentId of [id, null])
    await api.call("POST /automation/trials", { body: { rule, ruleId: rule.id, tournamentId } });
  await act("registration/close");
  await act("busts", { busts: [{ entryId: entries[0].id }] });
  expect((await log({ ruleId: rule.id })).map(({ isTrial }) => isTrial)).toEqual([true, true, false]);
  const texts = async () => (await screen.brief()).effects.map(({ text }) => text);
  await expect.poll(texts).toEqual(["Tuesday: 4", "Sample tournament: 7", "Tuesday: 3"]);
});
