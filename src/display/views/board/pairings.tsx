import type { VNode } from "preact";
import type { PublicMatch } from "#contract/formats.ts";
import { Fit } from "../../parts/fit.tsx";
import { pageAt } from "../lists/paged.ts";
import type { Scene } from "../scene.ts";
import { PanelHead } from "./panel-head.tsx";
import { ROLL_ROWS, rollClass } from "./stack-list.tsx";

/** Who plays whom and where, and then the byes. */
export function Pairings({ scene, matches }: { scene: Scene; matches: readonly PublicMatch[] }): VNode {
  const { anonymous, format: words } = scene.messages;
  const isBye = ({ players }: PublicMatch): boolean => players.length === 1;
  const page = pageAt(
    matches.filter((match) => !isBye(match)).concat(matches.filter(isBye)),
    ROLL_ROWS,
    scene,
  );
  return (
    <section class={`${rollClass(page.total)} pairings`}>
      <PanelHead title={words.draw} page={page} />
      {page.rows.map(({ number, tableName, players: [first, second] }) => (
        <div key={number} class="row">
          <Fit class={second ? "where" : "where is-bye"} text={tableName ?? words.bye} isName />
          <Fit class="who" text={first?.name ?? anonymous} isName />
          <div class="versus">{second && words.versus}</div>
          <Fit class="who" text={second ? (second.name ?? anonymous) : ""} isName />
        </div>
      ))}
    </section>
  );
}
