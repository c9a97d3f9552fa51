import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { PublicSeat } from "#contract/spectators.ts";
import { isUnseated } from "#client/progress/stage.ts";
import { Fit } from "../../parts/fit.tsx";
import { Podium } from "../podium.tsx";
import type { Scene } from "../scene.ts";
import { Name, Seat } from "./cells.tsx";
import { Label, Listing, roomForSeats, type Shapes } from "./listing.tsx";
import { pageOf, turnAt, useList } from "./paged.ts";
import { Awaited, NoNames, Sheet } from "./sheet.tsx";

export const TABLES_PER_PAGE = 4;
/** Fewer players than this do not stretch to fill a table's card. */
export const LEAST_ROWS = 8;

// prettier-ignore
const SHAPES: Shapes = {
  landscape: [[2, 10, 0.42], [3, 12, 0.35]],
  portrait: [[1, 20, 0.44], [1, 25, 0.36]],
};

function tablesOf(seats: readonly PublicSeat[]): PublicSeat[][] {
  const tables = new Map<string, PublicSeat[]>();
  for (const seat of seats) tables.set(seat.tableName, (tables.get(seat.tableName) ?? []).concat(seat));
  return Array.from(tables.values());
}

function initialsOf(seats: readonly PublicSeat[]): string {
  const [first, last] = [seats[0], seats[seats.length - 1]].map((seat) =>
    Array.from(seat?.name ?? "")[0]?.toUpperCase(),
  );
  return first === last ? (first ?? "") : `${first} – ${last}`;
}

function Table({ seats, rows, scene }: { seats: PublicSeat[]; rows: number; scene: Scene }): VNode {
  return (
    <section class="table-card">
      <Fit class="card-name" text={seats[0]?.tableName ?? ""} isName />
      <div class="lines">
        {seats.map(({ seat, name }) => (
          <div key={seat} class="line">
            <div class="badge">{seat}</div>
            <Name name={name} scene={scene} />
          </div>
        ))}
        <div style={{ flexGrow: rows - seats.length }} />
      </div>
    </section>
  );
}

/** The alphabet's pages, then the tables'. A small field needs only its tables, and an arriving one only names. */
export function Seating(scene: Scene): VNode {
  const { lists } = scene.messages;
  const byName = useList(scene, "seats", { order: "name" });
  const byTable = useList(scene, "seats", { order: "table" });
  const tables = useMemo(() => tablesOf(byTable ?? []), [byTable]);
  const tableNames = tables.map((seats) => seats[0]?.tableName ?? "");
  const { shape, seatEm } = roomForSeats(byName?.length ?? 0, tableNames, SHAPES, 10);

  const namePages = tables.length > TABLES_PER_PAGE ? Math.ceil((byName?.length ?? 0) / shape.perPage) : 0;
  const isArriving = scene.tournament.phase === "registration" && namePages > 0;
  const count = namePages + (isArriving ? 0 : Math.ceil(tables.length / TABLES_PER_PAGE));
  const index = turnAt(count, scene);
  const sheet = { scene, heading: lists.seating, page: { index, count } };

  if (scene.tournament.phase === "completed") return <Podium {...scene} />;
  if (!byName || !byTable || tables.length === 0)
    return (
      <Sheet {...sheet}>
        {byName && byTable ? (
          <NoNames
            scene={scene}
            text={lists.noSeats}
            help={isUnseated(scene.tournament) ? scene.messages.format.drawToCome : lists.askAtDesk}
          />
        ) : (
          <Awaited {...scene} />
        )}
      </Sheet>
    );

  if (index < namePages) {
    const page = pageOf(byName, shape.perPage, index);
    return (
      <Sheet {...sheet} part={initialsOf(page.rows)}>
        <Listing
          page={page}
          shape={shape}
          seatEm={seatEm}
          head={
            <>
              <Label over="name-cell" text={lists.player} />
              <Label over="seat-cell" text={lists.tableAndSeat} />
            </>
          }
          cells={({ name, tableName, seat }) => (
            <>
              <Name name={name} scene={scene} />
              <Seat table={tableName} seat={seat} />
            </>
          )}
        />
      </Sheet>
    );
  }

  const rows = Math.max(LEAST_ROWS, ...tables.map((seats) => seats.length));
  const across = Math.min(tables.length, TABLES_PER_PAGE);
  return (
    <Sheet {...sheet}>
      <div class={`cards tables-${across}`}>
        {pageOf(tables, TABLES_PER_PAGE, index - namePages).rows.map((seats) => (
          <Table key={seats[0]?.tableName} seats={seats} rows={rows} scene={scene} />
        ))}
      </div>
    </Sheet>
  );
}
