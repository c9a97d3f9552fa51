import { fromAbsolute, getDayOfWeek, toCalendarDate } from "@internationalized/date";
import type { Sent } from "#contract/index.ts";
import type { Scene } from "./scene.ts";

const HOUSE_RULES = `One player to a hand, and no phones while you hold cards.
Say your raise before your chips cross the line.
Keep your biggest chips in view.
Reserved seats are held until the end of level 2.
The floor's ruling is final.`;

type Plan = Omit<Sent<"POST /event-plans", "body">, "templateId">;

/** Two weekly games, the next of them full with a waiting list, and a bigger event further off. */
export async function fillLobby({ timeline, director, desk, players, leagueIds }: Scene): Promise<void> {
  const { timeZone } = await director.call("GET /venue");
  const templates = await director.all("GET /tournament-templates");
  const today = toCalendarDate(fromAbsolute(timeline.machine.wallMs(), timeZone));
  const weekly = (inDays: number): Pick<Plan, "firstDate" | "weekdays"> => {
    const date = today.add({ days: inDays });
    return { firstDate: date.toString(), weekdays: [getDayOfWeek(date, "en", "mon") + 1] };
  };

  async function plan(template: string, body: Plan, reservedBy: Scene["players"]): Promise<void> {
    const templateId = templates.find(({ name }) => name === template)?.id ?? "";
    const { id: planId } = await director.call("POST /event-plans", { body: { ...body, templateId } });
    const id = (await desk.all("GET /events")).find((event) => event.planId === planId)?.id ?? "";
    for (const { id: playerId } of reservedBy)
      await desk.call("PUT /events/{id}/reservations/{playerId}", { id, playerId, body: {} });
  }

  await plan(
    "Turbo",
    {
      name: "Back Room Six-Max",
      ...weekly(1),
      time: "20:30",
      settings: { buyIn: { amount: 2000 }, maxPlayers: 6 },
    },
    players.slice(16, 24),
  );
  await plan(
    "Standard",
    {
      ...{ name: "League Night", ...weekly(3), time: "19:00" },
      notes: "Counts for the league. Soup at the first break.",
      settings: { maxPlayers: 36, pool: { guarantee: 100_000 }, leagueIds },
    },
    players.slice(0, 19),
  );
  await plan(
    "Standard",
    {
      ...{ name: "Kettle Championship", firstDate: today.add({ days: 19 }).toString(), time: "14:00" },
      settings: {
        buyIn: { amount: 15_000, chips: 40_000, bounty: 5000, rake: [{ category: "house", amount: 1000 }] },
        bounty: { kind: "progressive", roundingUnit: 100 },
        ...{ maxPlayers: 45, reentry: { max: 1 }, pool: { guarantee: 300_000 } },
      },
    },
    players.slice(2, 9),
  );
  await director.call("PUT /lobby/house-rules", { body: { text: HOUSE_RULES } });
}
