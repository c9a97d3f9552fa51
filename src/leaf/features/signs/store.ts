import { eq } from "drizzle-orm";
import type { SignSummary, SignView } from "#contract/signs.ts";
import { refuseField, refuseMissing } from "#domain/refusal.ts";
import { mediaOf, type Content } from "#domain/signage/sign.ts";
import { alphabet } from "#leaf/platform/alphabet.ts";
import { digestOf } from "#leaf/platform/http/files.ts";
import { API } from "#leaf/platform/http/router.ts";
import { instant, type Platform } from "#leaf/platform/index.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { recordEdit } from "#leaf/platform/journal/edits.ts";
import { readMeta, writeMeta } from "#leaf/platform/storage/meta.ts";
import type { Media } from "../media/index.ts";
import { bundleOf } from "./bundle.ts";
import type { Faults } from "./faults.ts";
import { signs, type SignRow } from "./tables.ts";

const BUILD_KEY = "signBundlesBuild";

type Listed = Omit<SignRow, "content" | "bundle">;

export interface SignStore {
  all: () => SignSummary[];
  find: (id: string) => SignView;
  bundle: (id: string) => Pick<SignRow, "type" | "digest" | "bundle">;
  save: (change: Change, id: string, name: string, content: Content) => void;
  remove: (change: Change, id: string) => void;
  /** Makes every bundle again if another build of Felt made them. */
  rebuild: (build: string) => void;
}

export function compiled(content: Content): Pick<SignRow, "bundle" | "digest"> {
  const bundle = bundleOf(content);
  return { bundle, digest: digestOf(Buffer.from(bundle)).slice(0, 16) };
}

/** A card is too long for the audit trail, which gets a mark that changes with it. */
function described(row: SignRow | undefined): object | null {
  if (!row) return null;
  return {
    name: row.name,
    type: row.type,
    design: digestOf(Buffer.from(JSON.stringify(row.content))).slice(0, 8),
  };
}

export function createSignStore({ db }: Platform, media: Media, faults: Faults): SignStore {
  const { id, name, type, orientation, revision, changedAtMs, mediaIds, digest } = signs;
  const listed = (): Listed[] =>
    db.select({ id, name, type, orientation, revision, changedAtMs, mediaIds, digest }).from(signs).all();
  const rowOf = (id: string): SignRow | undefined => db.select().from(signs).where(eq(signs.id, id)).get();

  function summaryOf(row: Listed): SignSummary {
    const { id, name, type, orientation, revision } = row;
    const files = row.mediaIds.map(media.describe);
    const longestMs = Math.max(0, ...files.map((file) => file?.durationMs ?? 0));
    return {
      ...{ id, name, type, orientation, revision },
      durationSeconds: longestMs > 0 ? longestMs / 1000 : null,
      changedAt: instant(row.changedAtMs),
      bundle: `${API}/signs/${id}/bundle/${row.digest}`,
      faults: files.includes(undefined) ? ["An image or video is missing. Put it in again."] : faults.of(id),
    };
  }

  /** Signs share their files, so that a copy costs nothing: the first takes one, and the last lets it go. */
  function write(change: Change, id: string, after: SignRow | undefined): void {
    const before = rowOf(id);
    const held = new Set(listed().flatMap((row) => row.mediaIds));
    for (const use of after ? mediaOf(after.content) : []) {
      const field = `content.${use.path}`;
      const file = media.describe(use.id);
      if (file && !file.contentType.startsWith(`${use.kind}/`))
        refuseField(field, use.kind === "image" ? "Must be an image." : "Must be a video.");
      if (!held.has(use.id)) media.take(use.id, { field, isPublic: true, kind: use.kind });
      held.add(use.id);
    }
    db.delete(signs).where(eq(signs.id, id)).run();
    if (after) db.insert(signs).values(after).run();
    const kept = new Set(listed().flatMap((row) => row.mediaIds));
    for (const mediaId of before?.mediaIds ?? []) if (!kept.has(mediaId)) media.release(change, mediaId);
    recordEdit(change, { kind: "sign", id, before: described(before), after: described(after) });
    if (before?.digest !== after?.digest) change.afterCommit(() => faults.forget(id));
  }

  return {
    all: () =>
      listed()
        .sort((a, b) => alphabet.compare(a.name, b.name))
        .map(summaryOf),
    find(id) {
      const row = rowOf(id) ?? refuseMissing("sign");
      return { ...summaryOf(row), content: row.content };
    },
    bundle: (id) =>
      db.select({ type, digest, bundle: signs.bundle }).from(signs).where(eq(signs.id, id)).get() ??
      refuseMissing("sign"),
    save(change, id, name, content) {
      write(change, id, {
        ...{ id, name, content, ...compiled(content) },
        type: content.type,
        orientation: "card" in content ? content.card.orientation : null,
        revision: (rowOf(id)?.revision ?? 0) + 1,
        changedAtMs: change.atMs,
        mediaIds: [...new Set(mediaOf(content).map((use) => use.id))],
      });
    },
    remove: (change, id) => write(change, id, undefined),
    rebuild(build) {
      if (readMeta(db, BUILD_KEY) === build) return;
      db.$client.transaction(() => {
        for (const row of db.select({ id, content: signs.content }).from(signs).all())
          db.update(signs).set(compiled(row.content)).where(eq(id, row.id)).run();
        writeMeta(db, BUILD_KEY, build);
      })();
    },
  };
}
