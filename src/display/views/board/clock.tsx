import type { VNode } from "preact";
import type { LevelView } from "#contract/tournaments.ts";
import { formatCountdown, levelAt } from "#domain/tournament/clock/arithmetic.ts";
import { joined } from "#client/messages/joined.ts";
import { toGoLine } from "#client/progress/news.ts";
import { satelliteOf, stageName } from "#client/progress/stage.ts";
import { Fit } from "../../parts/fit.tsx";
import { shows } from "../../parts/shows.ts";
import { stakesOf } from "#client/stakes.ts";
import type { Scene } from "../scene.ts";

function gameOf(level: LevelView, { schedule }: Scene): string {
  return level.gameType || schedule.gameType;
}

/** Hand-for-hand stops the clock, but the cards are in the air. */
export function isHandForHand({ tournament, moment }: Scene): boolean {
  return Boolean(tournament.handForHand) && !moment.isOnBreak;
}

function headingOf(scene: Scene): string {
  const {
    tournament: { pauseReason, bubble },
    moment,
    formats,
    wallMs,
    messages,
  } = scene;
  const row = moment.isOnBreak ? messages.break : messages.level(moment.levelNumber);
  if (scene.tournament.format.isAwaitingStart) return joined(stageName(scene), messages.format.takeYourSeats);
  if (isHandForHand(scene) && satelliteOf(scene.tournament))
    return joined(messages.handForHand, toGoLine(scene));
  if (isHandForHand(scene)) return bubble?.toGo ? messages.handForHandAt(bubble.toGo) : messages.handForHand;
  if (moment.clock.state === "paused")
    return joined(messages.paused, pauseReason ? messages.pauseReasons[pauseReason] : row);
  const warning = moment.warningSeconds !== null && messages.warning(moment.warningSeconds);
  if (moment.isOnBreak)
    return joined(row, messages.backAt(formats.time(wallMs + moment.countdownMs)), warning);
  return joined(row, warning || gameOf(moment.level, scene));
}

/** What the label over the blinds must add: the level and its game, where the heading has no room for them. */
function contextOf(scene: Scene): string {
  const { tournament, schedule, moment, messages } = scene;
  const isPaused = moment.clock.state === "paused";
  const level = messages.level(moment.levelNumber);
  const game = gameOf(moment.level, scene) !== schedule.gameType && moment.level.gameType;
  if (isLevelHeld(scene)) return joined(game);
  if (isHandForHand(scene) || scene.tournament.format.isAwaitingStart) return joined(level, game);
  if (moment.isOnBreak) return joined(messages.next, level, game);
  return joined(
    isPaused && tournament.pauseReason && level,
    (isPaused || moment.warningSeconds !== null) && game,
  );
}

/** An unscheduled break has cut into a level, which goes on afterwards. */
function isLevelHeld({ moment: { clock }, schedule }: Scene): boolean {
  return clock.extraBreakMs > 0 && levelAt(schedule.levels, clock.position).levelType === "round";
}

/** The coming level on one line. When the game changes, its name matters more than its antes. */
function nextLine(scene: Scene, write: (chips: number) => string): string {
  const { messages } = scene;
  const { level, levelNumber, nextLevel, isOnBreak, clock } = scene.moment;
  if (isLevelHeld(scene)) return messages.resumesWith(levelNumber, formatCountdown(clock.remainingMs));
  if (isOnBreak || !nextLevel || !shows(scene, "nextLevel")) return "";
  const { main, detail } = stakesOf(nextLevel, write, messages);
  const game = gameOf(nextLevel, scene);
  if (game !== gameOf(level, scene)) return `${messages.next}\u2002${joined(game, main)}`;
  return `${messages.next}\u2002${joined(main, !nextLevel.limits && detail)}`;
}

function ColorUp({ value, scene }: { value: number; scene: Scene }): VNode {
  const { messages } = scene;
  const chip = scene.schedule.denominations.find((each) => each.value === value);
  return (
    <div class="color-up">
      {chip && <div class="chip" style={{ backgroundColor: chip.colorHex }} />}
      <Fit class="color-up-words" text={messages.colorUp(scene.formats.short(value))} />
    </div>
  );
}

/** The centre column. Every line keeps its room when empty, so the timer and the blinds never move. */
export function Clock(scene: Scene): VNode {
  const { moment, formats, messages } = scene;
  const { level, isOnBreak, colorUp, progress } = moment;
  const long = stakesOf(level, formats.number, messages);
  const short = stakesOf(level, formats.short, messages);
  const hasDetails = scene.schedule.levels.some((each) => stakesOf(each, String, messages).detail);
  const label = joined(contextOf(scene), long.label);

  return (
    <section class={hasDetails ? "centre" : "centre has-no-antes"}>
      <Fit class="heading" text={headingOf(scene)} least={0.5} isName />
      <Fit class="timer" role="timer" text={formatCountdown(moment.countdownMs)} />
      <div class="progress">{progress !== null && <div style={{ width: `${progress * 100}%` }} />}</div>
      <Fit class="label" text={label} least={0.6} isName />
      <Fit class="stakes" text={long.main} short={short.main} />
      <Fit class="detail" text={long.detail} short={short.detail} />
      {isOnBreak && colorUp && !isLevelHeld(scene) ? (
        <ColorUp value={colorUp} scene={scene} />
      ) : (
        <Fit class="next" text={nextLine(scene, formats.number)} short={nextLine(scene, formats.short)} />
      )}
    </section>
  );
}
