import type { VNode } from "preact";
import type { PublicRanking } from "#contract/spectators.ts";
import { isBetweenStages } from "#client/progress/stage.ts";
import { Fit } from "../../parts/fit.tsx";
import type { Scene } from "../scene.ts";
import { ageOf, Chips, Name } from "./cells.tsx";
import { Label, Listing, shapeFor, type Shapes } from "./listing.tsx";
import { pageAt, useList } from "./paged.ts";
import { Awaited, NoNames, Sheet } from "./sheet.tsx";

// prettier-ignore
const SHAPES: Shapes = {
  landscape: [[1, 6, 0.6], [1, 9, 0.48], [2, 10, 0.4]],
  portrait: [[1, 12, 0.46], [1, 20, 0.42]],
};

function noticeOf(rows: readonly PublicRanking[], scene: Scene): string | false {
  const { lists } = scene.messages;
  if (scene.moment.areEntriesOpen && rows.some(({ place }) => place !== null)) return lists.placesMayChange;
  const oldestMs = Math.min(
    ...rows.map(({ count, place }) => (count && place === null ? Date.parse(count.at) : Infinity)),
  );
  return oldestMs < Infinity && lists.oldestCount(ageOf(oldestMs, scene));
}

export function Rankings(scene: Scene): VNode {
  const { messages, formats } = scene;
  const { lists } = messages;
  const rows = useList(scene, "rankings");
  const shape = shapeFor(rows?.length ?? 0, SHAPES);
  const page = pageAt(rows ?? [], shape.perPage, scene);

  const stillIn = isBetweenStages(scene.tournament) ? messages.format.throughTitle : lists.playing;

  function cells({ place, name, knockouts, count, prize }: PublicRanking, index: number): VNode {
    // Without a count, a player who is still in has no rank.
    const rank = place === null ? (count ? String(index + 1) : "") : messages.ordinal(place);
    return (
      <>
        <Fit class="rank" text={rank} />
        <Name name={name} scene={scene} />
        {knockouts > 0 && <div class="tag">{lists.knockouts(knockouts)}</div>}
        {count && place === null ? (
          <Chips stack={count.stack} scene={scene} />
        ) : place !== null && prize > 0 ? (
          <Fit class="figure is-money" text={formats.money(prize)} />
        ) : (
          <Fit class="figure is-word" text={place === null ? stillIn : place > 1 ? lists.out : ""} />
        )}
      </>
    );
  }

  return (
    <Sheet scene={scene} heading={lists.rankings} page={page} notice={noticeOf(page.rows, scene)}>
      {!rows ? (
        <Awaited {...scene} />
      ) : rows.length === 0 ? (
        <NoNames scene={scene} text={lists.noPlayers} help={lists.askAtDesk} />
      ) : (
        <Listing
          page={page}
          shape={shape}
          cells={cells}
          stateOf={(row) =>
            row.place === 1 || (row.count && row === rows[0])
              ? "is-marked"
              : row.place && !row.prize
                ? "is-quiet"
                : ""
          }
          head={
            <>
              <div class="rank" />
              <Label over="name-cell" text={lists.player} />
              <Label over="figure" text={lists.chipsOrPrize} />
            </>
          }
        />
      )}
    </Sheet>
  );
}
