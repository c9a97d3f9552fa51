import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { ladderOf, meaningOf, type Rung } from "#client/ladder.ts";
import { joined } from "#client/messages/joined.ts";
import { nextPlaceOut, satelliteOf } from "#client/progress/stage.ts";
import { Fit } from "../../parts/fit.tsx";
import { paidPlaces } from "#client/standing.ts";
import type { Scene } from "../scene.ts";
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
  const { tournament, messages, formats } = scene;
  const { prizePool, guarantee, hasDeal, phase } = tournament;
  const { lists, ordinal } = messages;
  // After a deal, the ladder is no longer what anyone gets.
  const rungs = useMemo(() => (hasDeal ? [] : ladderOf(tournament)), [tournament]);
  const paid = hasDeal ? [] : paidPlaces(tournament);
  const shape = shapeFor(rungs.length, SHAPES);
  const page = pageAt(rungs, shape.perPage, scene);
  const nextOut = paid[(nextPlaceOut(scene) ?? 0) - 1];
  const satellite = satelliteOf(tournament);
  const least = nextOut ?? (paid.length > 1 ? paid[paid.length - 1] : undefined);

  function stateOf({ from, to }: Rung): string {
    if (!nextOut) return from === 1 ? "is-marked" : "";
    return from > nextOut.place ? "is-quiet" : to >= nextOut.place ? "is-marked" : "";
  }

  function cells(rung: Rung): VNode {
    const { from, to, amount, extras } = rung;
    const words = [(from === 1 && satellite?.target) || meaningOf(rung, scene)]
      .concat(extras)
      .filter(Boolean)
      .join(", ");
    return (
      <>
        <div class="rung">{from === to ? ordinal(from) : `${from}–${to}`}</div>
        {words && <Fit class="name-cell" text={words} isName />}
        {amount > 0 && <Fit class="figure" text={formats.money(amount)} />}
      </>
    );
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
        {satellite ? (
          <Fact label={messages.format.seatsTitle} value={formats.number(satellite.seats)} />
        ) : (
          paid.length > 0 && <Fact label={lists.placesPaid} value={formats.number(paid.length)} />
        )}
        {least && !satellite && (
          <Fact
            label={joined(nextOut ? messages.nextPayout : messages.minCash, ordinal(least.place))}
            value={formats.money(least.amount)}
          />
        )}
      </div>
      {rungs.length === 0 ? (
        <Empty text={hasDeal ? messages.dealMade : lists.noPrizes} />
      ) : (
        <Listing page={page} shape={shape} stateOf={stateOf} cells={cells} />
      )}
    </Sheet>
  );
}
