import type { VNode } from "preact";
import type { PublicRanking, PublicSeat } from "#contract/spectators.ts";
import { Fit } from "../../parts/fit.tsx";
import { pageAt } from "../lists/paged.ts";
import type { Scene } from "../scene.ts";
import { PanelHead } from "./panel-head.tsx";

export const ROLL_ROWS = 12;
const ROOMY_ROWS = 8;

/** A short list is set larger. */
export function rollClass(total: number): string {
  return total > ROOMY_ROWS ? "card wide first-seats roll" : "card wide first-seats roll is-roomy";
}

interface Props {
  scene: Scene;
  title: string;
  rows: readonly (PublicRanking | PublicSeat)[];
}

/** Players with their stacks: ranked once they have bagged, and with their seats once those are drawn. */
export function StackList({ scene, title, rows }: Props): VNode {
  const { formats, messages, tournament } = scene;
  const page = pageAt(rows, ROLL_ROWS, scene);
  // A round's stacks are not carried forward.
  const hasStacks = tournament.format.days !== null;
  return (
    <section class={rollClass(page.total)}>
      <PanelHead title={title} page={page} />
      {page.rows.map((row, at) => (
        <div key={at} class="row">
          {hasStacks && "place" in row && <div class="place">{page.index * ROLL_ROWS + at + 1}</div>}
          <Fit class="who" text={row.name ?? messages.anonymous} isName />
          {hasStacks && row.count && <Fit class="chips-held" text={formats.number(row.count.stack)} />}
          {"seat" in row && <Fit class="where" text={row.tableName} isName />}
          {"seat" in row && <div class="seat-mark">{row.seat}</div>}
        </div>
      ))}
    </section>
  );
}
