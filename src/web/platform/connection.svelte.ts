import { fromStore } from "svelte/store";
import { ApiError, createClient, type Client } from "#client/http.ts";
import { connectLive, type Live } from "#client/live.ts";
import type { LogInView, OperatorView } from "#contract/operators.ts";
import type { Return } from "#contract/sign-on.ts";
import { mayActAs, type Role } from "#domain/roles.ts";
import { keepSame } from "./keep-same.ts";
import { onlyChanges } from "./only-changes.ts";
import { reloadAll } from "./resource.svelte.ts";
import { stored } from "./stored.svelte.ts";
import { venue } from "./venue.svelte.ts";
import { watched } from "./waiting.svelte.ts";

const token = stored<string | null>("token", null);
const deviceKey = stored<string | undefined>("deviceKey", undefined);
let operator = $state.raw<OperatorView>();
let hasNewBuild = $state(false);
let wasRestored = $state(false);

function dropToken(): void {
  if (token.current === null) return;
  token.current = null;
  live.reconnect();
}

function heeding<Reply>(call: Promise<Reply>): Promise<Reply> {
  const sentWith = token.current;
  return call.catch((error: unknown) => {
    const code = error instanceof ApiError ? error.problem.code : "";
    // A late refusal of the last token must not end the log-in that has replaced it.
    if (code === "invalid_token" && token.current === sentWith) dropToken();
    // The role has changed, and with it what the screens should offer.
    if (code === "forbidden") void session.refresh();
    throw error;
  });
}

const client = watched(createClient({ token: () => token.current }));

export const api: Client = {
  call: (key, ...args) => heeding(client.call(key, ...args)),
  download: (key, ...args) => heeding(client.download(key, ...args)),
  all: (key, ...args) => heeding(client.all(key, ...args)),
};

const socket = connectLive({
  baseUrl: location.origin,
  token: () => token.current,
  onNewBuild: () => (hasNewBuild = true),
  onRestored: () => (wasRestored = true),
  onRefused(code) {
    if (code === "invalid_token" || (code === "token_required" && token.current !== null))
      void session.refresh();
  },
});

export const live: Live = { ...socket, view: (topic, params) => onlyChanges(socket.view(topic, params)) };

const link = fromStore(live.link);

live.view("venue").subscribe((view) => view && (venue.current = view));

let wasOffline = false;
live.link.subscribe(({ state }) => {
  if (state === "online" && wasOffline) reloadAll();
  wasOffline = state === "offline";
});

export const connection = {
  get link() {
    return link.current;
  },
  get hasNewBuild() {
    return hasNewBuild;
  },
  get wasRestored() {
    return wasRestored;
  },
};

function enter(reply: LogInView): OperatorView {
  deviceKey.current = reply.deviceKey;
  token.current = reply.token;
  live.reconnect();
  if (operator) reloadAll();
  return (operator = reply.operator);
}

export const session = {
  get isLoggedIn() {
    return token.current !== null;
  },
  /** Undefined until the venue has said who the token belongs to. It outlasts a log-in that ends by itself, as their screen does. */
  get operator() {
    return operator;
  },
  async refresh(): Promise<void> {
    const askedWith = token.current;
    const me = await api.call("GET /auth/me").catch(() => operator);
    if (token.current === askedWith) operator = keepSame(operator, me);
  },
  logIn: (body: { operator: string; pin: string; passphrase?: string }): Promise<OperatorView> =>
    api.call("POST /auth/login", { body: { ...body, deviceKey: deviceKey.current } }).then(enter),
  async finishSignOn(back: Return): Promise<void> {
    const body = { ...back, deviceKey: deviceKey.current };
    // The provider's code works once, so a second try could only fail.
    enter(await api.call("POST /auth/sign-on/finish", { body, isSlow: true }));
  },
  async logOut(): Promise<void> {
    await api.call("POST /auth/logout").catch(() => undefined);
    dropToken();
    operator = undefined;
  },
};

/** Whether to offer what takes this role. The server has the last word. */
export function can(role: Role): boolean {
  return operator !== undefined && mayActAs(operator.role, role);
}
