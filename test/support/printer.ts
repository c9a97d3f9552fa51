import { once } from "node:events";
import { createServer } from "node:net";

const [ESC, FS, GS, DLE] = ["\x1b", "\x1c", "\x1d", "\x10"];
const COMMANDS = new RegExp(`${ESC}@|${FS}\\.|${ESC}[MtEa][^]|${GS}[!V][^]|${DLE}\x04\x01|\r`, "g");

/** What a printer would put on paper. Any command that a receipt has no need of is left in, to be noticed. */
export const textOf = (bytes) => Buffer.from(bytes).toString("latin1").replace(COMMANDS, "");

/** A printer on a loopback port of its own: one that `answers`, is `outOfPaper` or `neverReads`. */
export async function startPrinter(manner = "answers") {
  const [slips, sockets] = [[], new Set()];
  const server = createServer({ allowHalfOpen: true, pauseOnConnect: manner === "neverReads" }, (socket) => {
    sockets.add(socket);
    socket.on("error", () => socket.destroy());
    if (manner === "neverReads") return;
    const chunks = [];
    socket.on("data", (chunk) => chunks.push(chunk));
    socket.on("end", () => {
      if (manner === "answers") slips.push(textOf(Buffer.concat(chunks)));
      socket.end(Uint8Array.of(manner === "answers" ? 0x12 : 0x1a));
    });
  });
  const listen = (port) => once(server.listen(port, "127.0.0.1"), "listening");
  await listen(0);
  const { port } = server.address();
  return {
    slips,
    address: { host: "127.0.0.1", port },
    start: () => listen(port),
    stop() {
      for (const socket of sockets) socket.destroy();
      return new Promise((resolve) => server.close(() => resolve()));
    },
  };
}
