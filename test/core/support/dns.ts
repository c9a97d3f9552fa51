import { createSocket } from "node:dgram";
import { once } from "node:events";

const [HEADER_BYTES, CNAME, SERVER_FAILURE, NO_SUCH_NAME] = [12, 5, 2, 3];

const encoded = (name) =>
  Buffer.concat([...name.split("."), ""].map((label) => Buffer.from([label.length, ...Buffer.from(label)])));

/** A DNS server on a loopback port, which knows only the CNAME records in `cnames`. */
export async function startDns() {
  const socket = createSocket("udp4");
  await once(socket.bind(0, "127.0.0.1"), "listening");
  const dns = {
    address: `127.0.0.1:${socket.address().port}`,
    cnames: new Map(),
    isFailing: false,
    close: () => socket.close(),
  };
  socket.on("message", (query, { port, address }) => {
    const labels = [];
    let at = HEADER_BYTES;
    for (; query[at]; at += query[at] + 1) labels.push(query.toString("ascii", at + 1, at + 1 + query[at]));
    const target = dns.isFailing ? undefined : dns.cnames.get(labels.join(".").toLowerCase());
    const code = dns.isFailing ? SERVER_FAILURE : target ? 0 : NO_SUCH_NAME;
    const header = [query[0], query[1], 0x85, 0x80 | code, 0, 1, 0, target ? 1 : 0, 0, 0, 0, 0];
    const name = target && encoded(target);
    const answer = name ? [0xc0, HEADER_BYTES, 0, CNAME, 0, 1, 0, 0, 0, 0, 0, name.length, ...name] : [];
    socket.send(Buffer.from([...header, ...query.subarray(HEADER_BYTES, at + 5), ...answer]), port, address);
  });
  return dns;
}
