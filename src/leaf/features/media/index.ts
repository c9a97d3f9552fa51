import { and, eq, lt, sql } from "drizzle-orm";
import type { MediaView } from "#contract/media.ts";
import { refuse, refuseField, refuseMissing } from "#domain/refusal.ts";
import { requireAccess } from "#leaf/platform/access.ts";
import { NO_FILE } from "#leaf/platform/http/files.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { recordEdit } from "#leaf/platform/journal/edits.ts";
import { requireRoomForMedia } from "#leaf/platform/storage/quota.ts";
import { createChunks } from "./chunks.ts";
import { readImage } from "./image.ts";
import { media } from "./tables.ts";

export { readImage };

/** Images and videos live in the database, so every backup carries them all. */
const MAX_STORED_GB = 2;
const UNUSED_KEPT_MS = 24 * 60 * 60 * 1000;

type Kind = "image" | "video";

export interface Media {
  /** Stores an image, checked as an upload is. It is deleted unless something takes it within a day. */
  add: (change: Change, bytes: Buffer, isPublic: boolean) => MediaView;
  /** Gives an upload its one owner, who removes it when done with it. `field` names it in a refusal. */
  take: (id: string, wanted: { field: string; isPublic: boolean; kind?: Kind }) => void;
  /** Its owner is done with it, but it may be taken again for a day, as after an undo. */
  release: (change: Change, id: string) => void;
  describe: (id: string) => MediaView | undefined;
  remove: (change: Change, id: string) => void;
  /** Takes a public image in place of another. Either may be none. */
  replace: (change: Change, field: string, before: string | null, after: string | null) => void;
  /** An image's. */
  bytesOf: (id: string) => Buffer | null;
  /** For a page that must stand alone. */
  dataUrlOf: (id: string) => string | null;
  addRoutes: (router: Router) => void;
}

const kindOf = ({ contentType }: { contentType: string }): Kind =>
  contentType.startsWith("video/") ? "video" : "image";

export function createMedia(platform: Platform): Media {
  const { db, machine } = platform;
  const { id, contentType, width, height, size, isPublic, durationMs } = media;
  const described = { id, contentType, width, height, size, isPublic, durationMs };
  const chunks = createChunks(platform);

  function remove(change: Change, id: string): void {
    const before = db.delete(media).where(eq(media.id, id)).returning(described).get();
    if (!before) return;
    recordEdit(change, { kind: kindOf(before), id, before, after: null });
    change.afterCommit(chunks.sweep);
  }

  /** What a form uploaded before it was given up. */
  function removeAbandoned(change: Change): void {
    const isAbandoned = and(eq(media.isUsed, false), lt(media.createdAtMs, change.atMs - UNUSED_KEPT_MS));
    for (const row of db.select({ id }).from(media).where(isAbandoned).all()) remove(change, row.id);
  }

  function insert(change: Change, after: MediaView, bytes: Buffer): MediaView {
    removeAbandoned(change);
    requireRoomForMedia(platform, bytes.length);
    const stored =
      db
        .select({ bytes: sql<number>`total(${size})` })
        .from(media)
        .get()?.bytes ?? 0;
    if (stored + after.size > MAX_STORED_GB * 1024 ** 3)
      refuse(
        "media_full",
        `The venue's images and videos would pass the limit of ${MAX_STORED_GB} GB. Remove some first; their room comes free after a day.`,
      );
    db.insert(media)
      .values({ ...after, isUsed: false, createdAtMs: change.atMs, bytes })
      .run();
    recordEdit(change, { kind: kindOf(after), id: after.id, before: null, after });
    return after;
  }

  const add: Media["add"] = (change, bytes, isPublic) =>
    insert(
      change,
      { id: machine.newId(), ...readImage(bytes), size: bytes.length, isPublic, durationMs: null },
      bytes,
    );

  const take: Media["take"] = (id, { field, kind = "image", ...wanted }) => {
    const row = db
      .select({ contentType, isPublic, isUsed: media.isUsed })
      .from(media)
      .where(eq(media.id, id))
      .get();
    if (!row) refuseField(field, `There is no such ${kind}. Upload it again.`);
    if (kindOf(row) !== kind)
      refuseField(
        field,
        kind === "image" ? "Must be an image, not a video." : "Must be a video, not an image.",
      );
    if (row.isUsed) refuseField(field, `That ${kind} is in use. Upload a copy.`);
    if (row.isPublic !== wanted.isPublic)
      refuseField(field, `Must be uploaded as ${wanted.isPublic ? "public" : "private"}.`);
    db.update(media).set({ isUsed: true }).where(eq(media.id, id)).run();
  };

  return {
    add,
    remove,
    take,
    release(change, id) {
      db.update(media).set({ isUsed: false, createdAtMs: change.atMs }).where(eq(media.id, id)).run();
    },
    describe: (id) => db.select(described).from(media).where(eq(media.id, id)).get(),
    replace(change, field, before, after) {
      if (after === before) return;
      if (after !== null) take(after, { field, isPublic: true });
      if (before !== null) remove(change, before);
    },
    bytesOf: (id) =>
      db.select({ bytes: media.bytes }).from(media).where(eq(media.id, id)).get()?.bytes ?? null,
    dataUrlOf(id) {
      const row = db.select().from(media).where(eq(media.id, id)).get();
      return row ? `data:${row.contentType};base64,${row.bytes.toString("base64")}` : null;
    },
    addRoutes(router) {
      router.command("POST /media", ({ file, query }, change) =>
        add(change, file, query.access === "public"),
      );
      router.commandOnStream("POST /media/videos", (pieces, commit) =>
        chunks.receive(pieces, async (id, size) => {
          const { readVideo } = await import("./video.ts");
          const video = await readVideo(chunks.open(id, size));
          return commit((change) => insert(change, { id, ...video, size, isPublic: true }, NO_FILE));
        }),
      );
      router.download("GET /media/{id}", ({ params, actor }) => {
        const row = db.select().from(media).where(eq(media.id, params.id)).get() ?? refuseMissing("image");
        if (!row.isPublic) requireAccess(actor, "viewer");
        const bytes = kindOf(row) === "video" ? chunks.open(row.id, row.size) : row.bytes;
        // A private image must not outlive its deletion, or a log-out, in a browser's cache.
        return { bytes, contentType: row.contentType, isImmutable: row.isPublic };
      });
    },
  };
}
