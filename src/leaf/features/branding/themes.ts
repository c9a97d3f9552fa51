import { eq } from "drizzle-orm";
import { MAX_THEMES, type ThemeView } from "#contract/themes.ts";
import { refuse, refuseMissing } from "#domain/refusal.ts";
import { builtinThemes, FIRST_THEME_ID, type Theme } from "#domain/screens/themes.ts";
import { pageOfList } from "#leaf/platform/http/paging.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { recordEdit } from "#leaf/platform/journal/edits.ts";
import { readMeta, writeMeta } from "#leaf/platform/storage/meta.ts";
import { requireUnshared } from "#leaf/platform/storage/shared-items.ts";
import type { Media } from "../media/index.ts";
import type { Shelf } from "./shelf.ts";
import { themes } from "./tables.ts";

const DEFAULT_KEY = "defaultThemeId";

export interface Themes {
  has: (id: string) => boolean;
  /** The venue's default stands in for none, and for one that was deleted. */
  themeFor: (id: string | null) => ThemeView;
  shelf: Shelf<Theme>;
  addRoutes: (router: Router) => void;
}

export function createThemes({ db, machine, topics }: Platform, media: Media): Themes {
  function all(): ThemeView[] {
    const own = db.select().from(themes).all();
    const listed = [
      ...builtinThemes.map((theme) => ({ ...theme, isBuiltin: true })),
      ...own
        .map(({ id, theme }) => ({ ...theme, id, isBuiltin: false }))
        .sort((a, b) => a.name.localeCompare(b.name, "en")),
    ];
    const chosenId = readMeta(db, DEFAULT_KEY);
    const defaultId = listed.some(({ id }) => id === chosenId) ? chosenId : FIRST_THEME_ID;
    return listed.map((theme) => ({ ...theme, isDefault: theme.id === defaultId }));
  }

  const find = (id: string): ThemeView => all().find((theme) => theme.id === id) ?? refuseMissing("theme");

  function themeFor(id: string | null): ThemeView {
    const listed = all();
    return (listed.find((theme) => theme.id === id) ??
      listed.find(({ isDefault }) => isDefault)) as ThemeView;
  }

  const stored = (id: string): Theme | undefined =>
    db.select().from(themes).where(eq(themes.id, id)).get()?.theme;

  function own(id: string): Theme {
    if (find(id).isBuiltin)
      refuse("builtin_read_only", "A built-in theme cannot be changed. Make a copy of it.");
    requireUnshared(db, find(id));
    return stored(id) as Theme;
  }

  function repaint(): void {
    topics.changed("branding");
    topics.changed("screens/*");
  }

  function save(change: Change, id: string, before: Theme | null, after: Theme | null): void {
    for (const field of ["logoId", "backgroundId"] as const)
      media.replace(change, field, before?.[field] ?? null, after?.[field] ?? null);
    db.delete(themes).where(eq(themes.id, id)).run();
    if (after) db.insert(themes).values({ id, theme: after }).run();
    recordEdit(change, { kind: "theme", id, before, after });
    change.afterCommit(repaint);
  }

  function put(change: Change, knownId: string | undefined, theme: Theme): string {
    if (knownId === undefined && all().length - builtinThemes.length >= MAX_THEMES)
      refuse("too_many_themes", `A venue holds at most ${MAX_THEMES} themes. Delete one first.`);
    const id = knownId ?? machine.newId();
    save(change, id, knownId === undefined ? null : own(id), theme);
    return id;
  }

  return {
    shelf: { names: all, find: stored, put },
    themeFor,
    has: (id) => all().some((theme) => theme.id === id),
    addRoutes(router) {
      router.answer("GET /themes", ({ query }) => pageOfList(all(), query, (theme) => theme));
      router.command("POST /themes", ({ body }, change) => find(put(change, undefined, body)));
      router.command("PATCH /themes/{id}", ({ params: { id }, body }, change) =>
        find(put(change, id, { ...own(id), ...body })),
      );
      router.command("DELETE /themes/{id}", ({ params: { id } }, change) => {
        const deleted = find(id);
        save(change, id, own(id), null);
        return deleted;
      });
      router.command("POST /themes/{id}/default", ({ params: { id } }, change) => {
        const { name, isDefault } = find(id);
        writeMeta(db, DEFAULT_KEY, id);
        recordEdit(change, {
          kind: "theme",
          id,
          before: { name, isDefault },
          after: { name, isDefault: true },
        });
        change.afterCommit(repaint);
        return find(id);
      });
    },
  };
}
