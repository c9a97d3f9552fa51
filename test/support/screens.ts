import { randomBytes } from "node:crypto";
import { openSocket, send } from "./wire.ts";

export const health = {
  width: 1920,
  height: 1080,
  view: "clock",
  clockOffsetMs: 0,
  roundTripMs: 8,
  isSoundBlocked: false,
  maySleep: false,
  isKiosk: false,
};

export const newKey = () => randomBytes(16).toString("hex");

/** What a TV does on its socket, with no browser. `brief` is all that it has been told about itself. */
export async function connectScreen(url, { key = newKey(), ...own } = {}) {
  const live = await openSocket(url, `screen=1&topic=screens/${key}`);
  async function say(message) {
    live.say(message);
    // Views go out a moment after the message that changed them, so one ping could overtake them.
    await live.caughtUp();
    await live.caughtUp();
  }
  async function brief() {
    await live.caughtUp();
    return live.views().at(-1).data;
  }
  const report = (changes) => say({ type: "report", key, health: { ...health, ...own, ...changes } });
  await report();
  return { ...live, key, brief, report, beat: () => say({ type: "beat" }) };
}

export async function pairScreen({ url, api }, body = {}, own = {}) {
  const screen = await connectScreen(url, own);
  const { code } = await screen.brief();
  const record = await api.call("POST /screens", { body: { code, ...body } });
  return { ...screen, id: record.id, record };
}

export const reportByPost = (url, key, changes) =>
  send(url, "POST /screens/reports", { json: { key, health: { ...health, ...changes } } });

/** The console's side. What it returns gives the last view that was pushed. */
export async function watchScreens({ url, api }) {
  const live = await openSocket(url, "topic=screens");
  live.say({ token: api.token });
  await live.caughtUp();
  return async () => {
    await live.caughtUp();
    return live.views().at(-1).data;
  };
}
