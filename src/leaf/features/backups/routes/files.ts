import { refuse, refuseMissing } from "#domain/refusal.ts";
import { pageOfList } from "#leaf/platform/http/paging.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { CallFailure } from "#leaf/platform/outbound/index.ts";
import { PlainError } from "#leaf/platform/plain-error.ts";
import { type BackupFile } from "#leaf/platform/storage/backup/names.ts";
import { saveSettings } from "../schedule.ts";
import { ownStore } from "../stores/folder.ts";
import { type Store } from "../stores/store.ts";
import { backupView, type Parts } from "./parts.ts";

export function addFileRoutes(router: Router, parts: Parts): void {
  const { dataDir, places, maker, restores, closing } = parts;

  /** A place that fails is no fault of Felt's. */
  async function refusing<Result>(code: string, work: () => Promise<Result>): Promise<Result> {
    try {
      return await work();
    } catch (error) {
      if (error instanceof PlainError || error instanceof CallFailure) refuse(code, parts.sentenceFor(error));
      throw error;
    }
  }

  const storeOf = (placeId: string | undefined, signal = closing): Store =>
    placeId === undefined ? ownStore(dataDir) : places.storeOf(places.get(placeId), signal);
  const list = (placeId: string | undefined): Promise<BackupFile[]> =>
    refusing("place_failed", () => storeOf(placeId).list());
  // Only a name from the place's own list goes any further.
  const named = (files: BackupFile[], name: string): BackupFile =>
    files.find((file) => file.name === name) ?? refuseMissing("backup");
  const note = (change: Change, type: string, name: string): number =>
    change.append({ stream: `backup:${name}`, type, payload: { name } });

  router.answer("GET /backups/status", parts.status);
  router.command("PUT /backups/settings", ({ body }, change) => {
    saveSettings(parts, change, body);
    change.afterCommit(parts.announce);
    return body;
  });
  router.command("POST /backups", (_, change) => {
    change.afterCommit(() => void maker.makeNow());
    return { step: "waiting", percent: 0 };
  });
  router.answer("GET /backups", async ({ query }) =>
    pageOfList(await list(query.placeId), query, (file) => backupView(parts, file)),
  );
  router.download("GET /backups/{name}", async ({ params, query: { placeId }, actor }) => {
    const { name, bytes } = named(await list(placeId), params.name);
    if (bytes === 0) refuse("place_failed", "That file is empty. Choose another backup.");
    try {
      parts.changes.transact(actor, (change) => note(change, "downloaded", name));
    } catch (error) {
      // A full disk is just when a backup must be got off it.
      parts.onError(error);
    }
    const pieces = (start: number, end: number): AsyncIterable<Buffer> =>
      storeOf(placeId).read(name, start, end);
    return { name, contentType: "application/vnd.sqlite3", bytes: { size: bytes, tag: name, pieces } };
  });
  router.commandAfter(
    "DELETE /backups/{name}",
    async ({ params, query: { placeId } }) => {
      const files = await list(placeId);
      const file = named(files, params.name);
      if (file === files.find((each) => each.isVerified && !backupView(parts, each).otherVenue))
        refuse("last_good_backup", "This is the last good backup here, so it stays. Make a new one first.");
      await refusing("place_failed", () => storeOf(placeId).remove(file.name));
      parts.announce(true);
      return file;
    },
    (_, change, file) => {
      note(change, "deleted", file.name);
      return backupView(parts, file);
    },
  );

  router.commandAfter(
    "POST /restores",
    async ({ body }) => named(await list(body.placeId), body.name),
    ({ body }, _, file) => restores.view(restores.fetch(file, (signal) => storeOf(body.placeId, signal))),
  );
  router.commandOnStream("POST /restores/uploads", async (pieces, commit) => {
    const id = await refusing("cannot_stage", () => restores.receive(pieces));
    return commit(() => restores.view(id));
  });
  router.answer("GET /restores/{id}", ({ params }) => restores.view(params.id));
  router.command("DELETE /restores/{id}", ({ params }) => {
    restores.drop(params.id);
    return {};
  });
  router.command("POST /restores/{id}/apply", ({ params }, change) => {
    restores.apply(change, params.id);
    return restores.view(params.id);
  });
}
