import type { Access, DeepReadonly, ParamsOf } from "#contract/declare.ts";
import { topics as declared, type TopicKey, type ViewOf } from "#contract/index.ts";
import type { ServerMessage, ViewMessage } from "#contract/live.ts";
import { Refusal } from "#domain/refusal.ts";
import { requireAccess, type Actor } from "../access.ts";
import { Problem } from "../http/problem.ts";
import { frameOf } from "./outbox.ts";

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
  /** Some phones have yet to be sent a change. */
  isSending: () => boolean;
  /** Drops every subscriber at once. Their sockets end a moment later, when the database may be closed. */
  close: () => void;
}

interface Channel {
  subscribers: Set<Subscriber>;
  /** The phones that have yet to be sent the frame, those that have waited longest first. */
  behind: Set<Subscriber>;
  json: string;
  frame: Buffer;
  version: number;
  builtAtMs: number;
}

/** A crowd that joins at once shares one view, yet nobody gets a clock reading older than this. */
const FRESH_FOR_MS = 250;

/** A few milliseconds of sending. Between two such turns, the desk is heard. */
const PHONES_IN_A_TURN = 500;

const unknownTopic = (): Problem => new Problem(404, "topic_not_found", "There is no such topic.");

export function createTopics(nowMs: () => number, onError: (error: unknown) => void): Topics {
  const definitions: { pattern: RegExp; role: Access; view: (params: never) => unknown }[] = [];
  const channels = new Map<string, Channel>();
  const stale = new Set<string>();
  const unfinished = new Map<string, Channel>();
  let version = 0;
  let nextTurn: NodeJS.Immediate | undefined;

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
    channel.frame = frameOf(`{"topic":${JSON.stringify(topic)},"version":${channel.version},"data":${json}}`);
    return true;
  }

  function servePhones(): void {
    clearImmediate(nextTurn);
    let left = PHONES_IN_A_TURN;
    for (const [topic, channel] of unfinished) {
      unfinished.delete(topic);
      for (const subscriber of channel.behind) {
        if (left-- === 0) {
          // At the back, so that a busy topic starves no other.
          unfinished.set(topic, channel);
          nextTurn = setImmediate(servePhones);
          return;
        }
        channel.behind.delete(subscriber);
        subscriber.deliver(topic, channel.frame);
      }
    }
  }

  function publish(topic: string, channel: Channel): void {
    for (const subscriber of channel.subscribers) {
      if (subscriber.isServedFirst()) subscriber.deliver(topic, channel.frame);
      else channel.behind.add(subscriber);
    }
    unfinished.set(topic, channel);
  }

  function flush(): void {
    for (const topic of stale) {
      stale.delete(topic);
      const channel = channels.get(topic);
      try {
        if (channel && refresh(topic, channel)) publish(topic, channel);
      } catch (error) {
        onError(error);
      }
    }
    servePhones();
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
        behind: new Set(),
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
      channel?.behind.delete(subscriber);
      if (channel?.subscribers.size === 0) channels.delete(topic);
    },
    isSending: () => unfinished.size > 0,
    close() {
      channels.clear();
      unfinished.clear();
    },
    tick(topic, message) {
      let frame: Buffer | undefined;
      for (const subscriber of channels.get(topic)?.subscribers ?? []) {
        if (subscriber.wantsTicks)
          subscriber.deliver(`tick ${topic}`, (frame ??= frameOf(JSON.stringify(message()))));
      }
    },
  };
}
