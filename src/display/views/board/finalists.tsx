import type { VNode } from "preact";
import type { PublicSeat } from "#contract/spectators.ts";
import { Fit } from "../../parts/fit.tsx";
import { pageAt } from "../lists/paged.ts";
import type { Scene } from "../scene.ts";
import { PanelHead } from "./panel-head.tsx";

const SEATS_PER_PAGE = 10;

export function Finalists({ scene, seats }: { scene: Scene; seats: PublicSeat[] }): VNode {
  const { formats, messages, wallMs } = scene;
  const page = pageAt(seats, SEATS_PER_PAGE, scene);
  // The oldest count speaks for all, so that no stack looks fresher than it is.
  const oldestMs = Math.min(...seats.map(({ count }) => (count ? Date.parse(count.at) : Infinity)));
  const { bigBlind } = scene.moment.level;
  const depthOf = (stack: number): string =>
    bigBlind > 0 ? ` · ${messages.bigBlinds(formats.number(Math.floor(stack / bigBlind)))}` : "";
  return (
    <section class="card side finalists">
      <PanelHead title={messages.finalTable} page={page} />
      <div class="finalist-rows">
        {page.rows.map(({ name, seat, count }) => (
          <div key={seat} class="finalist">
            <div class="seat-mark">{seat}</div>
            <div class="finalist-words">
              <Fit class="who" text={name ?? messages.anonymous} isName />
              {count && (
                <Fit
                  class="chips-held"
                  text={formats.number(count.stack) + depthOf(count.stack)}
                  short={formats.number(count.stack)}
                />
              )}
            </div>
          </div>
        ))}
      </div>
      {oldestMs < Infinity && (
        <Fit class="count-age" text={messages.countAge(Math.floor((wallMs - oldestMs) / 60_000))} />
      )}
    </section>
  );
}
