import type { VNode } from "preact";
import { messagesIn } from "#client/messages/index.ts";
import { Fit } from "../parts/fit.tsx";

/** Before the venue has said anything, even its language. */
export function Connecting(): VNode {
  return (
    <div class="screen idle">
      <main>
        <div class="poster">
          <Fit class="poster-line" text={messagesIn(navigator.language).connecting} />
        </div>
      </main>
    </div>
  );
}
