import type { readHistory as read } from "./read/index.ts";
import { planPlayerList } from "./read/player-list.ts";

export { createDrafts } from "./drafts.ts";
export { openHouse, type House } from "./house.ts";
export { aliasesOf, hashedKeyOf } from "./links.ts";
export { isFileAbout } from "./read/search.ts";
export { planImport } from "./plan/index.ts";
export type { Reading } from "./read/reading.ts";
export type { Given } from "./read/unpack.ts";
export { addHistoryRoutes, sourceOf, storyOf } from "./routes.ts";
export { writeImport } from "./write/index.ts";

const readHistory = async (...args: Parameters<typeof read>): Promise<ReturnType<typeof read>> =>
  (await import("./read/index.ts")).readHistory(...args);

export const jobs = { readHistory, planPlayerList };
