import type { Duplex } from "node:stream";
import { dialOnLan, type PrinterAddress } from "./address.ts";

const PRINT_TIMEOUT_MS = 5000;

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
  printer: PrinterAddress,
  bytes: Uint8Array,
  timeoutMs = PRINT_TIMEOUT_MS,
  dial = dialOnLan,
): Promise<void> {
  return new Promise((resolve, reject) => {
    let socket: Duplex | undefined;
    let [isConnected, hasAnswered, isOver] = [false, false, false];
    const timer = setTimeout(() => {
      if (hasAnswered) finish();
      else finish(isConnected ? "It did not answer. Check its paper and its cover." : UNREACHABLE);
    }, timeoutMs).unref();

    function finish(reason?: string): void {
      clearTimeout(timer);
      isOver = true;
      socket?.destroy();
      if (reason === undefined) resolve();
      else reject(new Error(reason));
    }
    function fail({ code, message }: NodeJS.ErrnoException): void {
      finish(code === undefined ? message : (reasons[code] ?? UNREACHABLE));
    }

    function talk(dialled: Duplex): void {
      socket = dialled.on("error", fail).on("close", () => finish());
      if (isOver) socket.destroy();
      socket.on("data", (reply: Buffer) => {
        hasAnswered = true;
        if (reply.length === 1 && isOffline(reply.readUInt8()))
          finish("It is out of paper, or its cover is open.");
      });
      socket.on("connect", () => {
        isConnected = true;
        dialled.end(Buffer.concat([bytes, ASK_STATUS]));
      });
    }
    dial(printer).then(talk, fail);
  });
}
