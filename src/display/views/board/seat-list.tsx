import type { VNode } from "preact";
import type { PublicSeat } from "#contract/spectators.ts";
import { Fit } from "../../parts/fit.tsx";
import { pageAt } from "../lists/paged.ts";
import type { Scene } from "../scene.ts";
import { PanelHead } from "./panel-head.tsx";

const ROWS_PER_COLUMN = 12;

export function SeatList({ scene, seats }: { scene: Scene; seats: readonly PublicSeat[] }): VNode {
  const { messages } = scene;
  const page = pageAt(seats, 2 * ROWS_PER_COLUMN, scene);
  const columns = [page.rows.slice(0, ROWS_PER_COLUMN)];
  if (seats.length > ROWS_PER_COLUMN) columns.push(page.rows.slice(ROWS_PER_COLUMN));
  return (
    <section class="card wide first-seats">
      <PanelHead title={messages.seatListTitle} page={page} />
      <div class="first-seats-columns">
        {columns.map((rows, column) => (
          <div key={column} class="first-seats-column">
            <Fit class="label" text={rows.length > 0 ? messages.seatListKey : ""} />
            {rows.map(({ name, tableName, seat }, row) => (
              <div key={row} class="row">
                <Fit class="who" text={name ?? messages.anonymous} isName />
                <Fit class="where" text={tableName} isName />
                <div class="seat-mark">{seat}</div>
              </div>
            ))}
          </div>
        ))}
      </div>
    </section>
  );
}
