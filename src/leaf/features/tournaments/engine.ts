import type { Step } from "#domain/automation/occurrences.ts";
import { dateFormat } from "#domain/intl-formats.ts";
import { seededRandom } from "#domain/random.ts";
import { refuse, Refusal } from "#domain/refusal.ts";
import { decide, type Command } from "#domain/tournament/decide.ts";
import type { TournamentEvent } from "#domain/tournament/evolve.ts";
import { brokenInvariants } from "#domain/tournament/invariants.ts";
import { createTournament, type Create } from "#domain/tournament/lifecycle/create.ts";
import { initialState } from "#domain/tournament/lifecycle/events.ts";
import { requireCountable, requireSoundFormula } from "#domain/tournament/lifecycle/locked.ts";
import { repeatOf } from "#domain/tournament/lifecycle/repeat.ts";
import type { Context, RoomTable, Tournament } from "#domain/tournament/state.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import type { Dependencies } from "./dependencies.ts";
import { projectEvent, projectSummary } from "./projections.ts";
import { receiptsFor } from "./receipts.ts";
import { createStore, streamOf, type Store } from "./store.ts";
import { projectTickets } from "./tickets.ts";

const MAX_UNFINISHED = 1000;

export interface Decided {
  tournament: Tournament;
  events: TournamentEvent[];
}

export interface Executed extends Decided {
  receiptNumbers: string[];
}

/** Runs inside the command's transaction, with the state after all of its events. */
export type Projection = (tournament: Tournament, event: TournamentEvent, change: Change) => void;

export interface Engine extends Omit<Store, "put"> {
  project: (projection: Projection) => void;
  /** Hears of each command once it is on disk. Replay tells it nothing. */
  watch: (watcher: (step: Step) => void) => void;
  create: (change: Change, create: Create) => Tournament;
  /** What it takes to make another like this one, in the room as it is now. */
  repeatOf: (id: string) => Omit<Create, "timeZone">;
  /** Decides, journals and projects one command, or throws its refusal. */
  execute: (
    change: Change,
    id: string,
    command: Command,
    options?: { nowMs?: number; reason?: string | undefined },
  ) => Executed;
  /** What a command would come to. Its draws are throwaway, so a preview gives no real one away. */
  rehearse: (id: string, command: Command) => Decided;
}

export function createEngine(dependencies: Dependencies): Engine {
  const { machine, time, topics, journal, players, operators, venue, receipts, room, drawers } = dependencies;
  const store = createStore(dependencies);
  const projections: Projection[] = [];
  const watchers: ((step: Step) => void)[] = [];

  /** The rules know ids; the director needs names, and to hear who was first. */
  function inDirectorsWords({ kind, code, message, facts }: Refusal, { id, timeZone }: Tournament): Refusal {
    const { playerId, blockedBy } = facts;
    let sentence = playerId ? message.replace("{player}", () => players.nameOf(playerId)) : message;
    const [first] = blockedBy ? journal.search({ stream: streamOf(id), commandId: blockedBy }, 1) : [];
    if (first) {
      const at = dateFormat(venue.get().locale, { timeStyle: "short", timeZone }).format(first.atMs);
      sentence += ` ${operators.nameOf(first.operatorId) ?? "Felt"} recorded it at ${at}.`;
    }
    return new Refusal(kind, code, sentence, facts);
  }

  function roomAround(id: string | null): RoomTable[] {
    const others = store.unfinished().filter((tournament) => tournament.id !== id);
    return room.tables(others).map((table) => ({ ...table, heldBy: table.heldBy?.name ?? null }));
  }

  /** `id` is null for a tournament that is yet to be made. */
  function contextFor(id: string | null, actionId: string, nowMs = time.nowMs()): Context {
    const { newId, random } = machine;
    let tables: RoomTable[] | undefined;
    return {
      actionId,
      nowMs,
      wallMs: machine.wallMs(),
      newId,
      random,
      room: () => (tables ??= roomAround(id)),
    };
  }

  function decideOrThrow(before: Tournament, command: Command, context: Context): Decided {
    const decision = decide(before, command, context);
    if ("refusal" in decision) throw inDirectorsWords(decision.refusal, before);
    return decision;
  }

  function keep(change: Change, before: Tournament | null, after: Tournament, position: number): void {
    projectSummary(dependencies, change, before, after, position);
    store.put(change, after, position);
    if (after.clock.state === "running" && before?.clock.state !== "running") time.saveCheckpoint();
    change.afterCommit(() => {
      topics.changed(`tournaments/${after.id}*`);
      topics.changed("room/tournaments");
      topics.changed("lobby");
      const isListChanged = before?.stage !== after.stage || before.name !== after.name;
      if (isListChanged || before.settings.startsAt !== after.settings.startsAt)
        topics.changed("tournaments");
      if (isListChanged || before.tables !== after.tables) topics.changed("room/tables");
    });
  }

  return {
    get: store.get,
    getEvenWithdrawn: store.getEvenWithdrawn,
    revisionOf: store.revisionOf,
    unfinished: store.unfinished,
    project: (projection) => projections.push(projection),
    watch: (watcher) => watchers.push(watcher),

    create(change, create) {
      if (store.unfinished().length >= MAX_UNFINISHED) {
        refuse(
          "too_many_tournaments",
          "A venue holds at most 1,000 unfinished tournaments. Finish or cancel some first.",
        );
      }
      const created = createTournament(create, contextFor(null, change.actionId));
      requireCountable(created.settings);
      requireSoundFormula(create.settings?.pointsFormula);
      const { type, ...payload } = created;
      const tournament = initialState(created);
      keep(change, null, tournament, change.append({ stream: streamOf(created.id), type, payload }));
      return tournament;
    },

    repeatOf: (id) => repeatOf(store.get(id), contextFor(null, "repeat")),

    execute(change, id, command, { nowMs = time.nowMs(), reason } = {}) {
      const before = store.get(id);
      const till = drawers.tillFor(change.author?.operatorId ?? null, before.currency.code);
      const { events, tournament } = decideOrThrow(before, command, {
        ...contextFor(id, change.actionId, nowMs),
        till,
      });
      // Only what this command breaks counts: an older fault must not stop the night, or Felt from starting.
      const broken = brokenInvariants(tournament).filter((name) => !brokenInvariants(before).includes(name));
      if (broken.length > 0)
        throw new Error(`${command.type} would break ${broken.join(", ")} in tournament ${id}`);

      const receiptNumbers: string[] = [];
      const explained =
        reason && events.find(({ type }) => type !== "levelChanged" && type !== "tableOpened");
      let position = 0;
      for (const event of events) {
        const { type, ...payload } = event;
        const personal = event === explained ? { subjectId: null, details: { reason } } : undefined;
        position = change.append({ stream: streamOf(id), type, payload, personal });
        projectEvent(dependencies, tournament, event, position);
        projectTickets(dependencies, tournament, event, change);
        for (const projection of projections) projection(tournament, event, change);
        for (const receipt of receiptsFor(tournament, event, venue.get().locale))
          receiptNumbers.push(receipts.issue(change, receipt));
      }
      if (events.length > 0) keep(change, before, tournament, position);
      for (const watcher of watchers)
        change.afterCommit(() => watcher({ before, events, after: tournament, nowMs }));
      return { tournament, events, receiptNumbers };
    },

    rehearse: (id, command) =>
      decideOrThrow(store.get(id), command, { ...contextFor(id, "preview"), random: seededRandom(0) }),
  };
}
