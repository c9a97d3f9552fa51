import type { VNode } from "preact";
import { joined } from "#client/messages/joined.ts";
import { isComing, kindOf, offersOf, seatsOf, type Offer } from "#client/offers.ts";
import { useStore } from "../../hooks.ts";
import { Fit } from "../../parts/fit.tsx";
import type { Backdrop } from "../scene.ts";
import { Listing, shapeFor, type Shapes } from "./listing.tsx";
import { useMoney } from "./lobby-card.tsx";
import { pageAt } from "./paged.ts";
import { Awaited, Empty, Sheet } from "./sheet.tsx";

// prettier-ignore
const SHAPES: Shapes = { landscape: [[1, 3, 0.72], [1, 5, 0.56]], portrait: [[1, 4, 0.6]] };

function Event({ item, scene }: { item: Offer; scene: Backdrop }): VNode {
  const { messages, formats, wallMs } = scene;
  const { startsAt, buyIn, guarantee } = item;
  const money = useMoney(item, scene);
  const [seats, kind] = [seatsOf(item, messages), kindOf(item, messages)];
  const chips = messages.chips(formats.number(buyIn.chips));
  const startMs = startsAt ? Date.parse(startsAt) : 0;
  const isAhead = startMs > wallMs;
  return (
    <>
      <div class="event-when">
        <Fit class="event-main" text={isAhead ? formats.time(startMs) : messages.startingSoon} isName />
        <Fit class="small" text={formats.date(isAhead ? startMs : wallMs)} isName />
      </div>
      <div class="event-what">
        <Fit class="event-main" text={item.name} isName />
        <Fit
          class="small"
          text={joined(seats, kind, guarantee > 0 && chips)}
          short={joined(seats, kind)}
          isName
        />
      </div>
      <div class="event-price">
        <Fit class="event-main" text={buyIn.amount > 0 ? money(buyIn.amount) : messages.freeroll} />
        <Fit class="small" text={guarantee > 0 ? `${messages.guaranteed} ${money(guarantee)}` : chips} />
      </div>
    </>
  );
}

export function Upcoming(backdrop: Backdrop): VNode {
  const { lists } = backdrop.messages;
  const lobby = useStore(backdrop.live.view("lobby"));
  const dates = useStore(backdrop.live.view("lobby/dates"));
  const items = offersOf(lobby?.items ?? [], dates?.items ?? []).filter(isComing);
  const shape = shapeFor(items.length, SHAPES);
  const page = pageAt(items, shape.perPage, backdrop);
  return (
    <Sheet scene={backdrop} heading={lists.upcoming} page={page} isGeneral>
      {!lobby || !dates ? (
        <Awaited {...backdrop} />
      ) : items.length === 0 ? (
        <Empty text={lists.noEvents} help={lists.askAtDesk} />
      ) : (
        <Listing page={page} shape={shape} cells={(item) => <Event item={item} scene={backdrop} />} />
      )}
    </Sheet>
  );
}
