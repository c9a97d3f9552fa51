import type { VNode } from "preact";
import { interludeOf } from "#client/progress/interlude.ts";
import { Frame } from "../frame.tsx";
import type { Scene } from "../scene.ts";
import { BeforeStart } from "./before-start.tsx";
import { Clock, isHandForHand } from "./clock.tsx";
import { phraseOf } from "./figures.ts";
import { footerOf } from "./footer.ts";
import { InterludeCentre } from "./interlude.tsx";
import { layoutOf } from "./layouts.tsx";
import { isRoundNew, useRoll } from "./roll.tsx";

function stateOf(scene: Scene): string {
  const { clock, isOnBreak, isNewLevel, warningSeconds, isNewWarning, shotClockLeftMs } = scene.moment;
  const calling = scene.tournament.alternatesCalled.length > 0 ? "is-calling" : "";
  if (interludeOf(scene) || scene.tournament.format.isAwaitingStart) return calling;
  return [
    clock.state === "paused" && !isHandForHand(scene) && "is-paused",
    isOnBreak && "is-break",
    // Enlarged blinds would cover the shot clock, or the draw.
    isNewLevel && shotClockLeftMs === null && !isRoundNew(scene) && "is-new-level",
    warningSeconds !== null && "is-warning",
    isNewWarning && "is-new-warning",
    calling,
  ]
    .filter(Boolean)
    .join(" ");
}

function Centre(scene: Scene): VNode {
  const interlude = interludeOf(scene);
  if (interlude) return <InterludeCentre scene={scene} interlude={interlude} />;
  const isSelling = scene.tournament.phase === "registration" && !scene.tournament.format.isAwaitingStart;
  return isSelling ? <BeforeStart {...scene} /> : <Clock {...scene} />;
}

export function Board(scene: Scene): VNode {
  const { name, first, second, displaced, hasOwn } = layoutOf(scene, useRoll(scene));
  const { headline, notice, aside } = footerOf(scene);
  return (
    <Frame
      scene={scene}
      state={`board ${name} ${stateOf(scene)}`}
      headline={headline}
      notice={notice}
      aside={[...displaced.map(phraseOf), ...aside]}
      hasOwn={hasOwn}
    >
      {first}
      <Centre {...scene} />
      {second}
    </Frame>
  );
}
