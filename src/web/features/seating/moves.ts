import type { TablePlan } from "#domain/tournament/seating/tables.ts";
import type { OpenTournament } from "#web/features/tournament/index.ts";
import { api, formatNumber } from "#web/platform/index.ts";
import { sheets, toast } from "#web/ui/index.ts";
import OpenTableSheet from "./OpenTableSheet.svelte";
import { seatText } from "./seated.ts";

/** The floor knows which of the room's tables is nearest, so where there is a room, they choose. */
export async function openTable(tournament: OpenTournament): Promise<void> {
  async function open(...plans: TablePlan[]): Promise<void> {
    const names: string[] = [];
    for (const body of plans)
      names.push((await api.call("POST /tournaments/{id}/tables", { id: tournament.id, body })).name);
    toast.success(`Opened ${names.length > 1 ? `${names.length} tables` : names.join()}`);
  }
  const { items } = await api.call("GET /room/tables", { query: { limit: 1 } });
  if (items.length > 0) sheets.open(OpenTableSheet, { tournament, onchoose: open });
  else await open({});
}

export async function seatAlternate({ id }: OpenTournament, entryId: string): Promise<void> {
  const entry = await api.call("POST /tournaments/{id}/alternates/seat", { id, body: { entryId } });
  toast.success(`${entry.name} to ${seatText(entry)}, with ${formatNumber(entry.chips)} chips`);
}
