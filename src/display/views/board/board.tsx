import type { VNode } from "preact";
import type { PublicSeat } from "#contract/spectators.ts";
import { Frame } from "../frame.tsx";
import { useList } from "../lists/paged.ts";
import type { Scene } from "../scene.ts";
import { BeforeStart } from "./before-start.tsx";
import { Clock, isHandForHand } from "./clock.tsx";
import { phraseOf } from "./figures.ts";
import { footerOf } from "./footer.ts";
import { layoutOf } from "./layouts.tsx";

function stateOf(scene: Scene): string {
  const { clock, isOnBreak, isNewLevel, warningSeconds, isNewWarning, shotClockLeftMs } = scene.moment;
  return [
    clock.state === "paused" && !isHandForHand(scene) && "is-paused",
    isOnBreak && "is-break",
    // Enlarged blinds would cover the shot clock.
    isNewLevel && shotClockLeftMs === null && "is-new-level",
    warningSeconds !== null && "is-warning",
    isNewWarning && "is-new-warning",
    scene.tournament.alternatesCalled.length > 0 && "is-calling",
  ]
    .filter(Boolean)
    .join(" ");
}

function Arranged({ scene, seats = [] }: { scene: Scene; seats?: readonly PublicSeat[] }): VNode {
  const { name, first, second, displaced, hasOwn } = layoutOf(scene, seats);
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
      {scene.tournament.phase === "registration" ? <BeforeStart {...scene} /> : <Clock {...scene} />}
      {second}
    </Frame>
  );
}

function WithSeats(scene: Scene): VNode {
  return <Arranged scene={scene} seats={useList(scene, "seats", { order: "name" })} />;
}

export function Board(scene: Scene): VNode {
  const { phase, isCountsOnly } = scene.tournament;
  return phase === "registration" && !isCountsOnly ? <WithSeats {...scene} /> : <Arranged scene={scene} />;
}
