import type { Checked } from "#contract/index.ts";
import { MAX_SCREENS, type ScreenRecord } from "#contract/screens.ts";
import { refuse, refuseField } from "#domain/refusal.ts";
import { FIRST_GROUP, firstSettings } from "#domain/screens/settings.ts";
import { unusedName } from "#domain/tournament/seating/tables.ts";
import { pageOfList } from "#leaf/platform/http/paging.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import { instant, type Platform } from "#leaf/platform/index.ts";
import type { Branding } from "../branding/index.ts";
import type { Tournaments } from "../tournaments/index.ts";
import type { Presence } from "./presence.ts";
import type { Registry } from "./registry.ts";
import type { ScreenRow } from "./tables.ts";

const ORDERED = { identify: "identified", reload: "reloaded", reboot: "rebooted", testSound: "soundTested" };

export interface Scope extends Platform {
  registry: Registry;
  presence: Presence;
  branding: Branding;
  tournaments: Tournaments;
  recordOf: (row: ScreenRow) => ScreenRecord;
}

export function addRegistryRoutes(router: Router, scope: Scope): void {
  const { machine, registry, presence, branding, tournaments, recordOf } = scope;

  function edited(row: ScreenRow, edit: Checked<"PATCH /screens/{id}", "body">): ScreenRow {
    const { name = row.name, group = row.group, settings = {} } = edit;
    const { themeId, tournamentId } = settings;
    if (themeId && themeId !== row.settings.themeId && !branding.has(themeId))
      refuseField("settings.themeId", "There is no such theme.");
    if (tournamentId && tournamentId !== row.settings.tournamentId) tournaments.get(tournamentId);
    // One that joins a group leaves its sound to the screen that has it, unless asked.
    const isOutranked = registry
      .inGroup(group)
      .some((other) => other.id !== row.id && other.settings.playsSound);
    const playsSound = row.settings.playsSound && !isOutranked;
    return { ...row, name, group, settings: { ...row.settings, playsSound, ...settings } };
  }

  function newScreen(keyHash: string): ScreenRow {
    const others = registry.all();
    if (others.length >= MAX_SCREENS)
      refuse("too_many_screens", `A venue holds at most ${MAX_SCREENS} screens. Remove one first.`);
    return {
      ...{ id: machine.newId(), keyHash, override: null },
      name: unusedName("TV", others, others.length + 1),
      group: others[0]?.group ?? FIRST_GROUP,
      settings: { ...firstSettings, playsSound: true },
    };
  }

  router.answer("GET /screens", ({ query }) => pageOfList(registry.all(), query, recordOf));

  router.command("POST /screens", ({ body: { code, replaces, ...edit } }, change) => {
    const { keyHash } =
      presence.waiting().find((screen) => screen.code === code) ??
      refuseField("code", "No screen shows that code. Check it, and that the screen is on this network.");
    const before = replaces === undefined ? null : registry.find(replaces);
    const after = edited(before ? { ...before, keyHash } : newScreen(keyHash), edit);
    registry.save(change, before, after);
    change.afterCommit(() => presence.order(keyHash, "identify"));
    return recordOf(registry.find(after.id));
  });

  router.command("PATCH /screens/{id}", ({ params: { id }, body }, change) => {
    const before = registry.find(id);
    registry.save(change, before, edited(before, body));
    return recordOf(registry.find(id));
  });

  router.command("DELETE /screens/{id}", ({ params: { id } }, change) => {
    const row = registry.find(id);
    registry.remove(change, row);
    return recordOf(row);
  });

  router.command("POST /screens/{id}/orders", ({ params: { id }, body: { kind } }, change) => {
    const row = registry.find(id);
    const screen = recordOf(row);
    if (screen.link === "offline")
      refuse("screen_offline", `${row.name} is offline. Check its power and its network.`);
    if (kind === "reboot" && !screen.health?.isKiosk)
      refuse("screen_cannot_reboot", `${row.name} is a plain browser, which Felt can reload but not reboot.`);
    change.append({ stream: `screen:${id}`, type: ORDERED[kind], payload: { name: row.name } });
    change.afterCommit(() => presence.order(row.keyHash, kind));
    return screen;
  });

  router.command("POST /screens/override", ({ body: { screenIds, view, seconds } }, change) => {
    const until = seconds === undefined ? null : instant(change.atMs + seconds * 1000);
    const override = view && { view, until };
    const chosen = screenIds ? [...new Set(screenIds)].map(registry.find) : registry.all();
    const reached = chosen.filter(({ settings }) => override === null || settings.lock === null);
    for (const row of reached) registry.save(change, row, { ...row, override });
    return { screenIds: reached.map(({ id }) => id) };
  });
}
