export { api, can, connection, live, session } from "./connection.svelte.ts";
export * from "./format.ts";
export { pagedResource, resource, type PagedResource, type Resource } from "./resource.svelte.ts";
export { leaveForProvider, returnFromProvider } from "./sign-on.ts";
export { stored } from "./stored.svelte.ts";
export { theme, type Theme } from "./theme.svelte.ts";
export { unhurried, uploading, type OnProgress } from "./transfers.ts";
export { venue } from "./venue.svelte.ts";
