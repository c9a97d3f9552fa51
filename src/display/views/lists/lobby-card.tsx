import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { createFormats, type Formats } from "#client/formats.ts";
import { joined } from "#client/messages/joined.ts";
import { stakesOf } from "#client/stakes.ts";
import { createStore } from "#client/store.ts";
import type { LobbyItem } from "#contract/spectators.ts";
import type { LevelView, ScheduleView } from "#contract/tournaments.ts";
import {
  clockAt,
  countdownMs,
  formatCountdown,
  isOnBreak,
  levelAt,
  levelNumberAt,
  playPosition,
} from "#domain/tournament/clock/arithmetic.ts";
import { useRedrawAt, useStore } from "../../hooks.ts";
import { Fit } from "../../parts/fit.tsx";
import type { Backdrop } from "../scene.ts";

const NO_SCHEDULE = createStore<ScheduleView | undefined>(undefined);

/** Each tournament has a currency of its own. */
export function useMoney({ currency }: LobbyItem, { venue }: Backdrop): Formats["money"] {
  return useMemo(
    () => createFormats(venue.locale, venue.timeZone, currency).money,
    [venue.locale, currency.code, currency.exponent],
  );
}

interface Reading {
  leftMs: number;
  elapsedMs: number;
  level: LevelView;
  levelNumber: number;
  isOnBreak: boolean;
}

/** Without its schedule, a clock can count only to the end of the level that it was in. */
function read(item: LobbyItem, levels: readonly LevelView[] | undefined, nowMs: number): Reading {
  if (!levels) {
    const { state, serverTimeMs, extraBreakMs, remainingMs, elapsedMs, level } = item.clock;
    const goneMs = state === "running" ? Math.max(0, nowMs - serverTimeMs) : 0;
    const leftMs = Math.max(0, (extraBreakMs || remainingMs) - goneMs);
    return {
      leftMs,
      elapsedMs: elapsedMs + goneMs,
      level: item.level,
      levelNumber: level,
      isOnBreak: item.isOnBreak,
    };
  }
  const clock = clockAt(item.clock, levels, nowMs);
  const inPlay = playPosition(levels, clock.position);
  return {
    leftMs: countdownMs(clock, levels),
    elapsedMs: clock.elapsedMs,
    level: levelAt(levels, inPlay),
    levelNumber: levelNumberAt(levels, inPlay),
    isOnBreak: isOnBreak(clock, levels),
  };
}

interface Props {
  item: LobbyItem;
  scene: Backdrop;
  /** Kept by the lobby, since a page that comes round while the link is down can fetch none. */
  schedules: Map<string, readonly LevelView[]>;
}

export function LobbyCard({ item, scene, schedules }: Props): VNode {
  const { live, messages, formats, wallMs } = scene;
  const { id, clock, registration, startsAt, buyIn, prizePool } = item;
  const isWaiting = item.phase === "registration";
  const schedule = useStore(isWaiting ? NO_SCHEDULE : live.view("tournaments/{id}/schedule", { id }));
  if (schedule) schedules.set(id, schedule.levels);
  const money = useMoney(item, scene);
  // Each clock's seconds are out of step with the others'.
  const nowMs = live.serverNowMs();
  const now = read(item, schedules.get(id), nowMs);
  useRedrawAt(nowMs + ((clock.state === "running" && now.leftMs % 1000) || 1000), live.serverNowMs);

  const isPaused = clock.state === "paused";
  const closesAtMs = registration.closesAtElapsedMs ?? Infinity;
  const isOpen = registration.isOpen && (isWaiting || closesAtMs > now.elapsedMs);
  const price = buyIn.amount > 0 ? money(buyIn.amount) : messages.freeroll;
  const startMs = startsAt ? Date.parse(startsAt) : 0;
  const status = isWaiting
    ? startMs > wallMs
      ? messages.startsAt(formats.time(startMs))
      : messages.startingSoon
    : joined(isPaused && messages.paused, now.isOnBreak ? messages.break : messages.level(now.levelNumber));
  const players = isWaiting
    ? formats.number(item.entries)
    : `${formats.number(item.remaining)} / ${formats.number(item.entries)}`;

  return (
    <section class={`lobby-card ${isPaused ? "is-stopped" : ""}`}>
      <Fit class="card-name" text={item.name} isName />
      <Fit class="lobby-status" text={status} isName />
      {isWaiting ? (
        <>
          <Fit class="lobby-timer" text={price} />
          <Fit class="lobby-stakes" text={messages.chips(formats.number(buyIn.chips))} />
        </>
      ) : (
        <>
          <Fit class="lobby-timer" role="timer" text={formatCountdown(now.leftMs)} />
          <Fit
            class="lobby-stakes"
            text={stakesOf(now.level, formats.number, messages).main}
            short={stakesOf(now.level, formats.short, messages).main}
          />
        </>
      )}
      <div class="lobby-facts">
        <Fit class="small" text={`${messages.players} ${players}`} short={players} />
        <Fit
          class="small"
          text={prizePool > 0 ? `${messages.prizePool} ${money(prizePool)}` : ""}
          short={money(prizePool)}
        />
      </div>
      <Fit
        class={isOpen ? "small lobby-entry is-open" : "small lobby-entry"}
        text={
          !isOpen
            ? messages.entriesClosed
            : isWaiting || closesAtMs === Infinity
              ? messages.entriesOpen
              : messages.entriesCloseIn(formatCountdown(closesAtMs - now.elapsedMs))
        }
        isName
      />
    </section>
  );
}
