import type { VNode } from "preact";
import type { Interlude } from "#client/progress/interlude.ts";
import { Fit } from "../../parts/fit.tsx";
import type { Scene } from "../scene.ts";
import { firstLevelOf } from "./before-start.tsx";

/** The centre column while a timer would say nothing. */
export function InterludeCentre({ scene, interlude }: { scene: Scene; interlude: Interlude }): VNode {
  const { heading, headline, progress, label, main, detail } = interlude;
  return (
    <section class="centre interlude">
      <Fit class="heading" text={heading} />
      <Fit class="timer price" text={headline} />
      <div class="progress">{progress !== null && <div style={{ width: `${progress * 100}%` }} />}</div>
      <Fit class="label" text={label} />
      <Fit class="stakes" text={main} />
      <Fit class="detail game" text={detail} />
      {scene.tournament.phase === "registration" && <Fit class="next" text={firstLevelOf(scene)} />}
    </section>
  );
}
