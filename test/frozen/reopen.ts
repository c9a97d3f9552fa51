import { Socket } from "node:net";
import { expect, onTestFinished, vi } from "vitest";
import { createClient } from "#client/http.ts";
import { CallFailure, createOutbound } from "#leaf/platform/outbound/index.ts";
import { createVenue } from "#leaf/venue.ts";
import { fakeMachine } from "../support/machine.ts";

export const workerFile = new URL("../../dist/cli/worker.js", import.meta.url);

/** The machine that wrote a folder, at the moment when it stopped. */
export function machineAt({ now, bootId, monotonicMs }) {
  const machine = fakeMachine({ now });
  const aheadMs = monotonicMs - machine.monotonicMs();
  machine.pass(aheadMs);
  machine.stepWallClock(-aheadMs);
  return Object.assign(machine, { bootId });
}

/** The folder's webhooks and printers name ports that were the story's own once, and may be anyone's now. */
function forbidConnections() {
  const connect = vi.spyOn(Socket.prototype, "connect").mockImplementation(function () {
    return this.destroy(new Error("A frozen venue may call nobody"));
  });
  onTestFinished(() => {
    const calls = connect.mock.calls.length;
    connect.mockRestore();
    expect(calls, "connections that the frozen venue tried to make").toBe(0);
  });
}

/** A place for backups cannot be switched off, so its link is down instead. None is made meanwhile. */
const backups = {
  outbound: { ...createOutbound(), call: () => Promise.reject(new CallFailure("The link is down.")) },
  waitMs: 3_600_000,
};

/** Today's Felt on a data folder. It neither listens nor calls out. */
export async function reopen(dataDir, machine) {
  forbidConnections();
  const release = { version: "0.0.0", build: "later" };
  const venue = await createVenue({ dataDir, machine, workerFile, release, backups, isCutOffFromCore: true });
  let closed;
  const close = () => (closed ??= venue.close());
  onTestFinished(close);
  venue.pulse();

  const inject = (url, options) => venue.app.inject({ url, ...options });
  async function send(url, { method, headers, body }) {
    const reply = await inject(url, { method, headers, body: body ?? undefined });
    return new Response(reply.rawPayload, { status: reply.statusCode });
  }
  return {
    close,
    inject,
    get: (path, token) => inject(`/api/v1${path}`, { headers: { authorization: `Bearer ${token}` } }),
    as: (token = null) => createClient({ send, token: () => token, retryDelaysMs: [], timeoutMs: 30_000 }),
  };
}
