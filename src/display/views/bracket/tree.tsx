import type { VNode } from "preact";
import { roundName } from "#client/progress/stage.ts";
import type { PublicMatch } from "#contract/formats.ts";
import { Fit } from "../../parts/fit.tsx";
import type { Scene } from "../scene.ts";

function Match({ match, scene: { messages } }: { match: PublicMatch; scene: Scene }): VNode {
  const { players, tableName } = match;
  const isPlaying = match.isDrawn && players.every((player) => player?.state === "in");
  return (
    <section class={isPlaying ? "match is-playing" : "match"}>
      <div class="match-players">
        {players.map((player, at) => (
          <Fit
            key={at}
            class={`name-cell is-${player?.state ?? "open"}`}
            text={player ? (player.name ?? messages.anonymous) : ""}
            isName
          />
        ))}
        {players.length === 1 && <Fit class="name-cell is-quiet" text={messages.format.bye} />}
      </div>
      {isPlaying && tableName && <Fit class="match-table" text={tableName} isName />}
    </section>
  );
}

/** One page of a heads-up bracket. The style sheet draws the lines. */
export function Tree({ columns, scene }: { columns: PublicMatch[][]; scene: Scene }): VNode {
  const { format, phase } = scene.tournament;
  return (
    <div class={`tree down-${columns[0]?.length}`}>
      {columns.map((matches) => {
        const round = matches[0]?.round ?? 0;
        const isCurrent = round === format.rounds?.current && phase !== "completed";
        return (
          <div key={round} class={isCurrent ? "tree-round is-current" : "tree-round"}>
            <Fit class="label" text={roundName(scene, round)} />
            {matches.map((match) => (
              <div key={match.number} class="slot">
                <Match match={match} scene={scene} />
              </div>
            ))}
          </div>
        );
      })}
    </div>
  );
}
