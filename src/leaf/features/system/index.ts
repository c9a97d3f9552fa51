import type { OpenApi } from "#leaf/platform/http/described.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Platform } from "#leaf/platform/index.ts";
import { DATA_FORMAT } from "#leaf/platform/storage/migrations.ts";

export interface Release {
  version: string;
  /** Differs for every build; screens reload when it does. */
  build: string;
}

export function addSystemRoutes(
  router: Router,
  { topics, time, changes }: Platform,
  release: Release,
  openApi: OpenApi,
): void {
  // As the sockets have it: a take-over begins an epoch too, but leaves every screen right.
  const { epoch } = changes;
  router.answer("GET /health", () => ({ status: "ok" as const, ...release, dataFormat: DATA_FORMAT }));
  router.answer("GET /openapi.json", openApi);
  router.answer("GET /views", ({ query, actor }) => ({
    views: [query.topic ?? []].flat().map((topic) => topics.read(topic, actor)),
    build: release.build,
    epoch,
    ...time.read(),
  }));
}
