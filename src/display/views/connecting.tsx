import type { VNode } from "preact";
import { Fit } from "../parts/fit.tsx";
import { useWords } from "../words.ts";

/** Before the venue has said anything, even its language. */
export function Connecting(): VNode {
  const { messages } = useWords(navigator.language);
  return (
    <div class="screen idle">
      <main>
        <div class="poster">
          <Fit class="poster-line" text={messages.connecting} />
        </div>
      </main>
    </div>
  );
}
