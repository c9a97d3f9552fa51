import type { VNode } from "preact";
import type { Messages } from "#client/messages/index.ts";
import { Fit } from "../parts/fit.tsx";

/** Which screen this is, from across the room. */
export function NameSign({ name, messages }: { name: string; messages: Messages }): VNode {
  return (
    <div class="name-sign">
      <Fit class="name-sign-label" text={messages.thisScreenIs} />
      <Fit class="name-sign-name" text={name} />
    </div>
  );
}

/** In place of the venue's name, the one thing on a screen that nobody needs. */
export function SoundSign({ isBlocked, messages }: { isBlocked: boolean; messages: Messages }): VNode {
  return (
    <div class="sound-sign" role="alert">
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path
          d={`M2 9h4l5-4v14l-5-4H2z${isBlocked ? "M16 9l6 6m0-6l-6 6" : "M15 9q2 3 0 6M19 6q4 6 0 12"}`}
        />
      </svg>
      <div>
        <Fit class="sound-sign-title" text={isBlocked ? messages.soundBlocked : messages.soundTest} />
        {isBlocked && <Fit class="sound-sign-hint" text={messages.pressOk} />}
      </div>
    </div>
  );
}
