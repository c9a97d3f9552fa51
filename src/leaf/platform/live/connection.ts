import type { Duplex } from "node:stream";
import type { WebSocket } from "ws";
import {
  clientMessageSchema,
  MAX_TOPICS_PER_SOCKET,
  type ClientMessage,
  type ServerMessage,
  type ServerTime,
} from "#contract/live.ts";
import type { Report } from "#contract/screen-reports.ts";
import { actorFor, refuseToken, requireAccess, sessionEnded, type Actor, type Gate } from "../access.ts";
import { Problem, problemFor } from "../http/problem.ts";
import type { Arrival } from "../outside.ts";
import { createOutbox, frameOf } from "./outbox.ts";
import type { Subscriber, Topics } from "./topics.ts";

const TOKEN_WAIT_MS = 5000;
/** Counted between two heartbeats. */
const MAX_MESSAGES_PER_BEAT = 200;
/** Heartbeats that a socket may leave unanswered. */
const MAX_SILENT_BEATS = 12;
/** Only its echo shows that a socket reads: a pong may also be sent unasked. */
const PING = Buffer.from("?");

/** Told what a screen says of itself, and when its socket closes. */
export interface ScreenWatch {
  hear: (report: Report, isOutside: boolean) => void;
  lose: (report: Report) => void;
}

export interface LiveDependencies {
  screens: ScreenWatch;
  isOutside: (arrival: Arrival) => boolean;
  topics: Topics;
  gate: Gate;
  time: () => ServerTime;
  build: string;
  epoch: string;
  onError: (error: unknown) => void;
}

export interface Connection {
  heartbeat: (frame: Buffer) => void;
  /** Closes the socket if its session has ended or its role no longer covers its topics. */
  recheck: () => void;
}

function parseMessage(text: string): ClientMessage {
  try {
    return clientMessageSchema.parse(JSON.parse(text));
  } catch {
    throw new Problem(
      400,
      "malformed_message",
      "A message is JSON with a type of auth, subscribe, unsubscribe, ping, report or beat.",
    );
  }
}

export function serveSocket(
  socket: WebSocket,
  stream: Duplex,
  { query, isOutside }: { query: URLSearchParams; isOutside: boolean },
  { topics, screens, gate, time, build, epoch, onError }: LiveDependencies,
): Connection {
  const deliver = createOutbox(socket, stream);
  const held = new Set<string>();
  const isScreen = query.get("screen") === "1";
  const subscriber: Subscriber = {
    deliver,
    wantsTicks: query.get("ticks") === "1",
    isServedFirst: () => isScreen || actor !== null,
  };
  let actor: Actor | null = null;
  const awaitingToken = query.getAll("topic").filter(topics.isPrivate);
  let report: Report | undefined;
  let tokenTimer: NodeJS.Timeout | undefined;
  let inOrder = Promise.resolve();
  let messages = 0;
  let silentBeats = 0;

  function send(message: ServerMessage & { type: string }): void {
    deliver(message.type, frameOf(JSON.stringify(message)));
  }

  function leave(): void {
    clearTimeout(tokenTimer);
    for (const topic of held) topics.unsubscribe(topic, subscriber);
    held.clear();
    if (report) screens.lose(report);
    report = undefined;
  }

  /** Any fault closes this one socket, with the problem's status plus 4000 as the close code. */
  function fail(error: unknown, topic?: string): void {
    const { status, code, detail } = problemFor(error);
    if (status >= 500) onError(error);
    leave();
    send({ type: "error", code, detail, topic });
    socket.close(4000 + status, code);
  }

  function subscribe(topic: string): void {
    if (held.has(topic) || socket.readyState !== socket.OPEN) return;
    try {
      if (held.size >= MAX_TOPICS_PER_SOCKET)
        throw new Problem(429, "too_many_topics", `A socket holds at most ${MAX_TOPICS_PER_SOCKET} topics.`);
      requireAccess(actor, topics.roleOf(topic));
      topics.subscribe(topic, subscriber);
      held.add(topic);
    } catch (error) {
      fail(error, topic);
    }
  }

  function subscribeAwaiting(): void {
    clearTimeout(tokenTimer);
    for (const topic of awaitingToken.splice(0)) subscribe(topic);
  }

  function hear(latest = report): void {
    if (!latest) return;
    if (report && report.key !== latest.key)
      throw new Problem(400, "malformed_message", "A socket reports for one screen.");
    report = latest;
    screens.hear(report, isOutside);
  }

  async function handle(message: ClientMessage): Promise<void> {
    if (socket.readyState !== socket.OPEN) return;
    if (message.type === "ping") send({ type: "pong", sentMs: message.sentMs, ...time() });
    else if (message.type === "auth") {
      actor = (await actorFor(message.token, gate)) ?? refuseToken(message.token);
      subscribeAwaiting();
    } else if (message.type === "report") hear(message);
    else if (message.type === "beat") hear();
    else if (message.type === "subscribe") subscribe(message.topic);
    else if (held.delete(message.topic)) topics.unsubscribe(message.topic, subscriber);
  }

  function takeMessage(): boolean {
    if (socket.readyState === socket.OPEN && ++messages > MAX_MESSAGES_PER_BEAT)
      fail(new Problem(429, "too_many_messages", "Too many messages at once."));
    return socket.readyState === socket.OPEN;
  }

  socket.on("close", leave);
  // An oversized or broken frame: ws closes the socket itself.
  socket.on("error", leave);
  socket.on("pong", (echo) => {
    if (echo.equals(PING)) silentBeats = 0;
  });
  // ws answers each of these by itself, whether or not the socket reads.
  socket.on("ping", takeMessage);
  socket.on("message", (data: Buffer) => {
    if (takeMessage()) inOrder = inOrder.then(() => handle(parseMessage(data.toString()))).catch(fail);
  });

  for (const topic of query.getAll("topic")) if (!topics.isPrivate(topic)) subscribe(topic);
  if (awaitingToken.length > 0) tokenTimer = setTimeout(subscribeAwaiting, TOKEN_WAIT_MS);
  send({ type: "hello", build, epoch, ...time() });

  return {
    heartbeat(frame) {
      messages = 0;
      if (++silentBeats > MAX_SILENT_BEATS) socket.terminate();
      else if (silentBeats % 6 === 0) socket.ping(PING);
      deliver("heartbeat", frame);
    },
    recheck() {
      if (!actor) return;
      try {
        const { sessionId, isApiToken } = actor;
        actor = gate.actorOf(sessionId);
        if (!actor) throw sessionEnded(isApiToken);
        for (const topic of held) requireAccess(actor, topics.roleOf(topic));
      } catch (error) {
        fail(error);
      }
    },
  };
}
