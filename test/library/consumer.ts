// Checked by tsc in a project that has only the packed package. A line that must not compile says so.
import { ApiError, createClient, type Reply, type Request, type Store, type View } from "felt/client";
import {
  builtins,
  calculateIcm,
  createTournament,
  designStructure,
  generatePayouts,
  Refusal,
} from "felt/engine";
import type { Command, Player, SettingsPatch } from "felt/engine";

type Is<Got, Wanted> = 0 extends 1 & Got ? never : [Got, Wanted] extends [Wanted, Got] ? true : never;
export const exactly =
  <Wanted>() =>
  <Got>(_: Got & (Is<Got, Wanted> extends never ? never : unknown)) =>
    true;

const settings: SettingsPatch = { buyIn: { amount: 100 }, levels: [{ bigBlind: 50, durationSeconds: 60 }] };
const night = createTournament({ settings });
const count: Command = { type: "countChips", counts: [{ entryId: "a", stack: 5 }] };
exactly<number>()(night.run(count).state.settings.buyIn.amount);
exactly<Player[]>()(night.state.players);
exactly<number[]>()(calculateIcm({ stacks: [1], prizes: [1] }));
exactly<{ place: number; amount: number }[]>()(generatePayouts({ entries: 9, pool: 900 }));
exactly<string>()(new Refusal("code", "Sentence.").code);
createTournament({ settings: builtins.templates[0].settings });
createTournament({
  settings: {
    levels: designStructure({ playerCount: 9, startingChips: 9000, targetDurationMinutes: 90 }).levels,
  },
});
// @ts-expect-error -- a command's field is missing
night.run({ type: "addTime" });
// @ts-expect-error -- a venue's own business
night.run({ type: "settle" });
// @ts-expect-error -- no such setting
createTournament({ settings: { buyIn: { price: 100 } } });
// @ts-expect-error -- the check itself can fail
exactly<string>()(night.state.prizePool);

const felt = createClient({ url: "http://felt.test" });
const request: Request<"POST /tournaments/{id}/entries"> = { id: "a", body: { playerId: "b" } };
const sold: Reply<"POST /tournaments/{id}/entries"> = await felt.call(
  "POST /tournaments/{id}/entries",
  request,
);
exactly<{ tableId: string; number: number } | null>()(sold.seat);
exactly<string>()((await felt.call("GET /health")).version);
exactly<string>()((await felt.all("GET /players", { query: { q: "Ann" } }))[0].name);
exactly<Blob>()(await felt.download("GET /tournaments/{id}/export", { id: "a", query: { format: "csv" } }));
exactly<number | undefined>()(felt.tournament("a").get()?.blinds.bigBlind);
exactly<number | undefined>()(felt.list("GET /tournaments/{id}/tables", { id: "a" }).get()?.[0].seats);
exactly<Store<View<"venue"> | undefined>>()(felt.view("venue"));
exactly<number | undefined>()(felt.view("tournaments/{id}/floor", { id: "a" }).get()?.revision);
export const statusOf = (error: unknown): number => (error instanceof ApiError ? error.problem.status : 0);
// @ts-expect-error -- no such route
await felt.call("GET /nothing");
// @ts-expect-error -- the path's id is missing
await felt.call("POST /tournaments/{id}/start");
// @ts-expect-error -- a name is text
await felt.call("POST /players", { body: { name: 5 } });
// @ts-expect-error -- not a list
await felt.all("GET /health");
// @ts-expect-error -- the topic's id is missing
felt.view("tournaments/{id}");
