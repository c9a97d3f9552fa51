import { once } from "node:events";
import { connect, createServer } from "node:net";

/** A link to a venue on this machine that counts its bytes, and can lose them all without closing anything. */
export async function wifiTo(url) {
  const sockets = new Set();
  const wifi = { bytes: 0, isDown: false, port: 0, drop, close };

  const server = createServer((near) => {
    const far = connect(Number(new URL(url).port), "127.0.0.1");
    // A stream that has lost bytes can never carry on.
    let isBroken = false;
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on("error", () => undefined);
      from.on("data", (data) => {
        isBroken ||= wifi.isDown;
        wifi.bytes += data.length;
        if (!isBroken) to.write(data);
      });
      from.on("close", () => {
        sockets.delete(from);
        if (!wifi.isDown) to.destroy();
      });
    }
  });

  /** Ends every connection, as a router does when it comes back. */
  function drop() {
    for (const socket of sockets) socket.destroy();
  }

  function close() {
    drop();
    server.close();
  }

  await once(server.listen(0, "127.0.0.1"), "listening");
  wifi.port = server.address().port;
  return wifi;
}
