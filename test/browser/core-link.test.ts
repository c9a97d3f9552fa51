import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { synced } from "../core/support/process.ts";
import { buyIn, logIn, openTournament } from "../support/api.ts";
import { serveFelt, spawnFelt } from "../support/process.ts";
import { button, checkScreen, goTo, setUpVenue, sheet } from "./console.ts";
import { test } from "./core.ts";
import { expect } from "./fixtures.ts";

const card = (page, name) => page.getByRole("region", { name });
const heading = (page, name) => page.getByRole("heading", { name });
const run = async (args, DATA_DIR) => expect((await spawnFelt(args, { DATA_DIR }).exited).stderr).toBe("");

/** As a newer Felt would write it. */
function addUnknownEvent(dataDir) {
  const db = new Sqlite(join(dataDir, "felt.db"));
  db.exec(`
    INSERT INTO journal (epoch, event_id, stream, type, schema_version, command_id, at_ms, payload)
    SELECT epoch, 'of-a-later-felt', 'venue:none', 'changed', 99, 'none', at_ms, '{}' FROM journal
    ORDER BY position DESC LIMIT 1`);
  db.close();
}

test("a director joins Core, takes over from another box, redoes what was lost, and leaves", async ({
  felt,
  core,
  open,
}) => {
  test.setTimeout(300_000);
  const slowly = expect.configure({ timeout: 60_000 });
  const { api } = felt;
  await setUpVenue(api);
  const { id: night } = await openTournament(api, { players: ["Ann Berg", "Bo Lund"], start: true });
  const regular = await api.call("POST /players", { body: { name: "Søren Groß" } });
  const { id, enrolment } = await core.admin.call("POST /admin/venues", { body: { name: "Copper Kettle" } });
  const page = await open("laptop", "/", { token: api.token });
  await page.evaluate(() => localStorage.setItem("felt.theme", '"latte"'));
  await page.reload();
  const phone = await open("phone", "/core", { token: api.token });
  async function checkBoth(name, headline) {
    for (const [size, each] of Object.entries({ laptop: page, phone })) {
      await slowly(heading(each, headline)).toBeVisible();
      await checkScreen(each, `core-link-${name}-${size}`);
    }
  }
  const codeField = page.getByLabel("Code from Core's admin");

  await goTo(page, "Core");
  await codeField.fill(enrolment.code.slice(0, -20));
  await button(page, "Join").click();
  await expect(page.getByText("Part of this code is missing")).toBeVisible();
  await checkBoth("alone", "This venue stands alone");
  await codeField.fill(`Here it is:\n> "${enrolment.code.replace(/.{60}/g, "$&\n> ")}"\nRegards`);
  await button(page, "Join").click();
  await checkBoth("in-step", "In step with Core");
  await expect(page.getByRole("link", { name: /^Open Core at/ })).toHaveAttribute("href", core.url);

  const { keys } = await synced(api);
  await button(page, "Rotate keys").click();
  await slowly(card(page, "Keys")).not.toContainText(keys.ending);
  await synced(api);

  const folder = mkdtempSync(join(tmpdir(), "felt-browser-"));
  const [backup, DATA_DIR] = [join(folder, "backup"), join(folder, "data")];
  await run(["backup", backup], felt.dataDir);
  await run(["restore", backup], DATA_DIR);
  const other = await serveFelt({ DATA_DIR });
  try {
    const desk = await logIn(other.url);
    const sale = { playerId: regular.id, tender: "card" };
    await desk.call("POST /tournaments/{id}/entries", { id: night, body: sale });
    await buyIn(desk, night, "A newcomer");
    await synced(desk);
  } finally {
    await other.kill();
    rmSync(folder, { recursive: true });
  }
  await checkBoth("fenced", "Another box has taken over");
  await slowly(page.getByRole("link", { name: "Health Fault" })).toBeVisible();

  await button(page, "Take over").click();
  await button(sheet(page), "Take over").click();
  const lost = page.getByRole("list", { name: "Changes left behind" }).getByRole("listitem");
  await slowly(lost).toHaveText([
    /Søren Groß bought in for €.*\(card\).*Tuesday · Admin/s,
    /New player 1 bought in/,
  ]);
  addUnknownEvent(felt.dataDir);
  await slowly(card(page, "Waiting")).toContainText("1 change set aside");
  await checkBoth("left-behind", "Left behind by a restore");
  await page.getByRole("radio", { name: "Everything" }).check();
  await slowly(lost.filter({ hasText: "Added New player 1" })).toBeVisible();
  await button(page, "I have dealt with these").click();
  await expect(lost).toHaveCount(0);

  await core.admin.call("POST /admin/venues/{id}/keys/revoke", { id });
  await checkBoth("revoked", "Core no longer takes this venue's keys");
  await codeField.fill((await core.admin.call("POST /admin/venues/{id}/code", { id })).code);
  await button(page, "Join again").click();
  await slowly(heading(page, "In step with Core")).toBeVisible();

  await core.kill();
  await buyIn(api, night, "While Core is away");
  await checkBoth("away", /^Out of touch, and \d changes behind/);
  await button(phone, "Leave Core").click();
  await expect(sheet(phone)).toContainText(/Core still lacks \d changes/);
  await button(sheet(phone), "Leave").click();
  await slowly(heading(page, "This venue stands alone")).toBeVisible();
});
