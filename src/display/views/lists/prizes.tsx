import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { joined } from "#client/messages/joined.ts";
import { Fit } from "../../parts/fit.tsx";
import { paidPlaces } from "#client/standing.ts";
import type { Scene } from "../scene.ts";
import { ladderOf, type Rung } from "./ladder.ts";
import { Listing, shapeFor, type Shapes } from "./listing.tsx";
import { pageAt } from "./paged.ts";
import { Empty, Sheet } from "./sheet.tsx";

// prettier-ignore
const SHAPES: Shapes = {
  landscape: [[1, 5, 0.72], [1, 9, 0.5], [2, 6, 0.48], [2, 9, 0.42]],
  portrait: [[1, 6, 0.62], [1, 13, 0.46]],
};

function Fact({ label, value }: { label: string; value: string }): VNode {
  return (
    <div class="fact">
      <Fit class="label" text={label} isName />
      <Fit class="fact-value" text={value} />
    </div>
  );
}

export function Prizes(scene: Scene): VNode {
  const { tournament, moment, messages, formats } = scene;
  const { prizePool, guarantee, remaining, hasDeal, phase } = tournament;
  const { lists, ordinal } = messages;
  // After a deal, the ladder is no longer what anyone gets.
  const rungs = useMemo(() => (hasDeal ? [] : ladderOf(tournament)), [tournament]);
  const paid = hasDeal ? [] : paidPlaces(tournament);
  const shape = shapeFor(rungs.length, SHAPES);
  const page = pageAt(rungs, shape.perPage, scene);
  const isSettling = phase !== "registration" && phase !== "completed" && !moment.areEntriesOpen;
  const nextOut = isSettling ? paid[remaining - 1] : undefined;
  const least = nextOut ?? (paid.length > 1 ? paid[paid.length - 1] : undefined);

  function stateOf({ from, to }: Rung): string {
    if (!nextOut) return from === 1 ? "is-marked" : "";
    return from > remaining ? "is-quiet" : to >= remaining ? "is-marked" : "";
  }

  if (prizePool === 0 && rungs.length === 0)
    return (
      <Sheet scene={scene} heading={lists.prizes}>
        <Empty text={lists.noPrizes} help={lists.askAtDesk} />
      </Sheet>
    );

  const isDraft = !tournament.arePayoutsPublished && phase !== "completed" && paid.length > 0;
  return (
    <Sheet scene={scene} heading={lists.prizes} part={isDraft ? messages.provisional : ""} page={page}>
      <div class="facts">
        {prizePool > 0 && (
          <Fact
            label={prizePool === guarantee ? messages.guaranteed : messages.prizePool}
            value={formats.money(prizePool)}
          />
        )}
        <Fact label={messages.entries} value={formats.number(tournament.entries)} />
        {paid.length > 0 && <Fact label={lists.placesPaid} value={formats.number(paid.length)} />}
        {least && (
          <Fact
            label={joined(nextOut ? messages.nextPayout : messages.minCash, ordinal(least.place))}
            value={formats.money(least.amount)}
          />
        )}
      </div>
      {rungs.length === 0 ? (
        <Empty text={hasDeal ? messages.dealMade : lists.noPrizes} />
      ) : (
        <Listing
          page={page}
          shape={shape}
          stateOf={stateOf}
          cells={({ from, to, amount, extra }) => (
            <>
              <div class="rung">{from === to ? ordinal(from) : `${from}–${to}`}</div>
              {extra && <Fit class="name-cell" text={extra} isName />}
              {amount > 0 && <Fit class="figure" text={formats.money(amount)} />}
            </>
          )}
        />
      )}
    </Sheet>
  );
}
