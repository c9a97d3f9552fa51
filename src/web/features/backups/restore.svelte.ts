import { ApiError } from "#client/http.ts";
import { wait } from "#client/wait.ts";
import type { RestorePreview, RestoreView } from "#contract/restores.ts";
import { api, uploading } from "#web/platform/index.ts";
import { sheets, toast } from "#web/ui/index.ts";
import { STEPS } from "./words.ts";

const LOOK_EVERY_MS = 400;

export type Origin = File | { name: string; placeId?: string };

export type Stage =
  | { name: "working"; label: string; percent?: number }
  | { name: "ready"; id: string; preview: RestorePreview }
  | { name: "failed"; fault: string }
  | { name: "done"; preview: RestorePreview };

/** Takes a backup from its origin to its preview, and drops it again if the sheet is closed there. */
export function createRestore(from: Origin): { readonly stage: Stage; apply: () => Promise<void> } {
  let stage = $state.raw<Stage>({ name: "working", label: "Starting" });
  const left = new AbortController();
  let draftId: string | undefined;

  function begin(): Promise<RestoreView> {
    if (!(from instanceof File)) return api.call("POST /restores", { body: from, isSlow: true });
    const show = (share: number): unknown =>
      (stage = { name: "working", label: "Uploading", percent: 100 * share });
    return uploading(show, left.signal).call("POST /restores/uploads", { file: from });
  }

  function drop(): void {
    if (draftId) void api.call("DELETE /restores/{id}", { id: draftId }).catch(() => undefined);
    draftId = undefined;
  }

  async function check(): Promise<void> {
    let restore = await begin();
    const id = (draftId = restore.id);
    for (; restore.progress && !left.signal.aborted; restore = await api.call("GET /restores/{id}", { id })) {
      stage = { name: "working", label: STEPS[restore.progress.step], percent: restore.progress.percent };
      await wait(LOOK_EVERY_MS);
    }
    if (left.signal.aborted) return drop();
    const { preview, fault } = restore;
    stage = preview ? { name: "ready", id, preview } : { name: "failed", fault: fault ?? "" };
  }

  /** Null if it is restored, and otherwise why not. */
  async function outcomeOf(id: string): Promise<string | null> {
    for (;;) {
      await wait(LOOK_EVERY_MS);
      try {
        const { lastRestore } = await api.call("GET /backups/status");
        if (lastRestore?.id === id) return lastRestore.fault;
        // A venue that has yet to close still knows it.
        await api.call("GET /restores/{id}", { id });
      } catch (error) {
        const status = error instanceof ApiError ? error.problem.status : 0;
        if (status === 401 || status === 403) {
          sheets.closeAll();
          toast.success("The backup is restored. Log in with a PIN from that time.");
          return null;
        }
        if (status !== 404) continue;
        const { lastRestore } = await api.call("GET /backups/status");
        return lastRestore?.id === id
          ? lastRestore.fault
          : "Felt was restarted meanwhile. The audit trail shows whether it was restored.";
      }
    }
  }

  function fail(error: unknown): void {
    stage = { name: "failed", fault: (error as Error).message };
  }

  check().catch(fail);
  $effect(() => () => {
    left.abort();
    drop();
  });

  return {
    get stage() {
      return stage;
    },
    async apply() {
      if (stage.name !== "ready") return;
      const { id, preview } = stage;
      await api.call("POST /restores/{id}/apply", { id });
      draftId = undefined;
      stage = { name: "working", label: "Restoring. Leave the box on; every screen comes back by itself." };
      await outcomeOf(id).then(
        (fault) => (stage = fault ? { name: "failed", fault } : { name: "done", preview }),
        fail,
      );
    },
  };
}
