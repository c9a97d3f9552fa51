import type { VNode } from "preact";
import { duration } from "#client/messages/duration.ts";
import { Fit } from "../../parts/fit.tsx";
import type { Backdrop } from "../scene.ts";

export function Name({ name, scene }: { name: string | null; scene: Backdrop }): VNode {
  return (
    <Fit
      class={name === null ? "name-cell is-quiet" : "name-cell"}
      text={name ?? scene.messages.anonymous}
      isName
    />
  );
}

export function Seat({ table, seat, kind = "" }: { table: string; seat: number; kind?: string }): VNode {
  return (
    <div class={`seat-cell ${kind}`}>
      <Fit class="table-name" text={table} isName />
      <div class="badge">{seat}</div>
    </div>
  );
}

export function Chips({ stack, scene: { formats } }: { stack: number; scene: Backdrop }): VNode {
  return <Fit class="figure" text={formats.number(stack)} short={formats.short(stack)} />;
}

/** How long ago a stack was counted. */
export function ageOf(atMs: number, { wallMs, messages: { lists } }: Backdrop): string {
  const minutes = Math.floor((wallMs - atMs) / 60_000);
  return minutes < 1 ? lists.justNow : lists.ago(duration(minutes));
}
