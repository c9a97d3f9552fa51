import type { VNode } from "preact";
import { joined } from "#client/messages/joined.ts";
import { satelliteOf } from "#client/progress/stage.ts";
import { Fit } from "../parts/fit.tsx";
import { shows } from "../parts/shows.ts";
import { Trophy } from "../parts/trophy.tsx";
import { Frame } from "./frame.tsx";
import type { Scene } from "./scene.ts";
import { SeatWinners } from "./seat-winners.tsx";

const ONE_COLUMN_ROWS = 4;
const TROPHY_BELOW_ROWS = 4;

function Champion(scene: Scene): VNode {
  const { messages } = scene;
  const { podium, entries, prizePool, isCountsOnly } = scene.tournament;
  const { money, number } = scene.formats;
  const winners = podium.filter(({ place }) => place === 1);
  // Past third place, only those who cashed are named in front of the room.
  const others = podium.filter(
    ({ place, prize }) => place > 1 && ((place <= 3 && !isCountsOnly) || prize > 0),
  );
  const half = others.length > ONE_COLUMN_ROWS ? Math.ceil(others.length / 2) : others.length;
  const columns = [others.slice(0, half), others.slice(half)].filter((rows) => rows.length > 0);
  const prizes = winners.filter(({ prize }) => prize > 0).map(({ prize }) => money(prize));
  // With no names to show, the first prize takes the winner's line.
  const headline = isCountsOnly ? prizes : winners.map(({ name }) => name ?? messages.anonymous);
  const notice = joined(
    messages.entryCount(number(entries)),
    prizePool > 0 && shows(scene, "prizePool") && `${messages.prizePool} ${money(prizePool)}`,
  );

  return (
    <Frame scene={scene} state="podium" notice={notice}>
      <div class="poster">
        {others.length < TROPHY_BELOW_ROWS && <Trophy />}
        <Fit class="heading" text={messages.winner(winners.length)} />
        <Fit class="poster-name" text={joined(...headline)} least={0.33} isName />
        {prizes.length > 0 && !isCountsOnly && <Fit class="winner-prize" text={joined(...prizes)} />}
        <div class="places">
          {columns.map((rows, column) => (
            <div key={column} class="places-column" style={isCountsOnly ? { width: "4rem" } : undefined}>
              {rows.map(({ place, name, prize }, row) => (
                <div key={row} class="row">
                  <div class="place">{messages.ordinal(place)}</div>
                  <Fit class="name" text={isCountsOnly ? "" : (name ?? messages.anonymous)} isName />
                  <Fit class="amount" text={prize > 0 ? money(prize) : ""} />
                </div>
              ))}
            </div>
          ))}
        </div>
      </div>
    </Frame>
  );
}

export function Podium(scene: Scene): VNode {
  return satelliteOf(scene.tournament) ? <SeatWinners {...scene} /> : <Champion {...scene} />;
}
