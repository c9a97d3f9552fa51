import type { VNode } from "preact";
import { joined } from "#client/messages/joined.ts";
import { stakesOf } from "#client/stakes.ts";
import { formatCountdown } from "#domain/tournament/clock/arithmetic.ts";
import { Fit } from "../../parts/fit.tsx";
import type { Scene } from "../scene.ts";

/** The clock in small, so that the time and the blinds never rotate away. */
export function Strip({ tournament, moment, formats, messages }: Scene): VNode {
  const { clock, level, isOnBreak, warningSeconds, progress } = moment;
  const long = stakesOf(level, formats.number, messages);
  const short = stakesOf(level, formats.short, messages);
  const isHandForHand = Boolean(tournament.handForHand) && !isOnBreak;
  const wait =
    tournament.format.nextStep === "bag"
      ? messages.format.bagging
      : tournament.format.isAwaitingStart && messages.format.ready;
  const isPaused = clock.state === "paused" && !isHandForHand && !wait;
  const flag =
    wait || (isPaused ? messages.paused : isOnBreak ? messages.break : isHandForHand && messages.handForHand);
  const state = isPaused ? "is-stopped" : warningSeconds === null ? "" : "is-ending";
  const number = messages.level(moment.levelNumber);
  const kind = long.label !== messages.blinds && long.label;
  return (
    <div class={`clock-strip ${state}`}>
      <div class="strip-level">
        <Fit
          class="strip-flag"
          text={flag || number}
          short={isPaused ? messages.lists.paused : undefined}
          isName
        />
        {flag && (
          <Fit class="label" text={isOnBreak ? `${messages.next} ${number}` : number} short={number} />
        )}
      </div>
      <Fit class="strip-timer" role="timer" text={formatCountdown(moment.countdownMs)} />
      <div class="strip-bets">
        <Fit class="strip-stakes" text={long.main} short={short.main} />
        <Fit
          class="small"
          text={joined(kind, long.detail) || long.label}
          short={joined(kind, short.detail)}
          isName
        />
      </div>
      <div class="strip-progress" style={{ width: `${(progress ?? 0) * 100}%` }} />
    </div>
  );
}
