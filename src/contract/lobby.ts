import type { RouteSpecs, TopicSpecs } from "./declare.ts";

export const lobbyRoutes = {} satisfies RouteSpecs;

export const lobbyTopics = {} satisfies TopicSpecs;
