import type { ReservationView } from "#contract/reservations.ts";
import { counted, ordinal } from "#domain/words.ts";
import { api } from "#web/platform/index.ts";
import { toast } from "#web/ui/index.ts";

const put = (id: string, playerId: string, keepsPlace = false): Promise<ReservationView> =>
  api.call("PUT /events/{id}/reservations/{playerId}", { id, playerId, body: { keepsPlace } });
const remove = (id: string, playerId: string): Promise<unknown> =>
  api.call("DELETE /events/{id}/reservations/{playerId}", { id, playerId });

export async function reserve(id: string, playerId: string): Promise<void> {
  const { name, position } = await put(id, playerId);
  const outcome = position === null ? "has a seat reserved" : `is ${ordinal(position)} on the waiting list`;
  toast.success(`${name} ${outcome}`, { label: "Undo", run: () => remove(id, playerId) });
}

export async function cancel(id: string, { playerId, name }: ReservationView): Promise<void> {
  await remove(id, playerId);
  toast.success(`Cancelled ${name}'s reservation`, { label: "Undo", run: () => put(id, playerId, true) });
}

export async function release(id: string, absent: ReservationView[]): Promise<void> {
  const playerIds = absent.map(({ playerId }) => playerId);
  const { released } = await api.call("POST /events/{id}/reservations/release", { id, body: { playerIds } });
  toast.success(`Released ${counted(released, "seat")}`, {
    label: "Undo",
    // One who bought in meanwhile must not stop the others from getting their seats back.
    run: () => Promise.allSettled(playerIds.map((playerId) => put(id, playerId, true))),
  });
}
