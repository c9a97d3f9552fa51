import type { Access, DeepReadonly, ParamsOf } from "#contract/declare.ts";
import { topics as declared, type TopicKey, type ViewOf } from "#contract/index.ts";
import type { ServerMessage, ViewMessage } from "#contract/live.ts";
import { Refusal } from "#domain/refusal.ts";
import { requireAccess, type Actor } from "../access.ts";
import { Problem } from "../http/problem.ts";

export interface Subscriber {
  /** Staff and TVs are served before phones. */
  isServedFirst: () => boolean;
  wantsTicks: boolean;
  /** `key` names what the frame replaces, if the last one has not gone out yet. */
  deliver: (key: string, frame: Buffer) => void;
}

export interface Topics {
  define: <Key extends TopicKey>(
    key: Key,
    view: (params: ParamsOf<Key>) => DeepReadonly<ViewOf<Key>>,
  ) => void;
  /** Sends a topic to its subscribers if it now differs. A name ending in `*` stands for all that begin so. */
  changed: (name: string) => void;
  roleOf: (topic: string) => Access;
  isPrivate: (topic: string) => boolean;
  /** What a subscriber would be sent: for polling. */
  read: (topic: string, actor: Actor | null) => ViewMessage;
  /** Sends the view at once. Nobody else hears of it. */
  subscribe: (topic: string, subscriber: Subscriber) => void;
  unsubscribe: (topic: string, subscriber: Subscriber) => void;
  /** Sends a tick to those who asked for ticks. */
  tick: (topic: string, message: () => ServerMessage) => void;
  /** Drops every subscriber at once. Their sockets end a moment later, when the database may be closed. */
  close: () => void;
}

interface Channel {
  subscribers: Set<Subscriber>;
  json: string;
  frame: Buffer;
  version: number;
  builtAtMs: number;
}

/** A crowd that joins at once shares one view, yet nobody gets a clock reading older than this. */
const FRESH_FOR_MS = 250;

const unknownTopic = (): Problem => new Problem(404, "topic_not_found", "There is no such topic.");

export function createTopics(nowMs: () => number, onError: (error: unknown) => void): Topics {
  const definitions: { pattern: RegExp; role: Access; view: (params: never) => unknown }[] = [];
  const channels = new Map<string, Channel>();
  const stale = new Set<string>();
  let version = 0;

  function resolve(topic: string): { role: Access; build: () => unknown } {
    for (const { pattern, role, view } of definitions) {
      const match = pattern.exec(topic);
      if (match) return { role, build: () => view(match.groups as never) };
    }
    throw unknownTopic();
  }

  function build(topic: string): unknown {
    try {
      return resolve(topic).build();
    } catch (error) {
      throw error instanceof Refusal && error.kind === "missing" ? unknownTopic() : error;
    }
  }

  /** Serialises once for all subscribers. False when nothing differs. */
  function refresh(topic: string, channel: Channel): boolean {
    const json = JSON.stringify(build(topic));
    channel.builtAtMs = nowMs();
    if (json === channel.json) return false;
    channel.json = json;
    channel.version = ++version;
    channel.frame = Buffer.from(
      `{"topic":${JSON.stringify(topic)},"version":${channel.version},"data":${json}}`,
    );
    return true;
  }

  function flush(): void {
    const due = [...stale].flatMap((topic) => {
      const channel = channels.get(topic);
      try {
        return channel && refresh(topic, channel) ? [{ topic, channel }] : [];
      } catch (error) {
        onError(error);
        return [];
      }
    });
    stale.clear();
    for (const isFirst of [true, false]) {
      for (const { topic, channel } of due) {
        for (const subscriber of channel.subscribers)
          if (subscriber.isServedFirst() === isFirst) subscriber.deliver(topic, channel.frame);
      }
    }
  }

  return {
    define(key, view) {
      definitions.push({
        pattern: new RegExp(`^${key.replace(/\{(\w+)\}/g, "(?<$1>[\\w-]+)")}$`),
        role: declared[key].role,
        view,
      });
    },
    changed(name) {
      const before = stale.size;
      const prefix = name.endsWith("*") ? name.slice(0, -1) : null;
      for (const topic of channels.keys())
        if (prefix === null ? topic === name : topic.startsWith(prefix)) stale.add(topic);
      // After the reply to whoever made the change.
      if (before === 0 && stale.size > before) setImmediate(flush);
    },
    roleOf: (topic) => resolve(topic).role,
    isPrivate: (topic) => definitions.some(({ pattern, role }) => role !== "public" && pattern.test(topic)),
    read(topic, actor) {
      requireAccess(actor, resolve(topic).role);
      return { topic, version: ++version, data: build(topic) };
    },
    subscribe(topic, subscriber) {
      if (stale.has(topic)) flush();
      const channel = channels.get(topic) ?? {
        subscribers: new Set(),
        json: "",
        frame: Buffer.alloc(0),
        version: 0,
        builtAtMs: -Infinity,
      };
      const isNewer = nowMs() - channel.builtAtMs > FRESH_FOR_MS && refresh(topic, channel);
      // The others were not sent this view, so the next change must reach them even if it looks the same.
      if (isNewer && channel.subscribers.size > 0) channel.json = "";
      channels.set(topic, channel);
      channel.subscribers.add(subscriber);
      subscriber.deliver(topic, channel.frame);
    },
    unsubscribe(topic, subscriber) {
      const channel = channels.get(topic);
      channel?.subscribers.delete(subscriber);
      if (channel?.subscribers.size === 0) channels.delete(topic);
    },
    close() {
      channels.clear();
    },
    tick(topic, message) {
      let frame: Buffer | undefined;
      for (const subscriber of channels.get(topic)?.subscribers ?? []) {
        if (subscriber.wantsTicks)
          subscriber.deliver(`tick ${topic}`, (frame ??= Buffer.from(JSON.stringify(message()))));
      }
    },
  };
}
