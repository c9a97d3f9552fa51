import type { VNode } from "preact";
import { bestFirst } from "#client/progress/matches.ts";
import type { PublicMatch } from "#contract/formats.ts";
import { Fit } from "../../parts/fit.tsx";
import { Trophy } from "../../parts/trophy.tsx";
import { Name } from "../lists/cells.tsx";
import type { Scene } from "../scene.ts";

/** A shootout's table. */
export function Table({ match, rows, scene }: { match: PublicMatch; rows: number; scene: Scene }): VNode {
  const players = bestFirst(match);
  return (
    <section class="table-card">
      <Fit class="card-name" text={match.tableName ?? scene.messages.format.bye} isName />
      <div class="lines">
        {players.map(({ name, seat, state }, at) => (
          <div key={at} class={`line is-${state}`}>
            <div class="badge">{state === "won" ? <Trophy /> : state === "in" && seat}</div>
            <Name name={name} scene={scene} />
          </div>
        ))}
        <div style={{ flexGrow: rows - players.length }} />
      </div>
    </section>
  );
}
