import { refuse, refuseMissing } from "#domain/refusal.ts";
import type { Network } from "./network.ts";

const refuseHttps = (): never =>
  refuse("venue_is_hosted", "This venue is hosted, so its host looks after HTTPS.");
const noAuthority = (): never => refuseMissing("authority");

/** A hosted venue has one address, which its host gives it. It announces nothing and listens on nothing. */
export function hostedNetwork(url: string): Network {
  return {
    summary: () => ({ name: null, certificate: null, faults: [] }),
    playersUrl: () => url,
    pulse: () => undefined,
    close: () => Promise.resolve(),
    addRoutes(router) {
      router.answer("GET /network", () => ({
        ...{ url, playersUrl: url, otherUrls: [], nameUrl: null, takenName: null },
        ...{ httpsMode: "off" as const, httpsUrls: [], faults: [] },
      }));
      router.answer("GET /https", refuseHttps);
      router.answer("PATCH /https", refuseHttps);
      router.answer("PUT /https/certificate", refuseHttps);
      router.answer("DELETE /https/certificate", refuseHttps);
      router.answer("POST /https/authority/replace", refuseHttps);
      router.answer("GET /https/authority", noAuthority);
      router.download("GET /https/authority/felt.crt", noAuthority);
    },
  };
}
