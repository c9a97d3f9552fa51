import { hash } from "node:crypto";
import { screenKeySchema, type Report } from "#contract/screen-reports.ts";
import type { Brief, Effect, ScreenRecord } from "#contract/screens.ts";
import type { Target } from "#domain/automation/actions.ts";
import { refuseMissing } from "#domain/refusal.ts";
import { firstSettings } from "#domain/screens/settings.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import { instant, type Platform } from "#leaf/platform/index.ts";
import type { ScreenWatch } from "#leaf/platform/live/connection.ts";
import type { Branding } from "../branding/index.ts";
import type { Tournaments } from "../tournaments/index.ts";
import { canPlay, createEffects, isAimedAt, type Aim, type Effects, type Seen } from "./effects.ts";
import { createPresence } from "./presence.ts";
import { createRegistry } from "./registry.ts";
import { addRegistryRoutes } from "./routes.ts";
import type { ScreenRow } from "./tables.ts";

export interface Screens {
  /** The paired ones, by group and then by name. */
  all: () => ScreenRecord[];
  withKey: (key: string) => ScreenRecord | undefined;
  /** How many screens that are online are aimed at, and how many of those would play such an effect. */
  reach: (kind: Effect["kind"], aim: Aim) => { aimed: number; playing: number };
  play: (effect: Effect, aim: Aim) => void;
  /** One that still stands. */
  effect: (id: string) => Effect | undefined;
  withdraw: Effects["withdraw"];
  /** Where the rules that are on may send effects, so that those screens can make ready. */
  expect: (targets: Target[]) => void;
  watch: ScreenWatch;
  pulse: () => void;
  addRoutes: (router: Router) => void;
}

const hashOf = (key: string): string => hash("sha256", key, "hex");

export function createScreens(
  platform: Platform,
  branding: Branding,
  tournaments: Tournaments,
  venueId: string,
): Screens {
  const { topics, machine } = platform;
  const registry = createRegistry(platform);
  const presence = createPresence(platform, registry.keyHashes);
  const effects = createEffects(platform);
  let expected: Target[] = [];
  /** When the first of the overrides that anyone was told of runs out. */
  let nextEndMs = Infinity;

  function overrideOf({ override }: ScreenRow): ScreenRecord["override"] {
    const endMs = override?.until ? Date.parse(override.until) : Infinity;
    if (endMs <= machine.wallMs()) return null;
    nextEndMs = Math.min(nextEndMs, endMs);
    return override;
  }

  function recordOf(row: ScreenRow): ScreenRecord {
    const { id, name, group, settings, keyHash } = row;
    const heard = presence.of(keyHash);
    return {
      ...{ id, name, group, settings },
      override: overrideOf(row),
      link: heard?.link ?? "offline",
      offlineSince: heard?.link === "offline" ? instant(heard.atWallMs) : null,
      health: heard?.health ?? null,
    };
  }

  const all = (): ScreenRecord[] => registry.all().map(recordOf);

  const plays = (kind: Effect["kind"], screen: Seen): boolean =>
    canPlay(kind, screen, !!screen.row && overrideOf(screen.row) !== null);

  function briefFor(key: string): Brief {
    if (!screenKeySchema.safeParse(key).success) refuseMissing("screen");
    const keyHash = hashOf(key);
    const [row, heard] = [registry.byKey(keyHash), presence.of(keyHash)];
    const settings = row?.settings ?? firstSettings;
    const own = effects.aimedAt({ row, heard }).filter(({ kind }) => plays(kind, { row, heard }));
    const ruled = own.findLast((effect) => effect.kind === "view");
    return {
      name: row?.name ?? null,
      code: row ? null : (heard?.code ?? null),
      settings,
      override: ruled ? { view: ruled.view, until: ruled.until } : row ? overrideOf(row) : null,
      theme: branding.themeFor(settings.themeId),
      order: row && heard?.order ? { id: heard.order.id, kind: heard.order.kind } : null,
      effects: own,
      expectsEffects: expected.some((target) => isAimedAt({ target, tournamentId: null }, { row, heard })),
      venueId,
      isOnline: heard !== undefined && heard.link !== "offline",
    };
  }

  function hear({ key, health }: Report, link: "socket" | "polling", isOutside: boolean): void {
    const keyHash = hashOf(key);
    const { health: before, link: linkBefore } = presence.of(keyHash) ?? {};
    const isSame = before?.view === health.view && before.tournamentId === health.tournamentId;
    if (!isSame || linkBefore === "offline") topics.changed(`screens/${key}`);
    presence.hear({ keyHash, topic: `screens/${key}`, health, link, isOutside });
  }

  topics.define("screens/{key}", ({ key }) => briefFor(key));
  topics.define("screens", () => ({
    items: all(),
    waiting: presence.waiting().map(({ code, health }) => ({ code, health })),
  }));

  return {
    all,
    withKey(key) {
      const row = registry.byKey(hashOf(key));
      return row && recordOf(row);
    },
    reach(kind, aim) {
      const aimed = presence
        .online()
        .map((heard) => ({ heard, row: registry.byKey(heard.keyHash) }))
        .filter((screen) => isAimedAt(aim, screen));
      return { aimed: aimed.length, playing: aimed.filter((screen) => plays(kind, screen)).length };
    },
    play: effects.add,
    effect: effects.find,
    withdraw: effects.withdraw,
    expect(targets) {
      expected = targets;
      topics.changed("screens/*");
    },
    pulse() {
      effects.sweep();
      presence.sweep();
      if (machine.wallMs() < nextEndMs) return;
      nextEndMs = Infinity;
      topics.changed("screens*");
    },
    watch: {
      hear: (report, isOutside) => hear(report, "socket", isOutside),
      lose({ key, health }) {
        // A reloaded page may have reported before its old socket was found to be gone.
        if (presence.of(hashOf(key))?.health === health) presence.lose(hashOf(key));
      },
    },
    addRoutes(router) {
      addRegistryRoutes(router, { ...platform, registry, presence, branding, tournaments, recordOf });
      router.answer("POST /screens/reports", (request) => {
        hear(request.body, "polling", platform.isOutside(request));
        return {};
      });
    },
  };
}
