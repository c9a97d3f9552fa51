import type { ComponentChildren, VNode } from "preact";
import { Field } from "./field.tsx";
import type { Figure } from "./figures.ts";

interface Props {
  figures: Figure[];
  /** Beside the clock, or beneath it. */
  shape: "side" | "strip";
  children?: ComponentChildren;
}

export function Counts({ figures, shape, children }: Props): VNode | null {
  if (figures.length === 0 && !children) return null;
  return (
    <section class={`card ${shape} counts`}>
      {figures.map((figure) => (
        <Field key={figure.label} {...figure} />
      ))}
      {children}
    </section>
  );
}
