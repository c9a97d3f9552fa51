import type { VNode } from "preact";
import { joined } from "#client/messages/joined.ts";
import { Fit } from "../parts/fit.tsx";
import { Trophy } from "../parts/trophy.tsx";
import { Frame } from "./frame.tsx";
import { Name } from "./lists/cells.tsx";
import { Listing, shapeFor, type Shapes } from "./lists/listing.tsx";
import { pageAt, useList } from "./lists/paged.ts";
import type { Scene } from "./scene.ts";

// prettier-ignore
const SHAPES: Shapes = {
  landscape: [[1, 1, 1.4], [1, 3, 0.9], [2, 4, 0.64], [3, 5, 0.48], [4, 8, 0.36]],
  portrait: [[1, 6, 0.76], [1, 12, 0.54], [2, 16, 0.38]],
};

/** A satellite has no champion: all who are left tie for first. */
export function SeatWinners(scene: Scene): VNode {
  const { tournament, formats, messages } = scene;
  const { seats = 0, seatValue = 0, target = "" } = tournament.format.satellite ?? {};
  const words = messages.format;
  // The live view has only the first ten.
  const all = useList(scene, "rankings", { only: "out" });
  const rows: readonly { place: number | null; name: string | null; prize: number }[] =
    all?.[0]?.place === 1 ? all : tournament.podium;
  const winners = rows.filter(({ place }) => place === 1);
  const shape = shapeFor(winners.length, SHAPES);
  const page = pageAt(winners, shape.perPage, scene);
  const remainders = rows
    .filter(({ place, prize }) => place !== 1 && prize > 0)
    .map(({ name, prize }) => `${words.remainder} ${formats.money(prize)} (${name ?? messages.anonymous})`);
  const aside = [
    messages.entryCount(formats.number(tournament.entries)),
    page.count > 1 && messages.lists.page(page.index + 1, page.count),
  ];
  return (
    <Frame scene={scene} state="podium" notice={remainders} aside={aside}>
      <div class="sheet seat-winners">
        <div class="poster">
          <Trophy />
          <Fit class="heading" text={words.seatWinners(seats)} />
          <Fit
            class="poster-line"
            text={joined(words.seats(seats), formats.money(seatValue), target)}
            isName
          />
        </div>
        <div class="sheet-body">
          <Listing page={page} shape={shape} cells={({ name }) => <Name name={name} scene={scene} />} />
        </div>
      </div>
    </Frame>
  );
}
