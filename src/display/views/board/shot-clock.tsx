import type { VNode } from "preact";
import type { Messages } from "#client/messages/index.ts";
import { formatCountdown } from "#domain/tournament/clock/arithmetic.ts";
import { Fit } from "../../parts/fit.tsx";

const RADIUS = 46;
const RING = 2 * Math.PI * RADIUS;
const URGENT_SECONDS = 5;

function faceOf(seconds: number, messages: Messages): string {
  if (seconds === 0) return messages.timeUp;
  return seconds < 100 ? String(seconds) : formatCountdown(seconds * 1000).replace(/^0/, "");
}

/** It takes the prizes' place, since the timer and the blinds never leave the screen. */
export function ShotClock({
  leftMs,
  seconds,
  messages,
}: {
  leftMs: number;
  seconds: number;
  messages: Messages;
}): VNode {
  const left = Math.max(0, Math.ceil(leftMs / 1000));
  const state = left === 0 ? "is-up" : left <= URGENT_SECONDS ? "is-urgent" : "";
  return (
    <section class={`card side shot-clock ${state}`}>
      <Fit class="caption" text={messages.shotClock} />
      <div class="dial">
        <svg viewBox="0 0 100 100" aria-hidden="true">
          <circle class="track" cx="50" cy="50" r={RADIUS} />
          <circle
            class="arc"
            cx="50"
            cy="50"
            r={RADIUS}
            stroke-dasharray={`${(RING * left) / seconds} ${RING}`}
            transform="rotate(-90 50 50)"
          />
        </svg>
        <Fit class="seconds" text={faceOf(left, messages)} />
      </div>
    </section>
  );
}
