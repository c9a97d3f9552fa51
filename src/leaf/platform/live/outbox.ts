import type { Duplex } from "node:stream";
import * as ws from "ws";

/** Past this much unsent, a socket counts as slow. */
const SLOW_AT_BYTES = 64 * 1024;

/** The library exports it, and its types leave it out. */
const { Sender } = ws as unknown as { Sender: { frame: (data: Buffer, options: object) => Buffer[] } };

/** A text message as it goes on the wire. Made once, it serves every socket. */
export const frameOf = (text: string): Buffer =>
  Buffer.concat(Sender.frame(Buffer.from(text), { fin: true, opcode: 1, mask: false }));

/** Sends frames down a socket's own stream. A slow one is never queued for: it gets only the newest of each key. */
export function createOutbox(socket: ws.WebSocket, stream: Duplex): (key: string, frame: Buffer) => void {
  let waiting: Map<string, Buffer> | undefined;

  function drain(): void {
    const frames = waiting ?? [];
    waiting = undefined;
    for (const [key, frame] of frames) deliver(key, frame);
  }

  function deliver(key: string, frame: Buffer): void {
    if (socket.readyState !== socket.OPEN) return;
    if (waiting) waiting.set(key, frame);
    else if (!stream.write(frame) && stream.writableLength > SLOW_AT_BYTES) {
      waiting = new Map();
      stream.once("drain", drain);
    }
  }

  return deliver;
}
