import { untrack } from "svelte";
import { ApiError, createClient } from "#client/http.ts";
import type { Sent } from "#contract/index.ts";
import type { OwnProfile } from "#contract/portal.ts";
import { api, watch } from "#web/features/play/index.ts";
import { stored } from "#web/platform/stored.svelte.ts";

const RETRY_MS = 5000;

const token = stored<string | null>("play.token", null);
let profile = $state.raw<OwnProfile>();
let wasSignedOut = $state(false);
let failures = $state(0);
/** Answers can overtake each other, and one may come after signing out. */
let latestAsked = 0;

/** For the player's own routes. */
export const ownApi = createClient({ token: () => token.current });

const nudgeKey = $derived(profile?.nudge.key);
const nudges = $derived(nudgeKey === undefined ? undefined : watch("play/nudges/{key}", { key: nudgeKey }));

function setToken(next: string | null): void {
  latestAsked++;
  [token.current, profile, wasSignedOut] = [next, undefined, false];
}

async function load(): Promise<void> {
  const turn = ++latestAsked;
  try {
    const loaded = await ownApi.call("GET /play/me");
    if (turn === latestAsked) profile = loaded;
  } catch (error) {
    if (turn !== latestAsked) return;
    if (error instanceof ApiError && error.problem.status === 401) {
      setToken(null);
      wasSignedOut = true;
    } else setTimeout(() => failures++, RETRY_MS);
  }
}

/** Fetches the profile at first, and then only when this phone is nudged. Call it once, from the layout. */
export function keepMeFresh(): void {
  $effect(() => {
    void failures;
    const heard = nudges?.current;
    if (token.current === null) return;
    untrack(() => {
      if (!profile || (heard && heard.revision !== profile.nudge.revision)) void load();
    });
  });
}

/** The player who has claimed their profile on this phone. */
export const me = {
  get isSignedIn() {
    return token.current !== null;
  },
  /** By the desk, and not by their own wish. */
  get wasSignedOut() {
    return wasSignedOut;
  },
  get profile() {
    return profile;
  },
  reload: load,
  async claim(body: Sent<"POST /play/claim", "body">): Promise<void> {
    setToken((await api.call("POST /play/claim", { body })).token);
  },
  /** Read the result from the reply: a nudge may overtake this load, and `profile` then follows later. */
  async chooseName(body: Sent<"PUT /play/me/name", "body">): Promise<OwnProfile> {
    const chosen = await ownApi.call("PUT /play/me/name", { body });
    await load();
    return chosen;
  },
  async reserve(eventId: string): Promise<void> {
    await ownApi.call("POST /play/me/reservations", { body: { eventId } });
    await load();
  },
  async cancel(id: string): Promise<void> {
    await ownApi.call("DELETE /play/me/reservations/{id}", { id });
    await load();
  },
  /** The phone forgets at once, even where the venue cannot be told. */
  signOut(): void {
    const leaving = token.current;
    setToken(null);
    createClient({ token: () => leaving })
      .call("DELETE /play/me/session")
      .catch(() => undefined);
  },
};
