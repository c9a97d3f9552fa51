import { MAX_SIGNS, type SignSummary } from "#contract/signs.ts";
import { refuse, refuseMissing } from "#domain/refusal.ts";
import type { Content } from "#domain/signage/sign.ts";
import { requireAccess, type Actor } from "#leaf/platform/access.ts";
import { pageOfList } from "#leaf/platform/http/paging.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import type { Media } from "../media/index.ts";
import type { Screens } from "../screens/index.ts";
import { SANDBOX_POLICY } from "./bundle.ts";
import { createFaults } from "./faults.ts";
import { createSignStore } from "./store.ts";

export { compiled as compiledSign } from "./store.ts";

export interface Signs {
  /** By name. */
  all: () => SignSummary[];
  /** Hears of each sign that is made, changed or deleted, inside that command. */
  onChanged: (listener: (change: Change, id: string, isDeleted: boolean) => void) => void;
  addRoutes: (router: Router) => void;
}

/** Custom HTML is code that runs on every screen. */
function requireAuthor(actor: Actor, content: Content | undefined): void {
  if (content?.type === "custom_html") requireAccess(actor, "admin");
}

export function createSigns(platform: Platform, media: Media, screens: Screens, build: string): Signs {
  const { topics, machine } = platform;
  const faults = createFaults(screens);
  const store = createSignStore(platform, media, faults);
  const listeners: Parameters<Signs["onChanged"]>[0][] = [];
  store.rebuild(build);
  topics.define("signs", () => ({ items: store.all() }));

  function announce(change: Change, id: string, isDeleted = false): void {
    for (const listener of listeners) listener(change, id, isDeleted);
    change.afterCommit(() => {
      topics.changed("signs");
    });
  }

  return {
    all: store.all,
    onChanged: (listener) => listeners.push(listener),
    addRoutes(router) {
      router.answer("GET /signs", ({ query }) => pageOfList(store.all(), query, (sign) => sign));
      router.answer("GET /signs/{id}", ({ params }) => store.find(params.id));
      router.command("POST /signs", ({ body: { name, content }, actor }, change) => {
        requireAuthor(actor, content);
        if (store.all().length >= MAX_SIGNS)
          refuse("too_many_signs", `A venue holds at most ${MAX_SIGNS} signs. Delete one first.`);
        const id = machine.newId();
        store.save(change, id, name, content);
        announce(change, id);
        return store.find(id);
      });
      router.command("PATCH /signs/{id}", ({ params: { id }, body, actor }, change) => {
        const before = store.find(id);
        requireAuthor(actor, body.content);
        if (body.revision !== undefined && body.revision !== before.revision)
          refuse("sign_changed", "Someone else has saved this sign since you opened it.");
        store.save(change, id, body.name ?? before.name, body.content ?? before.content);
        announce(change, id);
        return store.find(id);
      });
      router.command("DELETE /signs/{id}", ({ params: { id } }, change) => {
        const before = store.find(id);
        store.remove(change, id);
        announce(change, id, true);
        return before;
      });
      router.download("GET /signs/{id}/bundle/{digest}", ({ params }) => {
        const { type, digest, bundle } = store.bundle(params.id);
        if (digest !== params.digest) refuseMissing("bundle");
        const headers: Record<string, string> =
          type === "custom_html" ? { "content-security-policy": SANDBOX_POLICY } : {};
        return { bytes: bundle, contentType: "text/html; charset=utf-8", isImmutable: true, headers };
      });
      router.answer("POST /signs/{id}/reports", ({ params: { id }, body: { key, fault } }) => {
        const screen = screens.withKey(key) ?? refuseMissing("screen");
        faults.hear(store.find(id).id, screen.id, fault);
        topics.changed("signs");
        return {};
      });
    },
  };
}
