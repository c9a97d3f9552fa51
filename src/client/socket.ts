import type { ClientMessage, ServerMessage } from "#contract/live.ts";

/** As much of WebSocket as we use, so that the `ws` package can stand in for it. */
export interface SocketLike {
  onopen: ((event: never) => void) | null;
  onmessage: ((event: never) => void) | null;
  onclose: ((event: never) => void) | null;
  onerror: ((event: never) => void) | null;
  send: (text: string) => void;
  close: () => void;
}

export type SocketClass = new (url: string) => SocketLike;

export interface KeptSocket {
  isOpen: () => boolean;
  send: (message: ClientMessage) => void;
  /** Drops the connection and makes a new one. */
  renew: () => void;
  close: () => void;
}

interface Listeners {
  onOpen: () => void;
  onMessage: (message: ServerMessage) => void;
  onLost: () => void;
}

/** Two missed heartbeats: packets can vanish while the socket still looks open. */
const SILENCE_MS = 11_000;
const PING_EVERY_MS = 15_000;
/** Enough for two screens to agree within 100 ms on a link with 300 ms of jitter. */
const FIRST_PINGS = 20;

/** A socket that reconnects by itself and keeps asking the time. */
export function keepSocket(
  Socket: SocketClass,
  url: string,
  localNowMs: () => number,
  listeners: Listeners,
): KeptSocket {
  let socket: SocketLike | null = null;
  let isOpen = false;
  let failures = 0;
  let deadline: ReturnType<typeof setTimeout> | undefined;
  let nextPing: ReturnType<typeof setTimeout> | undefined;

  function send(message: ClientMessage): void {
    if (isOpen) socket?.send(JSON.stringify(message));
  }

  function after(ms: number, action: () => void): void {
    clearTimeout(deadline);
    deadline = setTimeout(action, ms);
  }

  function close(): void {
    clearTimeout(deadline);
    clearTimeout(nextPing);
    isOpen = false;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }

  function lose(): void {
    close();
    // Spread out, so that a room full of phones does not come back in one instant.
    after(Math.min(3000, 200 * Math.pow(2, failures++)) * (0.5 + Math.random() / 2), connect);
    listeners.onLost();
  }

  function ping(count: number): void {
    send({ type: "ping", sentMs: Math.floor(localNowMs()) });
    nextPing = setTimeout(
      () => {
        ping(count + 1);
      },
      count < FIRST_PINGS ? 250 : PING_EVERY_MS,
    );
  }

  function connect(): void {
    close();
    socket = new Socket(url);
    after(SILENCE_MS / 2, lose);
    socket.onerror = () => undefined;
    socket.onclose = lose;
    socket.onopen = () => {
      isOpen = true;
      listeners.onOpen();
      ping(1);
    };
    socket.onmessage = ({ data }: { data: string }) => {
      const message = JSON.parse(data) as ServerMessage;
      if (message.type === "heartbeat") failures = 0;
      after(SILENCE_MS, lose);
      listeners.onMessage(message);
    };
  }

  connect();
  return { isOpen: () => isOpen, send, renew: connect, close };
}
