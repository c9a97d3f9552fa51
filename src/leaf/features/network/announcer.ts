// A thread of its own: the library reads what any device sends, and on some faults it throws or exits.
import { parentPort, workerData } from "node:worker_threads";
import { getResponder, type CiaoService } from "@homebridge/ciao";
import type { Announcement, Heard } from "./discovery.ts";

const MAX_LABEL_BYTES = 63;
const MAX_TEXT_BYTES = 250;

const { host, links, port, venue } = workerData as Announcement;

const tell = (heard: Heard): void => parentPort?.postMessage(heard);

function cut(text: string, bytes: number): string {
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(bytes)).read);
}

// The library only logs a socket that it could not open, and then announces to nobody.
console.log = (text: unknown) => {
  if (String(text).includes("bind")) tell("no-socket");
};

const responder = getResponder({ interface: [...new Set(links.map(({ name }) => name))], disableIpv6: true });
// It would take our first service's host name for a rival of the second's.
Object.assign(responder, { getAnnouncedServices: () => [] });

let leaving: Promise<void> | undefined;

/** Takes back whatever it has announced. */
function leave(): void {
  leaving ??= responder.shutdown().finally(() => process.exit());
}

function serviceOf(type: string, txt: Record<string, string>): CiaoService {
  // The host makes it unique, and the library would read a dot as the end of it.
  const suffix = ` on ${host}`;
  const name = cut(venue.name.replaceAll(".", " "), MAX_LABEL_BYTES - suffix.length) + suffix;
  const restrictedAddresses = links.map(({ address }) => address);
  const options = { name, type, txt, port, hostname: host, restrictedAddresses, disabledIpv6: true };
  const service = responder.createService(options);
  return service.on("hostname-change", () => {
    // The library is about to announce a name of its own making, which devices would keep for over an hour.
    void service.destroy();
    tell("taken");
    leave();
  });
}

parentPort?.once("message", leave);

const services: [string, Record<string, string>][] = [
  ["felt", { id: venue.id, name: cut(venue.name, MAX_TEXT_BYTES) }],
  ["http", { path: "/" }],
];
for (const [type, txt] of services) {
  await serviceOf(type, txt).advertise();
  if (leaving) break;
  tell("announced");
}
