import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { PublicMove } from "#contract/spectators.ts";
import { Podium } from "../podium.tsx";
import type { Scene } from "../scene.ts";
import { Name, Seat } from "./cells.tsx";
import { isPortrait, Label, Listing, roomForSeats, type Shapes } from "./listing.tsx";
import { pageAt, useList } from "./paged.ts";
import { NoNames, Sheet } from "./sheet.tsx";

// prettier-ignore
const SHAPES: Shapes = {
  landscape: [[1, 5, 0.64], [1, 9, 0.5], [2, 10, 0.36]],
  portrait: [[1, 9, 0.4], [1, 20, 0.38]],
};

function byName(a: PublicMove, b: PublicMove): number {
  return (
    Number(a.name === null) - Number(b.name === null) || (a.name ?? "").localeCompare(b.name ?? "", "en")
  );
}

/** By name, since after a redraw the whole room is looking for its own. */
export function Movement(scene: Scene): VNode {
  const { lists } = scene.messages;
  const { moves, moveCount } = scene.players;
  const fetched = useList(scene, "moves");
  // The live view is the fresher, when it holds them all.
  const all = moveCount > moves.length && fetched && fetched.length > moves.length ? fetched : moves;
  const rows = useMemo(() => all.slice().sort(byName), [all]);
  const tableNames = rows.map((move) => move.toTableName).concat(rows.map((move) => move.fromTableName));
  const { shape, seatEm } = roomForSeats(rows.length, tableNames, SHAPES, isPortrait() ? 7.4 : 9);
  const page = pageAt(rows, shape.perPage, scene);
  if (scene.tournament.phase === "completed") return <Podium {...scene} />;

  return (
    <Sheet scene={scene} heading={lists.movement} page={page} notice={rows.length > 0 && lists.takeYourSeat}>
      {rows.length === 0 ? (
        <NoNames scene={scene} text={lists.noMoves} />
      ) : (
        <Listing
          page={page}
          shape={shape}
          seatEm={seatEm}
          head={
            <>
              <Label over="name-cell" text={lists.player} />
              <Label over="seat-cell" text={lists.from} />
              <div class="arrow" />
              <Label over="seat-cell" text={lists.to} />
            </>
          }
          cells={(move) => (
            <>
              <Name name={move.name} scene={scene} />
              <Seat kind="is-left" table={move.fromTableName} seat={move.fromSeat} />
              <div class="arrow" />
              <Seat kind="is-next" table={move.toTableName} seat={move.toSeat} />
            </>
          )}
        />
      )}
    </Sheet>
  );
}
