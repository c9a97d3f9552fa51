import { isAbsolute, resolve } from "node:path";
import { eq } from "drizzle-orm";
import type { BucketTarget, PlaceFields, PlaceTarget } from "#contract/backups.ts";
import { refuse, refuseField, refuseMissing } from "#domain/refusal.ts";
import { fold } from "#domain/words.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { recordEdit } from "#leaf/platform/journal/edits.ts";
import { hostOf, isAddress } from "#leaf/platform/outbound/address.ts";
import { PlainError } from "#leaf/platform/plain-error.ts";
import type { Scope } from "./dependencies.ts";
import { prepareFolder } from "./stores/drives.ts";
import { folderStore } from "./stores/folder.ts";
import { bucketStore } from "./stores/s3.ts";
import type { Store } from "./stores/store.ts";
import { backupPlaces, type Place } from "./tables.ts";

const MAX_PLACES = 10;

/** Where a place is, and how to get in. */
export type Access = Pick<Place, "target" | "secret">;
type Asked = Pick<PlaceFields, "target" | "secretAccessKey">;

export interface Places {
  all: () => Place[];
  find: (id: string) => Place | undefined;
  get: (id: string) => Place;
  /** Tidies what was typed, or refuses the field at fault. */
  accessFor: (asked: Asked, before?: Place) => Access;
  /** Makes the folder, if it is one. Says whether the place is off the disk that holds the data. */
  prepare: (access: Access, before?: Place) => Promise<boolean>;
  save: (change: Change, fields: Omit<Place, "id" | "lastCopied" | "lastCopiedAtMs">, id?: string) => Place;
  remove: (change: Change, id: string) => Place;
  noteCopied: (id: string, name: string) => void;
  storeOf: (access: Access, signal: AbortSignal) => Store;
}

/** All that the journal may hold. */
const withoutSecret = ({ name, target, retention }: Place): object => ({ name, target, retention });

const locationOf = (target: PlaceTarget): string =>
  target.kind === "folder" ? target.path : [target.endpoint, target.bucket, target.prefix].join(" ");

export const isSameLocation = (one: Access, other: Access | undefined): boolean =>
  other !== undefined && locationOf(one.target) === locationOf(other.target);

export function createPlaces({ db, machine, dataDir, outbound, driveRoots }: Scope): Places {
  const all = (): Place[] => db.select().from(backupPlaces).orderBy(backupPlaces.name).all();
  const find: Places["find"] = (id) => all().find((place) => place.id === id);
  const get = (id: string): Place => find(id) ?? refuseMissing("place");

  function tidyBucket(target: BucketTarget): BucketTarget {
    // Providers show the address with no scheme.
    const typed = target.endpoint.includes("://") ? target.endpoint : `https://${target.endpoint}`;
    const fault = outbound.faultOf(typed);
    if (fault) refuseField("target.endpoint", fault);
    const url = new URL(typed);
    if (url.username || url.password || url.search || url.hash)
      refuseField("target.endpoint", "Must be the store's address alone.");
    if (!target.isPathStyle && isAddress(hostOf(url)))
      refuseField(
        "target.endpoint",
        "A bucket's name cannot go before a numeric address. Put it in the path.",
      );
    const folders = target.prefix.split("/").filter(Boolean);
    if (folders.some((folder) => /^\.\.?$/.test(folder)))
      refuseField("target.prefix", "Must not have . or .. as a folder.");
    return { ...target, endpoint: url.href.replace(/\/+$/, ""), prefix: folders.join("/") };
  }

  return {
    all,
    find,
    get,
    accessFor({ target, secretAccessKey }, before) {
      if (target.kind === "s3") {
        const secret =
          secretAccessKey ?? before?.secret ?? refuseField("secretAccessKey", "Must be filled in.");
        return { target: tidyBucket(target), secret };
      }
      if (!driveRoots) refuseField("target.kind", "This venue can copy its backups only to a bucket.");
      if (!isAbsolute(target.path))
        refuseField("target.path", "Must be a whole path on the box, such as /mnt/backups.");
      return { target: { ...target, path: resolve(target.path) }, secret: null };
    },
    async prepare(access, before) {
      if (access.target.kind === "s3") return true;
      const wasOffBox = isSameLocation(access, before) && before?.isOffBox === true;
      return prepareFolder(access.target.path, { dataDir, roots: driveRoots ?? [], wasOffBox });
    },
    save(change, fields, id) {
      const [before, others] = [
        id === undefined ? undefined : get(id),
        all().filter((each) => each.id !== id),
      ];
      if (!before && others.length >= MAX_PLACES)
        refuse("too_many_places", `A venue has at most ${MAX_PLACES} places for backups. Remove one first.`);
      if (others.some(({ name }) => fold(name) === fold(fields.name)))
        refuseField("name", "Another place has this name.");
      const twin = others.find((other) => isSameLocation(fields, other));
      if (twin) refuse("place_exists", `Backups go there already, as ${twin.name}.`);
      const moved = isSameLocation(fields, before) ? {} : { lastCopied: null, lastCopiedAtMs: null };
      const after = {
        id: machine.newId(),
        lastCopied: null,
        lastCopiedAtMs: null,
        ...before,
        ...fields,
        ...moved,
      };
      db.insert(backupPlaces).values(after).onConflictDoUpdate({ target: backupPlaces.id, set: after }).run();
      recordEdit(change, {
        kind: "backupPlace",
        id: after.id,
        before: before ? withoutSecret(before) : null,
        after: withoutSecret(after),
      });
      if (before && after.secret && before.secret !== after.secret)
        change.append({
          stream: `backupPlace:${after.id}`,
          type: "secretReplaced",
          payload: { name: after.name },
        });
      return after;
    },
    remove(change, id) {
      const before = get(id);
      db.delete(backupPlaces).where(eq(backupPlaces.id, id)).run();
      recordEdit(change, { kind: "backupPlace", id, before: withoutSecret(before), after: null });
      return before;
    },
    noteCopied(id, name) {
      db.update(backupPlaces)
        .set({ lastCopied: name, lastCopiedAtMs: machine.wallMs() })
        .where(eq(backupPlaces.id, id))
        .run();
    },
    storeOf({ target, secret }, signal) {
      if (target.kind === "s3") return bucketStore({ target, secret: secret ?? "", outbound }, signal);
      // A backup from a box may bring such a place along.
      if (!driveRoots) throw new PlainError("This venue can copy its backups only to a bucket.");
      return folderStore(target.path, dataDir);
    },
  };
}
