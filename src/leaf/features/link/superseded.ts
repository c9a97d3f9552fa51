import { setImmediate as yieldToDesk } from "node:timers/promises";
import type { SyncedEvent } from "#contract/core/journal.ts";
import type { Checked } from "#contract/index.ts";
import { MAX_SUPERSEDED_SHOWN, type SupersededRow } from "#contract/link.ts";
import { inWords } from "#domain/words.ts";
import { pageOfList, type Page } from "#leaf/platform/http/paging.ts";
import { instant } from "#leaf/platform/index.ts";
import { kindOf, upgrade } from "#leaf/platform/journal/upgrade.ts";
import type { Database } from "#leaf/platform/storage/database.ts";
import { readMeta, writeMeta } from "#leaf/platform/storage/meta.ts";
import { describeEdit } from "../audit/index.ts";
import type { LostStory } from "../tournaments/index.ts";
import type { Ask } from "./caller.ts";
import type { Dependencies } from "./dependencies.ts";

const REVIEWED = "supersededReviewed";
const AT_ONCE = 500;

/** How many there were when an admin last said that they had been dealt with. */
export const reviewedCount = (db: Database): number => Number(readMeta(db, REVIEWED) ?? 0);
export const markReviewed = (db: Database, count: number): void => writeMeta(db, REVIEWED, String(count));

/** Oldest first. */
async function fetchAll(ask: Ask): Promise<SyncedEvent[]> {
  const events: SyncedEvent[] = [];
  let cursor: string | undefined;
  do {
    const page = await ask("GET /link/superseded", { query: { limit: AT_ONCE, cursor } });
    events.push(...page.items);
    cursor = page.nextCursor ?? undefined;
  } while (cursor !== undefined && events.length < MAX_SUPERSEDED_SHOWN);
  // More may have come between two pages, and moved the rest down.
  return [...new Map(events.map((event) => [event.eventId, event])).values()].reverse();
}

const movesMoney = ({ payload: { transfers, amount } }: SyncedEvent): boolean =>
  (Array.isArray(transfers) && transfers.length > 0) || typeof amount === "number";

/** Hears the events in order, as a later one needs what an earlier one said. */
function createTeller(dependencies: Dependencies): (event: SyncedEvent) => SupersededRow {
  const { venue, players, operators, tournaments } = dependencies;
  const { locale } = venue.get();
  const stories = new Map<string, LostStory>();
  const strangers = new Map<string, string>();

  /** The journal holds no names, so those who were new since the backup are numbered as they appear. */
  function nameOf(id: string): string {
    if (players.has(id)) return players.nameOf(id);
    if (!strangers.has(id)) strangers.set(id, `New player ${strangers.size + 1}`);
    return strangers.get(id) ?? "";
  }

  function tell(event: SyncedEvent): Pick<SupersededRow, "about" | "summary"> {
    const { stream, type } = event;
    const [kind, payload] = [kindOf(stream), upgrade(event)];
    const id = stream.slice(kind.length + 1);
    if (kind === "tournament") {
      const story = stories.get(id) ?? tournaments.lostStory(id, nameOf);
      stories.set(id, story);
      const summary = story.tell(type, payload);
      return { about: story.name(), summary };
    }
    const known = kind === "player" ? nameOf(id) : kind === "operator" ? operators.nameOf(id) : null;
    const name = typeof payload.name === "string" ? payload.name : (known ?? "");
    const summary = describeEdit(kind, name, { type, payload }, locale);
    return { about: null, summary: summary.replace("player New player", "New player") };
  }

  function tellPlainly({ stream, type }: SyncedEvent): ReturnType<typeof tell> {
    return {
      about: null,
      summary: `Something that this Felt cannot put in words (${inWords(`${kindOf(stream)}: ${type}`)})`,
    };
  }

  return (event) => {
    let told: ReturnType<typeof tell>;
    try {
      told = tell(event);
    } catch {
      // The box that wrote it may have had a newer Felt.
      told = tellPlainly(event);
    }
    return {
      ...{ id: event.eventId, at: instant(event.atMs), type: event.type, ...told },
      ...{ operatorName: operators.nameOf(event.operatorId), movesMoney: movesMoney(event) },
    };
  };
}

/** What a restore left behind, in the order in which it would be done again. */
export async function readSuperseded(
  dependencies: Dependencies,
  ask: Ask,
  query: Checked<"GET /core/superseded", "query">,
): Promise<Page<SupersededRow>> {
  const [events, tell] = [await fetchAll(ask), createTeller(dependencies)];
  const rows: SupersededRow[] = [];
  for (const [at, event] of events.entries()) {
    const row = tell(event);
    if (query.only !== "money" || row.movesMoney) rows.push(row);
    if (at % 50 === 49) await yieldToDesk();
  }
  return pageOfList(rows, query, (row) => row);
}
