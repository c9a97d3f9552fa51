import { eq } from "drizzle-orm";
import type { BlueprintView } from "#contract/blueprints.ts";
import { layOut } from "#domain/blueprints/lay-out.ts";
import { checkedTables, inRoom, tableAt, tablesInPlay } from "#domain/blueprints/tables.ts";
import { refuse, refuseField, refuseMissing } from "#domain/refusal.ts";
import { MAX_ROOM_TABLES } from "#domain/tournament/seating/room.ts";
import { unusedName, type TablePlan } from "#domain/tournament/seating/tables.ts";
import type { Tournament } from "#domain/tournament/state.ts";
import { fold } from "#domain/words.ts";
import { alphabet } from "#leaf/platform/alphabet.ts";
import { pageOfList } from "#leaf/platform/http/paging.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { recordEdit } from "#leaf/platform/journal/edits.ts";
import type { Room } from "../room/index.ts";
import { blueprints } from "./tables.ts";

type Row = typeof blueprints.$inferSelect;

export interface Blueprints {
  /** Its tables for a new tournament, beside these that are under way. */
  plansOf: (id: string, unfinished: readonly Tournament[]) => TablePlan[];
  addRoutes: (router: Router, tournaments: { get: (id: string) => Tournament }) => void;
}

const MAX_BLUEPRINTS = 100;
/** Leaves room for " copy 100" within a name. */
const STEM_LENGTH = 70;

export function createBlueprints({ db, machine }: Platform, room: Room): Blueprints {
  const rows = (): Row[] => db.select().from(blueprints).all();
  const find = (id: string): Row =>
    db.select().from(blueprints).where(eq(blueprints.id, id)).get() ?? refuseMissing("blueprint");
  const view = (row: Row, places = room.tables([])): BlueprintView => ({
    ...row,
    tables: inRoom(row.tables, places),
  });

  function save(change: Change, before: Row | null, after: Row): BlueprintView {
    const others = rows().filter(({ id }) => id !== after.id);
    if (others.length >= MAX_BLUEPRINTS)
      refuse("too_many_blueprints", `A venue holds at most ${MAX_BLUEPRINTS} blueprints. Delete one first.`);
    if (after.tables.length > MAX_ROOM_TABLES)
      refuse("too_many_tables", `A blueprint holds at most ${MAX_ROOM_TABLES} tables.`);
    if (others.some(({ name }) => fold(name) === fold(after.name)))
      refuseField("name", "Another blueprint has this name.");
    db.insert(blueprints).values(after).onConflictDoUpdate({ target: blueprints.id, set: after }).run();
    recordEdit(change, { kind: "blueprint", id: after.id, before, after });
    return view(after);
  }

  function nameForCopy({ name }: Row): string {
    const stem = name
      .replace(/ copy \d+$/, "")
      .slice(0, STEM_LENGTH)
      .replace(/\p{Cs}$/u, "");
    return unusedName(`${stem.trim()} copy`, rows());
  }

  return {
    plansOf(id, unfinished) {
      const { name, tables } = find(id);
      const { plans } = layOut(tables, room.tables(unfinished));
      if (plans.length === 0)
        refuse(
          "no_free_tables",
          `${name} has no table free, and nor has the room. Close a table in another tournament, or add one to the room.`,
        );
      return plans;
    },
    addRoutes(router, tournaments) {
      router.answer("GET /blueprints", ({ query }) => {
        const places = room.tables([]);
        const sorted = rows().sort((a, b) => alphabet.compare(a.name, b.name));
        return pageOfList(sorted, query, (row) => view(row, places));
      });

      router.answer("GET /blueprints/{id}", ({ params }) => view(find(params.id)));

      router.command("POST /blueprints", ({ body: { name, tables, tournamentId } }, change) => {
        if (tables && tournamentId) refuseField("tournamentId", "Give a tournament or tables, not both.");
        const places = room.tables([]);
        const plans = tournamentId
          ? tablesInPlay(tournaments.get(tournamentId).tables, places)
          : (tables ?? places.map(tableAt));
        return save(change, null, { id: machine.newId(), name, tables: checkedTables(plans, places) });
      });

      router.command("PATCH /blueprints/{id}", ({ params, body }, change) => {
        const before = find(params.id);
        const tables = body.tables ? checkedTables(body.tables, room.tables([])) : before.tables;
        return save(change, before, { ...before, name: body.name ?? before.name, tables });
      });

      router.command("POST /blueprints/{id}/duplicate", ({ params, body }, change) => {
        const original = find(params.id);
        const name = body.name ?? nameForCopy(original);
        return save(change, null, { ...original, id: machine.newId(), name });
      });

      router.command("DELETE /blueprints/{id}", ({ params: { id } }, change) => {
        const before = find(id);
        db.delete(blueprints).where(eq(blueprints.id, id)).run();
        recordEdit(change, { kind: "blueprint", id, before, after: null });
        return view(before);
      });
    },
  };
}
