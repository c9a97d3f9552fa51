import type { VNode } from "preact";
import { Fit } from "../../parts/fit.tsx";
import type { Figure } from "./figures.ts";

export function Field({ label, note, value, short }: Figure): VNode {
  return (
    <div class="field">
      <Fit class="label" text={note ? `${label} · ${note}` : label} />
      <Fit class="value" text={value} short={short} />
    </div>
  );
}
