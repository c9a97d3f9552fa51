import { z } from "zod";
import { topics } from "#contract/index.ts";
import { specs } from "../support/venue.ts";
import { openSocket } from "../support/wire.ts";

const publicKeys = (declared) => Object.keys(declared).filter((key) => declared[key].role === "public");

export const PUBLIC_ROUTES = publicKeys(specs);
export const PUBLIC_TOPICS = publicKeys(topics);

/** The path with each of the ids in each of its `{names}`. */
function filled(path, ids) {
  if (!path.includes("{")) return [path];
  return ids.flatMap((id) => filled(path.replace(/\{\w+\}/, id), ids));
}

/** No query, then each value of each choice that the route declares; and apart, its fields of free text. */
function queriesOf({ query }) {
  const fields = Object.entries(query ? z.toJSONSchema(query, { io: "input" }).properties : {});
  const valuesOf = (field) => field.enum ?? (field.type === "boolean" ? [true, false] : []);
  return {
    choices: [{}, ...fields.flatMap(([name, field]) => valuesOf(field).map((value) => ({ [name]: value })))],
    searches: fields.flatMap(([name, field]) =>
      field.type === "string" && !field.enum && name !== "cursor" ? [name] : [],
    ),
  };
}

/**
 * Someone on the Wi-Fi with no token, who tries every public route and topic of the contract. They know `ids`, and
 * search for `guesses`. `bodies` holds what a write needs in order to be answered.
 */
export function strangerAt(url, { ids, guesses, bodies }) {
  const sockets = new Map();
  const answered = new Set();
  const heard = [];

  async function ask(key, path, query = {}) {
    const [method] = key.split(" ");
    const reply = await fetch(`${url}/api/v1${path}?${new URLSearchParams(query)}`, {
      method,
      ...(method !== "GET" && {
        headers: { "content-type": "application/json" },
        body: JSON.stringify(bodies[key] ?? {}),
      }),
    });
    const text = await reply.text();
    // A refusal may repeat what it was asked.
    const echoes = reply.ok ? [] : [...path.split("/"), ...Object.values(query).join("/").split("/")];
    const told = echoes
      .filter((each) => each.length > 8)
      .reduce((rest, each) => rest.replaceAll(each, ""), text);
    heard.push({ from: key, text: `${[...reply.headers].join("\n")}\n${told}` });
    // Whatever wants a token is not open to a stranger.
    if (reply.ok || reply.status === 401) answered.add(key);
    return { isOk: reply.ok, text };
  }

  /** A search gives a secret away by finding anything for it, even if the reply never spells it out. */
  async function search(key, path, query, field) {
    const nothing = await ask(key, path, { ...query, [field]: "nobodyatall" });
    for (const guess of nothing.isOk ? guesses : []) {
      const { text } = await ask(key, path, { ...query, [field]: guess });
      if (text !== nothing.text) heard.push({ from: `a search of ${key}`, text: guess });
    }
  }

  async function tryRoute(key) {
    const { choices, searches } = queriesOf(specs[key]);
    for (const path of filled(key.split(" ")[1], ids)) {
      for (const query of choices) {
        await ask(key, path, query);
        for (const field of searches) await search(key, path, query, field);
      }
    }
  }

  async function tryTopic(key) {
    for (const topic of filled(key, ids)) {
      const reply = await fetch(`${url}/api/v1/views?${new URLSearchParams({ topic })}`);
      if (reply.status === 401) answered.add(key);
      const { views = [] } = await reply.json();
      if (views.length === 0) continue;
      answered.add(key);
      heard.push({ from: `a poll of ${key}`, text: JSON.stringify(views[0].data) });
      // It stays open, and so also hears what happens between two walks.
      if (!sockets.has(topic))
        sockets.set(topic, { key, ...(await openSocket(url, `topic=${topic}&ticks=1`)) });
    }
  }

  return {
    answered,
    /** All that they have been told since the last walk. */
    async walk() {
      for (const key of PUBLIC_ROUTES) await tryRoute(key);
      for (const key of PUBLIC_TOPICS) await tryTopic(key);
      for (const { key, caughtUp, messages } of sockets.values()) {
        await caughtUp();
        for (const message of messages.splice(0))
          heard.push({ from: `the topic ${key}`, text: JSON.stringify({ ...message, topic: undefined }) });
      }
      return heard.splice(0);
    },
  };
}
