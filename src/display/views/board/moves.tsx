import type { VNode } from "preact";
import type { PublicMove } from "#contract/spectators.ts";
import { Fit } from "../../parts/fit.tsx";
import { pageAt, useList } from "../lists/paged.ts";
import type { Scene } from "../scene.ts";
import { PanelHead } from "./panel-head.tsx";

const MOVES_PER_PAGE = 5;

function Panel({ scene, moves }: { scene: Scene; moves: readonly PublicMove[] }): VNode {
  const { messages } = scene;
  // Shared evenly, or a broken table of six would leave one name alone on a page.
  const perPage = Math.ceil(moves.length / Math.ceil(moves.length / MOVES_PER_PAGE)) || 1;
  const page = pageAt(moves, perPage, scene);
  return (
    <section class="card side side-moves">
      <PanelHead title={messages.movesTitle} page={page} />
      {page.rows.map((move, row) => (
        <div key={row} class="side-move">
          <Fit class="who" text={move.name ?? messages.anonymous} isName />
          <div class="leg">
            <Fit class="where" text={move.fromTableName} isName />
            <div class="seat-mark">{move.fromSeat}</div>
          </div>
          <div class="leg is-ahead">
            <svg viewBox="0 0 12 12" aria-hidden="true">
              <path d="M1 6h9M6 2l4 4-4 4" />
            </svg>
            <Fit class="where" text={move.toTableName} isName />
            <div class="seat-mark">{move.toSeat}</div>
          </div>
        </div>
      ))}
    </section>
  );
}

function AllMoves(scene: Scene): VNode {
  return <Panel scene={scene} moves={useList(scene, "moves") ?? scene.players.moves} />;
}

/** The live view carries only the latest few, so a redraw's many are fetched. */
export function Moves(scene: Scene): VNode {
  const { moves, moveCount } = scene.players;
  return moveCount > moves.length ? <AllMoves {...scene} /> : <Panel scene={scene} moves={moves} />;
}
