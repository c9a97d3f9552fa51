import type { VNode } from "preact";
import { joined } from "#client/messages/joined.ts";
import type { PublicSeat } from "#contract/spectators.ts";
import { Fit } from "../../parts/fit.tsx";
import { Podium } from "../podium.tsx";
import type { Scene } from "../scene.ts";
import { ageOf, Chips, Name } from "./cells.tsx";
import { isPortrait } from "./listing.tsx";
import { spotsOf } from "./oval.ts";
import { NoNames, Sheet } from "./sheet.tsx";

function Player({ player: { name, count }, scene }: { player: PublicSeat; scene: Scene }): VNode {
  const { messages, formats, moment } = scene;
  const { bigBlind } = moment.level;
  const age = count ? ageOf(Date.parse(count.at), scene) : "";
  const depth =
    count && bigBlind > 0 && messages.bigBlinds(formats.number(Math.floor(count.stack / bigBlind)));
  return (
    <>
      <Name name={name} scene={scene} />
      {count && <Chips stack={count.stack} scene={scene} />}
      {count && <Fit class="small" text={joined(depth, age).replace(/\u2002/g, " ")} short={age} isName />}
    </>
  );
}

export function FinalTable(scene: Scene): VNode {
  const { tournament, players, messages, formats } = scene;
  const { lists } = messages;
  const table = players.finalTable;
  if (tournament.phase === "completed") return <Podium {...scene} />;
  if (!table)
    return (
      <Sheet scene={scene} heading={messages.finalTable}>
        <NoNames
          scene={scene}
          text={lists.noFinalTable}
          help={lists.playersLeft(formats.number(tournament.remaining))}
        />
      </Sheet>
    );

  const most = Math.max(...table.players.map(({ count }) => count?.stack ?? 0));
  const first = tournament.hasDeal ? 0 : (tournament.payouts[0]?.amount ?? 0);
  const prize = first || tournament.prizePool;
  return (
    <Sheet scene={scene} heading={messages.finalTable} part={table.name}>
      <div class="oval">
        {prize > 0 && <Fit class="label" text={first ? messages.winner(1) : messages.prizePool} />}
        {prize > 0 && <Fit class="oval-prize" text={formats.money(prize)} />}
      </div>
      {spotsOf(table.seats, isPortrait()).map(([x, y], index) => {
        const number = index + 1;
        const player = table.players.find(({ seat }) => seat === number);
        const state = !player ? "is-free" : player.count?.stack === most ? "is-leader" : "";
        return (
          <div key={number} class={`plate ${state}`} style={{ left: `${x}%`, top: `${y}%` }}>
            <div class="badge">{number}</div>
            {player && <Player player={player} scene={scene} />}
            {table.button === number && <div class="badge dealer">{lists.button}</div>}
          </div>
        );
      })}
    </Sheet>
  );
}
