import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { ladderOf, placesOf } from "#client/ladder.ts";
import { nextPlaceOut, satelliteOf } from "#client/progress/stage.ts";
import { paidPlaces } from "#client/standing.ts";
import { Fit } from "../../parts/fit.tsx";
import { shows } from "../../parts/shows.ts";
import { pageAt } from "../lists/paged.ts";
import type { Scene } from "../scene.ts";
import { Field } from "./field.tsx";
import { poolOf } from "./figures.ts";

const ROWS_PER_PAGE = 6;

function Ladder(scene: Scene): VNode | null {
  const { tournament, formats, messages } = scene;
  const { arePayoutsPublished, hasDeal } = tournament;
  // After a deal, the ladder is no longer what anyone gets.
  const paid = hasDeal || !shows(scene, "payouts") ? [] : paidPlaces(tournament);
  const rungs = useMemo(() => ladderOf({ payouts: paid, extraPrizes: [] }), [tournament, paid.length]);
  const nextOut = paid[(nextPlaceOut(scene) ?? 0) - 1];
  const toWin = nextOut ? rungs.filter(({ from }) => from <= nextOut.place) : rungs;
  const page = pageAt(toWin, ROWS_PER_PAGE, scene);
  const pinned = nextOut ?? (page.count > 1 ? paid[paid.length - 1] : undefined);
  const [pool] = poolOf(scene);
  if (!pool && toWin.length === 0) return null;

  return (
    <section class={pinned ? "card side prizes" : "card side prizes is-brief"}>
      {pool && <Field {...pool} />}
      <div class="payouts">
        {page.rows.map((rung) => (
          <div key={rung.from} class={rung.from === 1 ? "row is-first" : "row"}>
            <div class="place">{placesOf(rung, messages)}</div>
            <Fit class="amount" text={formats.money(rung.amount)} />
          </div>
        ))}
      </div>
      {!arePayoutsPublished && toWin.length > 0 && <Fit class="draft" text={messages.provisional} />}
      {pinned && (
        <div class="pinned">
          <Field
            label={nextOut ? messages.nextPayout : messages.minCash}
            note={messages.ordinal(pinned.place)}
            value={formats.money(pinned.amount)}
          />
        </div>
      )}
    </section>
  );
}

export function Prizes(scene: Scene): VNode {
  const { tournament, formats, messages } = scene;
  const satellite = satelliteOf(tournament);
  if (!satellite || !shows(scene, "payouts")) return <Ladder {...scene} />;
  const { seats, seatValue, target } = satellite;
  const [pool] = poolOf(scene);
  const remainder = tournament.payouts[seats];
  const words = messages.format;
  return (
    <section class="card side prizes seat-prizes">
      {pool && <Field {...pool} />}
      <div class="seats-on-offer">
        <Fit class="seat-count" text={formats.number(seats)} />
        <Fit class="label" text={seats === 1 ? words.seat : words.seatsTitle} />
        <Fit class="value" text={formats.money(seatValue)} />
        {target && <Fit class="target" text={target} isName />}
      </div>
      {remainder && (
        <div class="pinned">
          <Field
            label={words.remainder}
            note={messages.ordinal(remainder.place)}
            value={formats.money(remainder.amount)}
          />
        </div>
      )}
    </section>
  );
}
