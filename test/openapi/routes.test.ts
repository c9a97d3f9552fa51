// All that is tried here follows from the OpenAPI document that the venue serves, so a new route is tried by itself.
import { setImmediate, setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { verifyVenue } from "#leaf/features/backups/index.ts";
import { operationsIn } from "#test/support/openapi.ts";
import { BYTES, requestsFor } from "./requests.ts";
import { readSchemas } from "./variants.ts";
import { busyVenue } from "./venue.ts";

/** If they took an odd address or folder they would go and use it, so they get only what they must refuse. */
const REACHES_OUT =
  /^(?!GET)\w+ \/(backup-places|backups$|restores|core|mesh|generat|printers|webhook|sign-on|auth\/sign-on|https|network|automation\/trials)/;
/** What leaves less for the others to work on goes after them, and what ends a log-in goes last. */
const LATE = [
  /^DELETE|\/(undo|archive|skip|merges|close|remove|refund|deal)$/,
  /\/(cancel|finish|erasure)$|^DELETE \/\w+\/\{id\}$/,
  /\/me\/session$/,
  /\/claim\/reset$/,
  /\/logout$/,
];
const turnOf = ({ route }) =>
  route.startsWith("GET") ? -2 : LATE.findLastIndex((pattern) => pattern.test(route));

/** The venue has none of these just now, so their routes are tried with an id that is unknown. */
const LACKED = [
  ...["/generations", "/automation/speech", "/restores", "/tournaments/{id}/balance", "/printers"],
  ...["/backups", "/backup-places", "/sharing/offers", "/play/me/reservations", "/mesh/displays"],
];

function faultIn(reply, { refusal }, wasWritten) {
  const status = reply.statusCode;
  if (status < 400) return refusal && `was accepted`;
  const { code, detail, errors = [] } = reply.json();
  const got = `got ${status} ${code}: ${detail?.slice(0, 200)}`;
  if (status >= 500 || !detail || !/^application\/problem\+json/.test(reply.headers["content-type"]))
    return got;
  // A wrong PIN is counted.
  if (wasWritten && code !== "wrong_pin") return `wrote to the database, and ${got}`;
  if (status === 401 && reply.headers["www-authenticate"] !== "Bearer") return `named no scheme, and ${got}`;
  // It would never have reached its handler.
  if (!refusal) return /^(forbidden|invalid_token|too_many_requests)$/.test(code) && got;
  // A list that is too long may well be too large.
  if (refusal.field !== undefined && code === "body_too_large") return false;
  const isNamed = ({ path }) => path.startsWith(refusal.field) || refusal.field.startsWith(path);
  const isRight = status === refusal.status && code === refusal.code;
  return !(isRight && (refusal.field === undefined || errors.some(isNamed))) && got;
}

test(
  "every route refuses strangers, lower roles and malformed input, fails on nothing, and changes nothing when it refuses",
  { timeout: 600_000 },
  async () => {
    const { dataDir, tokens, database, ask, known, partsOf } = await busyVenue();
    const document = (await ask("/openapi.json", { method: "GET" })).json();
    const schemas = readSchemas(document, known);
    const [requests, unreal] = [[], new Set()];
    for (const operation of operationsIn(document).sort((one, other) => turnOf(one) - turnOf(other))) {
      const parts = await partsOf(operation.path);
      for (const [name, value] of Object.entries(parts))
        if (!value) unreal.add(operation.path.split(`/{${name}}`)[0]);
      requests.push(
        ...requestsFor(operation, parts, tokens, schemas).map((each) => ({
          ...each,
          route: operation.route,
        })),
      );
    }

    const faults = [];
    async function tryAll(name, all) {
      const tried = [];
      database.wasWritten();
      for (const request of all) {
        // A large upload is written as it arrives, and taken out again just after it is refused.
        const rows = request.type === BYTES && database.digest();
        const startMs = performance.now();
        const reply = await ask(request.address, request);
        tried.push({ ...request, ms: performance.now() - startMs, status: reply.statusCode });
        for (
          let waits = 0;
          rows && reply.statusCode >= 400 && waits < 100 && rows !== database.digest();
          waits++
        )
          await setTimeout(20);
        const fault = faultIn(reply, request, database.wasWritten() && (!rows || rows !== database.digest()));
        if (fault) faults.push(`${request.route}, ${request.what}: ${fault}`);
        // Rules fire just after a command.
        if (reply.statusCode < 400) await setImmediate().then(database.wasWritten);
      }
      const refused = tried.filter(({ status }) => status >= 400).sort((one, other) => one.ms - other.ms);
      const at = (share) => refused.at(Math.floor((refused.length - 1) * share));
      const routesOf = (some) => new Set(some.map(({ route }) => route)).size;
      const accepted = tried.filter(({ status }) => status < 400);
      console.log(
        `${name}: ${tried.length} requests to ${routesOf(tried)} routes, of which ${routesOf(accepted)} accepted some. ` +
          `A refusal took ${at(0.5).ms.toFixed(1)} ms at the median, ${at(0.99).ms.toFixed(0)} ms at p99, ` +
          `and ${at(1).ms.toFixed(0)} ms for ${at(1).route}, ${at(1).what}.`,
      );
    }

    const before = database.digest();
    await tryAll(
      "Wrong",
      requests.filter(({ refusal }) => refusal),
    );
    expect.soft(database.digest(), "the whole database").toBe(before);

    const odd = requests.filter(({ refusal, route }) => !refusal && !REACHES_OUT.test(route));
    const early = odd.filter((request) => turnOf(request) < 0);
    // What was accepted must also be fit to read.
    const reads = early.filter(({ method, what }) => method === "GET" && what === "plain");
    await tryAll("Odd", [...early, ...reads, ...odd.filter((request) => turnOf(request) >= 0)]);

    expect(faults).toEqual([]);
    expect(verifyVenue(dataDir).doubts).toEqual([]);
    expect(
      [...unreal].filter((list) => !LACKED.includes(list)),
      "give these a row in test/frozen/story",
    ).toEqual([]);
  },
);
