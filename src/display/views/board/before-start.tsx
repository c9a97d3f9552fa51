import type { VNode } from "preact";
import { formatCountdown } from "#domain/tournament/clock/arithmetic.ts";
import { joined } from "#client/messages/joined.ts";
import { startsInMs } from "#client/moment.ts";
import { stageName } from "#client/progress/stage.ts";
import { Fit } from "../../parts/fit.tsx";
import { stakesOf } from "#client/stakes.ts";
import type { Scene } from "../scene.ts";

/** A start further off than this is told by its date. */
const LONGEST_COUNTDOWN_MS = 24 * 3_600_000;

function headingOf({ tournament: { startsAt }, moment, formats, wallMs, messages }: Scene): string {
  const open = moment.areEntriesOpen && messages.registrationOpen;
  if (!startsAt) return open || messages.startingSoon;
  const startMs = Date.parse(startsAt);
  if (startMs <= wallMs) return joined(open, messages.startingSoon);
  if (startMs - wallMs >= LONGEST_COUNTDOWN_MS)
    return messages.startsOn(formats.date(startMs), formats.time(startMs));
  return joined(open, messages.startsAt(formats.time(startMs)));
}

export function firstLevelOf({ moment, formats, messages }: Scene): string {
  const { level } = moment;
  return joined(
    messages.level(moment.levelNumber),
    stakesOf(level, formats.number, messages).main,
    messages.levelLength(formats.number(Math.round(level.durationSeconds / 6) / 10)),
  );
}

export function BeforeStart(scene: Scene): VNode {
  const { tournament, schedule, moment, formats, wallMs, messages } = scene;
  const { amount, chips } = tournament.buyIn;
  const price = amount > 0 ? formats.money(amount) : messages.freeroll;
  const leftMs = startsInMs(tournament, wallMs) ?? 0;
  const game = moment.level.gameType || schedule.gameType;
  return (
    <section class="centre">
      <Fit class="heading" text={joined(stageName(scene), headingOf(scene))} />
      {leftMs > 0 && leftMs < LONGEST_COUNTDOWN_MS ? (
        <>
          <Fit class="timer" role="timer" text={formatCountdown(leftMs)} />
          <div class="progress" />
          <Fit class="label" text={messages.buyIn} />
          <Fit class="stakes" text={price} />
          <Fit class="detail game" text={joined(messages.chips(formats.number(chips)), game)} isName />
        </>
      ) : (
        <>
          <Fit class="timer price" text={price} />
          <div class="progress" />
          <Fit class="label" text={messages.startingStack} />
          <Fit class="stakes" text={formats.number(chips)} short={formats.short(chips)} />
          <Fit class="detail game" text={game} isName />
        </>
      )}
      <Fit class="next" text={firstLevelOf(scene)} />
    </section>
  );
}
