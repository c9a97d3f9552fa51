import type { EntryView } from "#contract/entries.ts";
import type { Sent } from "#contract/index.ts";
import type { PlayerView } from "#contract/players.ts";
import type { Scene } from "./scene.ts";

/** What the staff do at one tournament. */
export interface Night {
  id: string;
  buyIn: (players: PlayerView[], minutesApart: number) => Promise<void>;
  /** Someone loses to a neighbour: at that table, or at any. */
  bust: (tableId?: string) => Promise<{ actionId: string; entryId: string; playerId: string }>;
  /** Breaks tables and moves players until nothing is proposed. */
  balance: () => Promise<void>;
  stillIn: () => Promise<EntryView[]>;
  payOut: () => Promise<void>;
}

export async function openNight(
  { director, desk, floor, timeline, leagueIds }: Scene,
  plan: Omit<Sent<"POST /tournaments", "body">, "templateId">,
  template = "Standard",
): Promise<Night> {
  const templates = await director.all("GET /tournament-templates");
  const templateId = templates.find(({ name }) => name === template)?.id ?? "";
  const settings = { leagueIds, ...plan.settings };
  const { id } = await director.call("POST /tournaments", { body: { templateId, ...plan, settings } });

  const anyOf = <Item>(items: Item[]): Item => items[timeline.machine.random(items.length)] as Item;
  const stillIn = async (): Promise<EntryView[]> =>
    (await floor.all("GET /tournaments/{id}/entries", { id })).filter(({ status }) => status === "active");

  async function balance(): Promise<void> {
    const { moves, tableToBreak } = await floor.call("GET /tournaments/{id}/balance", { id });
    if (!tableToBreak && !moves[0]) return;
    timeline.wait(0.5);
    if (tableToBreak)
      await floor.call("POST /tournaments/{id}/tables/{tableId}/break", { id, tableId: tableToBreak.id });
    else if (moves[0])
      await floor.call("POST /tournaments/{id}/balance/{moveId}/accept", { id, moveId: moves[0].id });
    await floor.call("POST /tournaments/{id}/moves/done", { id });
    await balance();
  }

  return {
    id,
    stillIn,
    balance,
    async buyIn(players, minutesApart) {
      for (const player of players) {
        timeline.wait(minutesApart);
        const tender = anyOf(["cash", "cash", "card"] as const);
        await desk.call("POST /tournaments/{id}/entries", { id, body: { playerId: player.id, tender } });
      }
    },
    async payOut() {
      for (const { playerId, tab } of await desk.all("GET /tournaments/{id}/tabs", { id })) {
        if (tab <= 0) continue;
        timeline.wait(1);
        await desk.call("POST /tournaments/{id}/payments", {
          id,
          body: { playerId, direction: "payOut", amount: tab },
        });
      }
    },
    async bust(tableId) {
      const field = await stillIn();
      const loser = anyOf(field.filter(({ seat }) => tableId === undefined || seat?.tableId === tableId));
      const winner = anyOf(field.filter((each) => each !== loser && each.tableName === loser.tableName));
      const { actionId } = await floor.call("POST /tournaments/{id}/busts", {
        id,
        body: { busts: [{ entryId: loser.id, by: [winner.id] }] },
      });
      return { actionId, entryId: loser.id, playerId: loser.playerId };
    },
  };
}
