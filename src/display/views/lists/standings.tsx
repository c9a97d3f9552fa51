import type { VNode } from "preact";
import { useStore } from "../../hooks.ts";
import { Fit } from "../../parts/fit.tsx";
import type { Backdrop } from "../scene.ts";
import { Name } from "./cells.tsx";
import { Label, Listing, shapeFor, type Shapes } from "./listing.tsx";
import { pageOf, turnAt } from "./paged.ts";
import { Awaited, Empty, Sheet } from "./sheet.tsx";

// prettier-ignore
const SHAPES: Shapes = {
  landscape: [[1, 6, 0.6], [1, 10, 0.46], [2, 10, 0.38]],
  portrait: [[1, 12, 0.44], [1, 20, 0.42]],
};

/** Each league's pages in turn. */
export function Standings(backdrop: Backdrop): VNode {
  const { formats } = backdrop;
  const { lists } = backdrop.messages;
  const standings = useStore(backdrop.live.view("standings"));
  const turns = [];
  for (const league of standings?.items ?? []) {
    const shape = shapeFor(league.rows.length, SHAPES);
    for (let index = 0; index * shape.perPage < league.rows.length; index++)
      turns.push({ league, shape, index });
  }
  const turn = turns[turnAt(turns.length, backdrop)];
  if (!turn)
    return (
      <Sheet scene={backdrop} heading={lists.standings} isGeneral>
        {standings ? <Empty text={lists.noStandings} help={lists.askAtDesk} /> : <Awaited {...backdrop} />}
      </Sheet>
    );

  const { league, shape, index } = turn;
  const page = pageOf(league.rows, shape.perPage, index);
  return (
    <Sheet
      scene={backdrop}
      heading={league.name}
      part={page.count > 1 ? "" : lists.standings}
      page={page}
      isGeneral
    >
      <Listing
        page={page}
        shape={shape}
        stateOf={({ rank }) => (rank === 1 ? "is-marked" : "")}
        head={
          <>
            <div class="rank" />
            <Label over="name-cell" text={lists.player} />
            <Label over="played" text={lists.played} />
            <Label over="figure" text={lists.points} />
          </>
        }
        cells={({ rank, name, movement, played, points }) => (
          <>
            <Fit class="rank" text={String(rank)} />
            <Name name={name} scene={backdrop} />
            <div class={`trend ${!movement ? "" : movement > 0 ? "is-rising" : "is-falling"}`}>
              {movement === null ? lists.newcomer : Math.abs(movement) || ""}
            </div>
            <Fit
              class="played"
              text={formats.number(played) + (played < league.minNights ? `/${league.minNights}` : "")}
            />
            <Fit class="figure" text={formats.number(Math.round(points * 100) / 100)} />
          </>
        )}
      />
    </Sheet>
  );
}
