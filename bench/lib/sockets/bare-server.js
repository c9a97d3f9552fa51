// The least that a server can do: one flushed commit, a reply, and the bytes that Felt sends to every socket.
import { createServer } from "node:http";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { WebSocketServer } from "ws";

const db = new Sqlite(join(process.argv[2], "bare.db"));
db.exec(
  "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE IF NOT EXISTS events (body TEXT)",
);
const insert = db.prepare("INSERT INTO events VALUES (?)");
const view = Buffer.from(process.argv[3]);

const server = createServer((request, response) => {
  request.resume().on("end", () => {
    insert.run(request.url);
    response.end("{}");
    for (const socket of sockets.clients) socket.send(view, { binary: false });
  });
});
const sockets = new WebSocketServer({ server });
sockets.on("connection", (socket) => socket.on("error", () => undefined).send(view, { binary: false }));
server.listen({ host: "127.0.0.1", port: 0, backlog: 4096 }, () => process.send(server.address().port));
process.on("disconnect", () => process.exit());
