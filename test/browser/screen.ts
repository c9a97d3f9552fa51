import { randomBytes } from "node:crypto";

const health = {
  width: 1920,
  height: 1080,
  view: "clock",
  clockOffsetMs: 0,
  roundTripMs: null,
  isSoundBlocked: false,
  maySleep: false,
  isKiosk: false,
};

/**
 * A TV that is already paired. `set` changes its settings, and `show` locks it to a view.
 * `prepare` gets the page before /tv loads, for routes and init scripts.
 */
export async function pairedScreen({ felt, open }, { settings, name = "Stage", prepare, ...options } = {}) {
  const { api } = felt;
  const key = randomBytes(16).toString("hex");
  await api.call("POST /screens/reports", { body: { key, health } });
  const { views } = await api.call("GET /views", { query: { topic: [`screens/${key}`] } });
  const { id } = await api.call("POST /screens", { body: { code: views[0].data.code, name, settings } });

  const tv = await open("tv", "/api/v1/health", options);
  await tv.evaluate((value) => globalThis.localStorage.setItem("felt.screenKey", value), key);
  await prepare?.(tv);
  await tv.goto("/tv");

  const set = (changes) => api.call("PATCH /screens/{id}", { id, body: { settings: changes } });
  return { tv, id, key, set, show: (lock) => set({ lock }) };
}

/**
 * Alters a page's live views on their way from the real venue, which spares playing a large tournament.
 * Call it before the page connects. `rewrite(topic, change)` holds for that topic until it is called again;
 * `change` takes the real view and returns the fields to replace.
 */
export async function rewriteViews(page) {
  const [changes, latest] = [new Map(), new Map()];
  await page.routeWebSocket(/live/, (socket) => {
    socket.connectToServer().onMessage((text) => {
      const message = JSON.parse(text);
      const { topic, data } = message;
      if (!topic || !data) return socket.send(text);
      const send = () =>
        socket.send(JSON.stringify({ ...message, data: { ...data, ...changes.get(topic)?.(data) } }));
      latest.set(topic, send);
      send();
    });
  });
  return (topic, change) => {
    changes.set(topic, change);
    latest.get(topic)?.();
  };
}
