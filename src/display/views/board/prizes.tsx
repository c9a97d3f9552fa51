import type { VNode } from "preact";
import { Fit } from "../../parts/fit.tsx";
import { shows } from "../../parts/shows.ts";
import { pageAt } from "../lists/paged.ts";
import type { Scene } from "../scene.ts";
import { Field } from "./field.tsx";
import { poolOf } from "./figures.ts";
import { paidPlaces } from "#client/standing.ts";

const ROWS_PER_PAGE = 6;

export function Prizes(scene: Scene): VNode | null {
  const { tournament, moment, formats, messages } = scene;
  const { remaining, arePayoutsPublished, hasDeal } = tournament;
  // After a deal, the ladder is no longer what anyone gets.
  const paid = hasDeal || !shows(scene, "payouts") ? [] : paidPlaces(tournament);
  const isInTheMoney =
    tournament.phase !== "registration" && !moment.areEntriesOpen && remaining <= paid.length;
  const toWin = isInTheMoney ? paid.slice(0, remaining) : paid;
  const page = pageAt(toWin, ROWS_PER_PAGE, scene);
  const pinned = isInTheMoney || page.count > 1 ? toWin[toWin.length - 1] : undefined;
  const [pool] = poolOf(scene);
  if (!pool && toWin.length === 0) return null;

  return (
    <section class={pinned ? "card side prizes" : "card side prizes is-brief"}>
      {pool && <Field {...pool} />}
      <div class="payouts">
        {page.rows.map(({ place, amount }) => (
          <div key={place} class={place === 1 ? "row is-first" : "row"}>
            <div class="place">{messages.ordinal(place)}</div>
            <Fit class="amount" text={formats.money(amount)} />
          </div>
        ))}
      </div>
      {!arePayoutsPublished && toWin.length > 0 && <Fit class="draft" text={messages.provisional} />}
      {pinned && (
        <div class="pinned">
          <Field
            label={isInTheMoney ? messages.nextPayout : messages.minCash}
            note={messages.ordinal(pinned.place)}
            value={formats.money(pinned.amount)}
          />
        </div>
      )}
    </section>
  );
}
