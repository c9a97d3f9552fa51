import { expect, test } from "vitest";
import { synced } from "./support/core.ts";
import { backUp, backUpCore, ownLeague, ownTemplate, setPrice, startChain } from "./support/sharing.ts";

const pricesAt = async ({ api }) =>
  (await api.all("GET /tournament-templates"))
    .filter(({ isBuiltin }) => !isBuiltin)
    .map(({ name, buyInAmount }) => [name, buyInAmount]);

test("sharing heals after a restore of the venue that gets it, and of the one that owns it", async () => {
  const { core, home, branch, share, arrived, stop, received } = await startChain();
  const [template, league] = [await ownTemplate(home.api, "Deepstack"), await ownLeague(home.api, "Winter")];
  const id = await share("template", template);
  await share("league", league);
  const [restoreHome, restoreBranch] = await Promise.all([backUp(home), backUp(branch)]);

  await setPrice(home.api, template, 6000);
  await stop(league.id);
  await share("template", await ownTemplate(home.api, "Turbo night"));
  await arrived(template.id);
  const latest = await pricesAt(branch);
  expect(latest).toEqual([
    ["Deepstack", 6000],
    ["Turbo night", 5000],
  ]);

  await restoreBranch();
  await expect.poll(received).toMatchObject([{ id, name: "Deepstack" }, { name: "Turbo night" }]);
  expect(await pricesAt(branch)).toEqual(latest);

  // The owner's word counts, also when it goes back. What it no longer has is the branch's own.
  await restoreHome();
  await expect.poll(received).toMatchObject([{ id }]);
  await expect
    .poll(() => pricesAt(branch))
    .toEqual([
      ["Deepstack", 5000],
      ["Turbo night", 5000],
    ]);

  // A backup from before the branch left must not lock anything again.
  await branch.api.call("POST /core/leave");
  await restoreBranch();
  await expect.poll(received).toEqual([]);
  await branch.api.call("DELETE /tournament-templates/{id}", { id });
  expect(core.errors).toEqual([]);
});

test("after a restore of Core's database, each venue comes to hold what Core then means it to", async () => {
  const { core, home, branch, share, arrived, stop, received } = await startChain();
  const [template, league] = [await ownTemplate(home.api, "Deepstack"), await ownLeague(home.api, "Winter")];
  const later = await ownTemplate(home.api, "Turbo night");
  const [id, leagueId] = [await share("template", template), await share("league", league)];
  const restore = await backUpCore(core);

  await setPrice(home.api, template, 6000);
  await stop(league.id);
  await share("template", later);
  await arrived(template.id);
  await synced(branch.api);
  await restore();
  // As after any outage that they notice.
  await Promise.all([home.restart(), branch.restart()]);

  await expect.poll(received).toMatchObject([{ id }, { id: leagueId }]);
  await arrived(template.id);
  expect(await pricesAt(branch)).toEqual([
    ["Deepstack", 6000],
    ["Turbo night", 5000],
  ]);
});
