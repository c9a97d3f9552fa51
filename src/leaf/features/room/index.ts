import { eq } from "drizzle-orm";
import type { RoomTableView } from "#contract/room.ts";
import { refuse, refuseField, refuseMissing } from "#domain/refusal.ts";
import { holdersOf, MAX_ROOM_TABLES } from "#domain/tournament/seating/room.ts";
import { hasTableNamed, unusedName, type TablePlan } from "#domain/tournament/seating/tables.ts";
import type { Tournament } from "#domain/tournament/state.ts";
import { alphabet } from "#leaf/platform/alphabet.ts";
import { pageOfList } from "#leaf/platform/http/paging.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { recordEdit } from "#leaf/platform/journal/edits.ts";
import { roomTables } from "./tables.ts";

type Row = typeof roomTables.$inferSelect;

export interface Room {
  /** In the order of their names, with whichever of these tournaments holds each. */
  tables: (tournaments: readonly Tournament[]) => RoomTableView[];
  /** Makes a first night's tables the room's. A room that has any is left as it is. */
  furnish: (change: Change, plans: readonly TablePlan[]) => readonly TablePlan[];
  addRoutes: (router: Router, tournaments: { unfinished: () => Tournament[] }) => void;
}

const USUAL_SEATS = 9;

function viewOf({ lentTo, ...table }: Row, holder?: Tournament): RoomTableView {
  if (holder) return { ...table, heldBy: { id: holder.id, name: holder.name } };
  return { ...table, heldBy: lentTo === null ? null : { id: null, name: lentTo } };
}

export function createRoom({ db, machine, topics }: Platform): Room {
  const rows = (): Row[] => db.select().from(roomTables).all();

  function tables(tournaments: readonly Tournament[]): RoomTableView[] {
    const holders = holdersOf(tournaments);
    return rows()
      .sort((a, b) => alphabet.compare(a.name, b.name))
      .map((row) => viewOf(row, holders.get(row.id)));
  }

  function record(change: Change, id: string, before: Row | null, after: Row | null): void {
    recordEdit(change, { kind: "room-table", id, before, after });
    change.afterCommit(() => {
      topics.changed("room/tables");
    });
  }

  function checkName({ id, name }: Row): void {
    const others = rows().filter((row) => row.id !== id);
    if (hasTableNamed(others, name)) refuseField("name", `The room already has a table named ${name}.`);
  }

  function add(change: Change, { name, seats = USUAL_SEATS }: TablePlan): Row {
    const others = rows();
    if (others.length >= MAX_ROOM_TABLES)
      refuse("too_many_tables", "A room holds at most 500 tables. Remove one first.");
    const row = {
      id: machine.newId(),
      name: name ?? unusedName("Table", others, others.length + 1),
      seats,
      lentTo: null,
    };
    checkName(row);
    db.insert(roomTables).values(row).run();
    record(change, row.id, null, row);
    return row;
  }

  return {
    tables,
    furnish(change, plans) {
      if (rows().length > 0) return plans;
      return plans.map((plan) => (plan.roomTableId ? plan : { ...plan, roomTableId: add(change, plan).id }));
    },
    addRoutes(router, { unfinished }) {
      const find = (id: string): Row => rows().find((row) => row.id === id) ?? refuseMissing("room table");
      const holderOf = (id: string): Tournament | undefined => holdersOf(unfinished()).get(id);

      function findUnused(id: string): Row {
        const [row, holder] = [find(id), holderOf(id)];
        if (holder) refuse("table_in_use", `${row.name} is in use by ${holder.name}. Close it there first.`);
        return row;
      }

      function update(change: Change, before: Row, after: Row): RoomTableView {
        db.update(roomTables).set(after).where(eq(roomTables.id, after.id)).run();
        record(change, after.id, before, after);
        return viewOf(after, holderOf(after.id));
      }

      router.answer("GET /room/tables", ({ query }) => pageOfList(tables(unfinished()), query, (row) => row));

      router.command("POST /room/tables", ({ body }, change) => viewOf(add(change, body)));

      router.command("PATCH /room/tables/{id}", ({ params: { id }, body }, change) => {
        const before = find(id);
        const after = { ...before, name: body.name ?? before.name, seats: body.seats ?? before.seats };
        checkName(after);
        return update(change, before, after);
      });

      router.command("PUT /room/tables/{id}/loan", ({ params: { id }, body }, change) => {
        const before = findUnused(id);
        return update(change, before, { ...before, ...body });
      });

      router.command("DELETE /room/tables/{id}", ({ params: { id } }, change) => {
        const before = findUnused(id);
        db.delete(roomTables).where(eq(roomTables.id, id)).run();
        record(change, id, before, null);
        return viewOf(before);
      });
    },
  };
}
