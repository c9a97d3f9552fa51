import { expect, test } from "vitest";
import { refusal } from "../support/api.ts";
import { fakeMachine } from "../support/machine.ts";
import { startVenue } from "../support/venue.ts";
import { startCore, synced } from "./support/core.ts";
import {
  backupOf,
  expectWholeJournal,
  lineTo,
  linkOf,
  newCode,
  restore,
  syncCheckOf,
} from "./support/link.ts";

const enrol = ({ api }, code) => api.call("POST /core/enrol", { body: { code } });
const addPlayer = ({ api }, name) => api.call("POST /players", { body: { name } });
const anotherBox = (seed) => startVenue({ machine: fakeMachine({ seed }) });

async function invite(core, name) {
  const { id, enrolment } = await core.admin.call("POST /admin/venues", { body: { name } });
  return { id, code: enrolment.code };
}

const standingKeys = async (core, id) =>
  (await core.admin.all("GET /admin/venues/{id}/keys", { id }))
    .filter(({ revokedAt }) => revokedAt === null)
    .map(({ ending }) => ending);

const linkTrail = async ({ api }) =>
  (await api.all("GET /audit", { query: { kind: "link" } }))
    .map(({ summary, operatorName }) => `${operatorName ?? "Felt"}: ${summary.replace(/:\d+$/, "")}`)
    .reverse();

test("a code works once, for a week, for one venue's data, and again if its answer was lost", async () => {
  const core = await startCore();
  const line = lineTo(core);
  const [leaf, other] = [await anotherBox(1), await anotherBox(2)];
  const { id, code: first } = await invite(core, "The Anchor");

  await core.sql("UPDATE enrolment_codes SET expires_at = now()");
  expect(await refusal(enrol(leaf, first))).toMatchObject({ status: 409, code: "invalid_code" });
  const [replaced, code] = [await newCode(core, id), await newCode(core, id)];
  expect((await refusal(enrol(leaf, replaced))).code).toBe("invalid_code");
  expect((await refusal(enrol(leaf, code.slice(0, -9)))).errors).toMatchObject([{ path: "code" }]);

  line.loseAnswerTo = "/enrol";
  expect((await refusal(enrol(leaf, code))).code).toBe("core_unreachable");
  expect(await linkOf(leaf)).toBe(null);
  expect((await refusal(enrol(other, code))).code).toBe("invalid_code");

  // Twice at once, as from an impatient thumb.
  const mailed = `> Here it is:\r\n> "${code.replace(/.{70}/g, "$&\r\n> ")}"\r\n> Regards`;
  await Promise.all([enrol(leaf, mailed), enrol(leaf, mailed)]);
  const { keys, ...link } = await synced(leaf.api);
  expect(link).toMatchObject({ venueId: id, name: "The Anchor", url: core.url });
  expect(await standingKeys(core, id)).toEqual([keys.ending]);
  expect(await linkTrail(leaf)).toEqual(["Admin: Joined the Core at 127.0.0.1"]);
  expect((await refusal(enrol(leaf, code))).code).toBe("invalid_code");

  const again = await newCode(core, id);
  expect(await refusal(enrol(other, again))).toMatchObject({ code: "another_venue" });
  // That did not use the code up, nor end the keys of the venue that it is for.
  await enrol(leaf, again);
  await synced(leaf.api);
  await expectWholeJournal(core, leaf, id);

  const [{ private_key, api_key, certificate }] = leaf.sql("SELECT * FROM core_link");
  const shown = [
    await (await leaf.api.download("GET /health/support-bundle")).text(),
    JSON.stringify([await leaf.api.all("GET /audit"), await linkOf(leaf)]),
  ].join();
  for (const secret of [api_key, private_key.split("\n")[1], certificate.split("\n")[1]])
    expect(shown).not.toContain(secret);
  expect(core.errors).toEqual([]);
});

test("a Core that did not make the code is told nothing, and a venue belongs to one Core", async () => {
  const [core, stranger] = await Promise.all([startCore(), startCore()]);
  const line = lineTo(stranger);
  const leaf = await startVenue();
  const { code } = await invite(core, "The Anchor");
  const [, ...rest] = JSON.parse(Buffer.from(code.slice("felt1.".length), "base64url"));
  const at = (url) => `felt1.${Buffer.from(JSON.stringify([url, ...rest])).toString("base64url")}`;

  expect((await refusal(enrol(leaf, at(stranger.urls.link)))).code).toBe("core_unknown");
  expect((await refusal(enrol(leaf, at(stranger.url.replace("http", "https"))))).code).toBe(
    "core_unreachable",
  );
  await enrol(leaf, code);
  expect((await refusal(enrol(leaf, (await invite(stranger, "Elsewhere")).code))).code).toBe(
    "already_joined",
  );
  expect(line.calls).toEqual([]);
});

test("keys are rotated from either side while the desk works, also when the answer is lost", async () => {
  const core = await startCore();
  const line = lineTo(core);
  const leaf = await core.addVenue("The Anchor");
  const endings = [(await linkOf(leaf)).keys.ending];
  async function whileBusy(rotate) {
    const before = leaf.sql("SELECT api_key FROM core_link");
    await Promise.all([addPlayer(leaf, "Ann"), rotate(), addPlayer(leaf, "Bo")]);
    await expect.poll(() => leaf.sql("SELECT api_key FROM core_link")).not.toEqual(before);
    await addPlayer(leaf, "Cy");
    endings.push((await synced(leaf.api)).keys.ending);
    expect(await standingKeys(core, leaf.id)).toEqual(endings.slice(-1));
  }
  const byVenue = () => leaf.api.call("POST /core/keys/rotate");
  const byCore = () => core.admin.call("POST /admin/venues/{id}/keys/rotate", { id: leaf.id });

  await whileBusy(byVenue);
  await whileBusy(byCore);

  line.loseAnswerTo = "/rotate";
  expect((await refusal(byVenue())).code).toBe("core_unreachable");
  await addPlayer(leaf, "Di");
  expect((await synced(leaf.api)).keys.ending).toBe(endings.at(-1));
  line.loseAnswerTo = "/rotate";
  await whileBusy(byCore);
  expect(line.loseAnswerTo).toBe(null);
  expect((await linkTrail(leaf)).slice(1)).toEqual(
    ["Admin", "Felt", "Felt"].map((who) => `${who}: Changed this venue's keys to Core`),
  );

  await whileBusy(() => Promise.allSettled([byVenue(), byVenue(), byVenue()]));
  await expectWholeJournal(core, leaf);
  expect(await core.sql("SELECT count(*) FROM records WHERE kind = 'player'")).toEqual([{ count: 13 }]);
  expect(core.errors).toEqual([]);
});

test("a revoked venue plays on, is marked as a fault, and catches up with a new code", async () => {
  const core = await startCore();
  const leaf = await core.addVenue("The Anchor");
  expect(await syncCheckOf(leaf)).toMatchObject({ state: "ok", headline: "In step with Core" });

  await core.admin.call("POST /admin/venues/{id}/keys/revoke", { id: leaf.id });
  await expect.poll(async () => (await linkOf(leaf)).state).toBe("revoked");
  await addPlayer(leaf, "Ann");
  expect(await linkOf(leaf)).toMatchObject({ behind: { events: 1 } });
  expect((await syncCheckOf(leaf)).state).toBe("fault");
  expect((await refusal(leaf.api.call("POST /core/keys/rotate"))).code).toBe("keys_ended");

  await enrol(leaf, await newCode(core, leaf.id));
  await synced(leaf.api);
  await expectWholeJournal(core, leaf);
});

test("today's keys outlive a restore, and so does having left; a venue may join again", async () => {
  const core = await startCore();
  const line = lineTo(core);
  const leaf = await core.addVenue("The Anchor");
  const backup = await backupOf(leaf);
  await leaf.api.call("POST /core/keys/rotate");
  const { keys } = await synced(leaf.api);
  await restore(leaf, backup);
  expect((await synced(leaf.api)).keys).toEqual(keys);

  let letGo = 0;
  leaf.link().onLeave(() => (letGo += 1));
  await leaf.api.call("POST /core/leave");
  expect([letGo, await linkOf(leaf), await standingKeys(core, leaf.id)]).toEqual([1, null, []]);
  expect((await linkTrail(leaf)).at(-1)).toBe("Admin: Left the Core at 127.0.0.1");
  expect((await syncCheckOf(leaf)).state).toBe("off");
  expect((await refusal(leaf.api.call("POST /core/leave"))).code).toBe("no_core");

  line.calls.length = 0;
  await restore(leaf, backup);
  leaf.pass(1000);
  expect([await linkOf(leaf), leaf.sql("SELECT * FROM core_cursors"), line.calls]).toEqual([null, [], []]);

  const { id } = await addPlayer(leaf, "Ann");
  await enrol(leaf, await newCode(core, leaf.id));
  await synced(leaf.api);
  expect(await core.sql("SELECT id FROM records WHERE kind = 'player'")).toEqual([{ id }]);

  // With Core out of reach, its admin is left to end the keys.
  line.isDown = true;
  await leaf.api.call("POST /core/leave");
  expect([await linkOf(leaf), (await standingKeys(core, leaf.id)).length]).toEqual([null, 1]);
  expect(core.errors).toEqual([]);
});
