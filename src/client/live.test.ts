import { expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import { buyIn, openTournament } from "#test/support/api.ts";
import { startVenue } from "#test/support/venue.ts";
import { eventually } from "#test/support/wire.ts";
import { connectLive } from "./live.ts";

/** As behind a proxy that lets no socket through. */
class BlockedSocket extends WebSocket {
  constructor(url) {
    super(url.replace("/live", "/blocked"));
  }
}

function watch(baseUrl, topic, id, options) {
  const live = connectLive({ baseUrl, WebSocket, pollMs: 20, ...options });
  onTestFinished(live.close);
  const view = live.view(topic, { id });
  view.subscribe(() => undefined);
  return { view, link: live.link };
}

test.each([
  ["by socket", { pollMs: 600_000 }],
  ["by polling", { WebSocket: BlockedSocket }],
])("a screen follows %s, keeps its view while Felt is down, and catches up", async (_, options) => {
  const { url, api, restart } = await startVenue();
  const { id } = await openTournament(api, { players: 2 });
  const { view, link } = watch(url, "tournaments/{id}/floor", id, { token: () => api.token, ...options });
  await eventually(() => expect(view.get()?.money.sales).toBe(4000));

  await restart(async () => {
    await eventually(() => expect(link.get().state).toBe("offline"));
    expect(view.get().money.sales).toBe(4000);
  });
  await eventually(() => expect(link.get().state).toBe("online"));
  await buyIn(api, id, "Ann");
  await eventually(() => expect(view.get().money.sales).toBe(6000));
});

test("a screen hears of a new build, and of the end of its session", async () => {
  const release = { version: "0.0.0", build: "old" };
  const { url, api, restart } = await startVenue({ release });
  const heard = new Set();
  const { view } = watch(url, "venue", "", {
    token: () => api.token,
    onNewBuild: () => heard.add("new build"),
    onRefused: (code) => heard.add(code),
  });
  await eventually(() => expect(view.get()).toBeDefined());
  expect([...heard]).toEqual([]);
  await restart(() => (release.build = "new"));
  await eventually(() => expect([...heard]).toEqual(["new build"]));
  await api.call("POST /auth/logout");
  await eventually(() => expect([...heard]).toEqual(["new build", "invalid_token"]));
});

test("when polling, an unknown topic is dropped and the others go on", async () => {
  const { url, api } = await startVenue();
  const { id } = await openTournament(api);
  const refused = [];
  const onRefused = (code) => refused.push(code);
  const live = connectLive({ baseUrl: url, WebSocket: BlockedSocket, pollMs: 20, onRefused });
  onTestFinished(live.close);
  const [unknown, known] = ["unknown", id].map((each) => live.view("tournaments/{id}", { id: each }));
  for (const view of [unknown, known]) view.subscribe(() => undefined);
  for (const entries of [1, 2]) {
    await buyIn(api, id, `Player ${entries}`);
    await eventually(() => expect(known.get()?.entries).toBe(entries));
  }
  expect(refused).toEqual(["topic_not_found"]);
});
