// Loaded when a venue first connects. The package is CommonJS, whose names a chunk of the bundle would not export.
export { connect, jwtAuthenticator } from "@nats-io/transport-node";
