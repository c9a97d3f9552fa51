import { Socket } from "node:net";
import { addressOf } from "./address.ts";

export const PRINT_TIMEOUT_MS = 5000;

/** DLE EOT 1. The network takes a receipt whether or not the printer does, so the printer is asked how it is. */
const ASK_STATUS = Uint8Array.of(0x10, 0x04, 0x01);
const isOffline = (status: number): boolean => (status & 0b1001_1011) === 0b0001_1010;

const UNREACHABLE = "It cannot be reached. Check its power, its cable and its address.";
const UNKNOWN = "No device on the network has that name.";
const reasons: Record<string, string> = {
  ECONNREFUSED: "It refused the connection. Check its address and port.",
  ECONNRESET: "It broke off the connection.",
  EPIPE: "It broke off the connection.",
  ENOTFOUND: UNKNOWN,
  EAI_AGAIN: UNKNOWN,
};

/** Resolves once the printer has answered or hung up in good order. A rejection is in a cashier's words. */
export function send(
  { host, port }: { host: string; port: number },
  bytes: Uint8Array,
  timeoutMs = PRINT_TIMEOUT_MS,
): Promise<void> {
  return new Promise((resolve, reject) => {
    // Neither a silent printer nor its timer may hold up a shutdown.
    const socket = new Socket().unref();
    let [isConnected, hasAnswered] = [false, false];
    const timer = setTimeout(() => {
      if (hasAnswered) finish();
      else finish(isConnected ? "It did not answer. Check its paper and its cover." : UNREACHABLE);
    }, timeoutMs).unref();

    function finish(reason?: string): void {
      clearTimeout(timer);
      socket.destroy();
      if (reason === undefined) resolve();
      else reject(new Error(reason));
    }
    function fail({ code, message }: NodeJS.ErrnoException): void {
      finish(code === undefined ? message : (reasons[code] ?? UNREACHABLE));
    }

    socket.on("error", fail);
    socket.on("data", (reply) => {
      hasAnswered = true;
      if (reply.length === 1 && isOffline(reply.readUInt8()))
        finish("It is out of paper, or its cover is open.");
    });
    socket.on("close", () => {
      finish();
    });
    addressOf(host).then((address) => {
      if (socket.destroyed) return;
      socket.connect(port, address, () => {
        isConnected = true;
        socket.end(Buffer.concat([bytes, ASK_STATUS]));
      });
    }, fail);
  });
}
