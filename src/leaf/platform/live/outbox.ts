import type { WebSocket } from "ws";

/** Past this much unsent, a socket counts as slow. */
const SLOW_AT_BYTES = 64 * 1024;

/** Sends to one socket. A slow one is never queued for: it gets only the newest frame of each key. */
export function createOutbox(socket: WebSocket): (key: string, frame: Buffer) => void {
  let waiting: Map<string, Buffer> | undefined;

  function drain(): void {
    if (!waiting || socket.bufferedAmount > SLOW_AT_BYTES) return;
    const frames = waiting;
    waiting = undefined;
    for (const [key, frame] of frames) deliver(key, frame);
  }

  function deliver(key: string, frame: Buffer): void {
    if (socket.readyState !== socket.OPEN) return;
    if (waiting || socket.bufferedAmount > SLOW_AT_BYTES) (waiting ??= new Map()).set(key, frame);
    else socket.send(frame, { binary: false }, drain);
  }

  return deliver;
}
