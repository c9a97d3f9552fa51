import { goto } from "$app/navigation";
import type { EventView, PlanView } from "#contract/lobby.ts";
import { counted } from "#domain/words.ts";
import { current } from "#web/features/tournament/index.ts";
import { api } from "#web/platform/index.ts";
import { ConfirmSheet, sheets, toast } from "#web/ui/index.ts";

/** Makes the date a tournament, if it is not one yet, and shows its Overview. */
export async function goToDesk({ id, tournamentId }: EventView): Promise<void> {
  current.choose(tournamentId ?? (await api.call("POST /events/{id}/open", { id })).tournamentId);
  sheets.closeAll();
  await goto("/");
}

export const restore = ({ id }: EventView): Promise<unknown> => api.call("POST /events/{id}/restore", { id });

export async function skip(event: EventView): Promise<void> {
  const { id, name, seats } = event;
  await api.call("POST /events/{id}/skip", { id });
  const told = seats.reserved + seats.waiting;
  toast.success(`Cancelled ${name}${told > 0 ? `, with ${counted(told, "reservation")}` : ""}`, {
    label: "Undo",
    run: () => restore(event),
  });
}

export function askToStop({ id, name, reservations }: PlanView): void {
  const queue = reservations > 0 ? `, with ${counted(reservations, "reservation")}` : "";
  sheets.open(ConfirmSheet, {
    title: `Stop ${name}?`,
    detail: `Every date that is not yet opened is cancelled${queue}. This cannot be undone.`,
    action: {
      label: "Stop it",
      tone: "danger",
      async run() {
        await api.call("DELETE /event-plans/{id}", { id });
        sheets.closeAll();
      },
    },
  });
}
