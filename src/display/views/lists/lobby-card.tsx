import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { createFormats, type Formats } from "#client/formats.ts";
import { joined } from "#client/messages/joined.ts";
import { betweenDaysOf, seatsOf, variantOf, type Offer } from "#client/offers.ts";
import { stakesOf } from "#client/stakes.ts";
import type { LobbyItem } from "#contract/spectators.ts";
import type { LevelView } from "#contract/tournaments.ts";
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

/** Each tournament has a currency of its own. */
export function useMoney({ currency }: Offer, { venue }: Backdrop): Formats["money"] {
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
  item: Offer;
  scene: Backdrop;
}

interface CardProps extends Props {
  status: string;
  players: string;
  /** The last line, while players can still come in. */
  invitation: string | null;
  isPaused?: boolean;
  children: ComponentChildren;
}

function Card({ item, scene, status, players, invitation, isPaused, children }: CardProps): VNode {
  const { messages } = scene;
  const money = useMoney(item, scene);
  const seats = item.seats.max === null ? "" : seatsOf(item, messages);
  const variant = variantOf(item, messages);
  return (
    <section class={`lobby-card ${isPaused ? "is-stopped" : ""}`}>
      <Fit class="card-name" text={item.name} isName />
      <Fit class="lobby-status" text={joined(status, variant)} short={status} isName />
      {children}
      <div class="lobby-facts">
        <Fit class="small" text={`${messages.players} ${players}`} short={players} />
        {item.prizePool > 0 && (
          <Fit
            class="small"
            text={`${messages.prizePool} ${money(item.prizePool)}`}
            short={money(item.prizePool)}
          />
        )}
      </div>
      <Fit
        class={invitation === null ? "small lobby-entry" : "small lobby-entry is-open"}
        text={
          invitation === null ? messages.entriesClosed : joined(seats, item.seats.left !== 0 && invitation)
        }
        short={invitation === null ? undefined : seats || undefined}
        isName
      />
    </section>
  );
}

/** A tournament that has not begun, or tonight's date before staff open it. */
export function WaitingCard({ item, scene }: Props): VNode {
  const { messages, formats, wallMs } = scene;
  const { startsAt, buyIn, seats } = item;
  const money = useMoney(item, scene);
  const startMs = startsAt ? Date.parse(startsAt) : 0;
  const invitation =
    "registration" in item
      ? item.registration.isOpen && messages.entriesOpen
      : item.takesReservations
        ? messages.lists.reserveOnPhone
        : messages.lists.askAtDesk;
  return (
    <Card
      {...{ item, scene }}
      status={startMs > wallMs ? messages.startsAt(formats.time(startMs)) : messages.startingSoon}
      players={formats.number(seats.reserved + ("entries" in item ? item.entries : 0))}
      invitation={invitation || null}
    >
      <Fit class="lobby-timer" text={buyIn.amount > 0 ? money(buyIn.amount) : messages.freeroll} />
      <Fit class="lobby-stakes" text={messages.chips(formats.number(buyIn.chips))} />
    </Card>
  );
}

interface PlayingProps extends Props {
  item: LobbyItem;
  /** Kept by the lobby, since a page that comes round while the link is down can fetch none. */
  schedules: Map<string, readonly LevelView[]>;
}

export function PlayingCard({ item, scene, schedules }: PlayingProps): VNode {
  const { live, messages, formats } = scene;
  const { id, clock, registration } = item;
  const schedule = useStore(live.view("tournaments/{id}/schedule", { id }));
  if (schedule) schedules.set(id, schedule.levels);
  // Each clock's seconds are out of step with the others'.
  const nowMs = live.serverNowMs();
  const now = read(item, schedules.get(id), nowMs);
  useRedrawAt(nowMs + ((clock.state === "running" && now.leftMs % 1000) || 1000), live.serverNowMs);

  const isPaused = clock.state === "paused";
  const closesInMs = (registration.closesAtElapsedMs ?? Infinity) - now.elapsedMs;
  const invitation =
    closesInMs === Infinity ? messages.entriesOpen : messages.entriesCloseIn(formatCountdown(closesInMs));
  return (
    <Card
      {...{ item, scene, isPaused }}
      status={
        betweenDaysOf(item, messages) ||
        joined(isPaused && messages.paused, now.isOnBreak ? messages.break : messages.level(now.levelNumber))
      }
      players={`${formats.number(item.remaining)} / ${formats.number(item.entries)}`}
      invitation={registration.isOpen && closesInMs > 0 ? invitation : null}
    >
      <Fit class="lobby-timer" role="timer" text={formatCountdown(now.leftMs)} />
      <Fit
        class="lobby-stakes"
        text={stakesOf(now.level, formats.number, messages).main}
        short={stakesOf(now.level, formats.short, messages).main}
      />
    </Card>
  );
}
