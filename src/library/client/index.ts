// `felt/client`. Every name here is a promise: it keeps working in every later release.
export { ApiError } from "./api-error.ts";
export { createClient } from "./client.ts";
export type { Level, Problem, PublicTournament, Settings } from "./shapes.ts";
export type {
  Client,
  ClientOptions,
  LiveTournament,
  Reply,
  Request,
  Route,
  Store,
  Topic,
  View,
} from "./types.ts";
