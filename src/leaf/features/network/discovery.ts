import { Resolver } from "node:dns/promises";
import { Worker } from "node:worker_threads";
import type { Link } from "#leaf/platform/lan.ts";

const MAX_NAMES = 20;
const RETRY_MS = 15_000;
const GOODBYE_MS = 1000;

export interface Offer {
  links: Link[];
  port: number;
  venue: { id: string; name: string };
}

export interface Announcement extends Offer {
  /** Without `.local`. */
  host: string;
}

export type Heard = "announced" | "taken" | "no-socket";

export interface Discovery {
  /** Such as `felt.local`; null while it answers to none. */
  name: () => string | null;
  fault: () => string | null;
  /** Announces afresh if the offer has changed, or the last try failed a while ago. */
  follow: (offer: Offer) => void;
  close: () => Promise<void>;
}

/** Answers for a host until another device proves to have it, or until stopped. */
function hold(file: URL, workerData: Announcement, stop: AbortSignal, onHeld: () => void): Promise<void> {
  return new Promise((resolve, reject) => {
    const worker = new Worker(file, {
      workerData,
      stdout: true,
      stderr: true,
      resourceLimits: { maxYoungGenerationSizeMb: 1 },
    });
    for (const stream of [worker.stdout, worker.stderr]) stream.resume();
    let failure: Error | null = new Error("its announcer stopped");
    let isTaken = false;
    function sayGoodbye(): void {
      worker.postMessage("stop");
      setTimeout(() => void worker.terminate(), GOODBYE_MS).unref();
    }
    stop.addEventListener("abort", sayGoodbye);
    worker.on("message", (heard: Heard) => {
      if (heard === "announced") {
        if (!isTaken) onHeld();
        return;
      }
      isTaken = true;
      failure = heard === "taken" ? null : new Error("it could not open UDP port 5353");
      sayGoodbye();
    });
    worker.on("error", (error) => (failure = error));
    worker.on("exit", () => {
      stop.removeEventListener("abort", sayGoodbye);
      if (failure && !stop.aborted) reject(failure);
      else resolve();
    });
  });
}

/** A computer that is itself called felt already answers to that name, through Avahi or Bonjour. */
async function isThisComputer(name: string, links: Link[]): Promise<boolean> {
  const own = links.map(({ address }) => address);
  const resolver = new Resolver({ timeout: 500, tries: 1 });
  resolver.setServers(own.slice(0, 1).map((address) => `${address}:5353`));
  const found = await resolver.resolve4(name).catch(() => []);
  return found.some((address) => own.includes(address));
}

/** Multicast DNS. `file` is the built announcer. */
export function createDiscovery(wanted: string, file: URL, nowMs: () => number): Discovery {
  let name: string | null = null;
  let fault: string | null = null;
  let [followed, retryAtMs] = ["", Infinity];
  let turn = new AbortController();
  let running = Promise.resolve();

  async function announce(offer: Offer, stop: AbortSignal): Promise<void> {
    const isStopped = (): boolean => stop.aborted;
    for (let count = 1; count <= MAX_NAMES; count++) {
      const host = count === 1 ? wanted : `${wanted}-${count}`;
      const onHeld = (): unknown => ([name, fault] = [`${host}.local`, null]);
      if (!isStopped()) await hold(file, { ...offer, host }, stop, onHeld);
      // The name leads here already, so the services only need some host of their own.
      if (!isStopped() && (await isThisComputer(`${host}.local`, offer.links)) && !isStopped())
        await hold(file, { ...offer, host: `${host}-${offer.venue.id.slice(0, 8)}` }, stop, onHeld);
      if (isStopped()) return;
      name = null;
    }
    throw new Error(`that name and the next ${MAX_NAMES - 1} are taken`);
  }

  return {
    name: () => name,
    fault: () => fault,
    follow(offer) {
      const key = JSON.stringify(offer);
      if (key === followed && nowMs() < retryAtMs) return;
      [followed, retryAtMs] = [key, Infinity];
      turn.abort();
      const { signal } = (turn = new AbortController());
      running = running
        .then(async () => {
          if (offer.links.length > 0) await announce(offer, signal);
          else [name, fault] = [null, null];
        })
        .catch((error: unknown) => {
          const cause = (error as Error).message.replace(/\.?(\n.*)?$/s, "");
          [name, retryAtMs] = [null, nowMs() + RETRY_MS];
          fault = `Felt cannot announce ${wanted}.local: ${cause}. Its address by number still works.`;
        });
    },
    close() {
      turn.abort();
      return running;
    },
  };
}
