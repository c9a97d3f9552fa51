import type { VNode } from "preact";
import { Fit } from "../parts/fit.tsx";
import { Frame } from "./frame.tsx";
import type { Scene } from "./scene.ts";

export function Cancelled(scene: Scene): VNode {
  const { messages } = scene;
  return (
    <Frame scene={scene} state="cancelled">
      <div class="poster">
        <Fit class="poster-name" text={messages.cancelled} />
        <div class="rule" />
        <Fit class="poster-line" text={messages.cancelledHelp} />
      </div>
    </Frame>
  );
}
