// Node 20 has no WebSocket, so the client's build for Node takes this one wherever it names the global.
export { WebSocket } from "ws";
