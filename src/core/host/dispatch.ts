import { timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type { HostedPin } from "#contract/core/hosting.ts";
import { randomPassphrase, randomPin } from "#leaf/features/operators/index.ts";
import type { Asked, FindTenant, Relay, Tenant } from "#leaf/platform/http/front.ts";
import { Problem, problemFor } from "#leaf/platform/http/problem.ts";
import { hearRelay, siteOf } from "#leaf/platform/http/site.ts";
import { readFence } from "#leaf/platform/storage/fence.ts";
import type { Venue } from "#leaf/venue.ts";
import { PEER_HEADER, peerToken, PIN_PATH } from "../platform/hosts.ts";
import { hashOf } from "../platform/secrets.ts";
import type { Directory, Entry } from "./directory.ts";
import type { Heartbeat } from "./heartbeat.ts";
import { folderOf, type Lodger } from "./lodger.ts";
import type { Lodgers } from "./lodgers.ts";
import { isForPerson, noticeOf } from "./notice.ts";
import { hasEnded, isMoving, noSuchVenue } from "./problems.ts";
import { BROWSER_HEADER, sendJson, type Relays } from "./relay.ts";
import type { Scope } from "./settings.ts";

/** How long a request waits for its venue to have an owner. */
const [PATIENCE_MS, LOOK_AGAIN_MS] = [7000, 250];

interface Parts {
  directory: Directory;
  lodgers: Lodgers;
  relays: Relays;
  heartbeat: Heartbeat;
}

async function newPin(venue: Venue): Promise<HostedPin> {
  // Everyone is outside a hosted venue, so a PIN alone would open nothing.
  const secrets = { pin: randomPin(), passphrase: randomPassphrase() };
  await venue.ensureFirstAdmin(secrets.pin);
  return { ...secrets, operator: await venue.resetPin(secrets) };
}

/** Sends each request to the venue that its host name names: in this process, or in its owner's. */
export function createDispatch(scope: Scope, { directory, lodgers, relays, heartbeat }: Parts): FindTenant {
  const { self, secrets, onError } = scope;
  const ownToken = Buffer.from(hashOf(peerToken(secrets, self.id)));

  function isFromPeer(raw: IncomingMessage): boolean {
    const token = raw.headers[PEER_HEADER];
    if (token === undefined) return false;
    // It is meant for the process that had this address before.
    if (!timingSafeEqual(Buffer.from(hashOf(String(token))), ownToken)) throw isMoving();
    const [protocol, address = ""] = String(raw.headers[BROWSER_HEADER]).split(" ");
    hearRelay(raw, address, protocol === "https" ? "https" : "http");
    return true;
  }

  const givingPin = ({ venue }: Lodger): Relay => ({
    upgrade: (_, stream) => stream.destroy(),
    relay: (_, response) =>
      void newPin(venue).then(
        (made) => sendJson(response, 200, made),
        (error: unknown) => {
          onError(error);
          sendJson(response, 500, problemFor(error));
        },
      ),
  });

  function enter(lodger: Lodger, { raw, response }: Asked): Tenant {
    lodger.usedAtMs = performance.now();
    if (raw.method !== "GET") lodger.changedAtMs = lodger.usedAtMs;
    if (response?.destroyed === false) {
      lodger.requests += 1;
      response.once("close", () => (lodger.requests -= 1));
    }
    return lodger.venue.tenant;
  }

  /** The directory may be out of date, as after this process was frozen. The fence never is. */
  async function ownLodger(entry: Entry): Promise<Lodger | null> {
    const open = lodgers.get(entry.venueId);
    if (open?.entry.fence !== entry.fence) return lodgers.open(entry);
    if (readFence(folderOf(scope, entry.venueId)) === entry.fence) return open;
    await lodgers.close(entry.venueId, (lodger) => lodger === open);
    return null;
  }

  async function find(asked: Asked): Promise<Tenant | Relay> {
    const isPeer = isFromPeer(asked.raw);
    const hostName = siteOf(asked.raw).host?.replace(/\.?(:\d+)?$/, "") ?? "";
    const giveUpAtMs = performance.now() + PATIENCE_MS;
    for (let [tries, isFresh] = [0, false]; ; tries += 1) {
      const entry = directory.byName(hostName);
      if (!entry || entry.ending) {
        if (entry?.ending && tries > 0) throw hasEnded(entry.ending);
        // Only PostgreSQL can say that a name is nobody's.
        if (isFresh) throw noSuchVenue();
      } else if (entry.owner === self.id) {
        const lodger = await ownLodger(entry);
        if (lodger) {
          const tenant = enter(lodger, asked);
          return isPeer && asked.raw.url === PIN_PATH && !asked.raw.headers[BROWSER_HEADER]
            ? givingPin(lodger)
            : tenant;
        }
      } else {
        const peer = directory.peer(entry.owner);
        if (peer && !isPeer) return relays.to(peer, entry.venueId, asked);
        // One hop at most, so that no request goes round in a ring.
        if (peer && isFresh) break;
      }
      if (performance.now() >= giveUpAtMs) break;
      if (entry && !entry.ending) heartbeat.hurry();
      if (tries > 0) await sleep(LOOK_AGAIN_MS);
      isFresh = await heartbeat.catchUp(Math.max(0, giveUpAtMs - performance.now()));
    }
    throw isMoving();
  }

  return (asked) =>
    find(asked).catch((error: unknown) => {
      if (error instanceof Problem && isForPerson(asked.raw)) return noticeOf(error);
      throw error;
    });
}
