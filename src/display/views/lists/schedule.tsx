import type { VNode } from "preact";
import { joined } from "#client/messages/joined.ts";
import { stakesOf } from "#client/stakes.ts";
import type { LevelView } from "#contract/tournaments.ts";
import { levelNumberAt, msUntilPosition } from "#domain/tournament/clock/arithmetic.ts";
import { Fit } from "../../parts/fit.tsx";
import { Podium } from "../podium.tsx";
import type { Scene } from "../scene.ts";
import { Label, Listing, shapeFor, type Shapes } from "./listing.tsx";
import { pageAt } from "./paged.ts";
import { Sheet } from "./sheet.tsx";

const SHAPES: Shapes = { landscape: [[1, 9, 0.48]], portrait: [[1, 11, 0.44]] };

/** When the clock's present reading holds, by the wall. Null while nobody knows when it will run. */
function originMs({ moment, tournament: { startsAt }, wallMs }: Scene): number | null {
  if (moment.clock.state === "running") return wallMs;
  return moment.clock.state === "idle" && startsAt && Date.parse(startsAt) > wallMs
    ? Date.parse(startsAt)
    : null;
}

function Bets({ level, scene }: { level: LevelView; scene: Scene }): VNode {
  const { messages, formats, schedule } = scene;
  const isBreak = level.levelType === "break";
  const chip = level.chipUpDenominationValue;

  function wordsOf(write: (chips: number) => string): [string, string] {
    const { label, main, detail } = stakesOf(level, write, messages);
    const colorUp = chip !== null && messages.colorUp(write(chip));
    if (isBreak) return [messages.break, joined(colorUp)];
    const game = level.gameType !== schedule.gameType && level.gameType;
    return [main, joined(game, label !== messages.blinds && label, detail) || joined(colorUp)];
  }

  const [long, short] = [wordsOf(formats.number), wordsOf(formats.short)];
  return (
    <div class="bets">
      <Fit class="bets-main" text={long[0]} short={short[0]} />
      <Fit class="bets-detail" text={long[1]} short={short[1]} isName />
    </div>
  );
}

/** The level in play and all that follow it. */
export function Schedule(scene: Scene): VNode {
  const { schedule, moment, formats, messages } = scene;
  if (scene.tournament.phase === "completed") return <Podium {...scene} />;
  const { levels } = schedule;
  const { clock } = moment;
  const { lists } = messages;
  // Past the end, the last level of play repeats.
  const current =
    clock.position < levels.length
      ? clock.position
      : levels.map(({ levelType }) => levelType).lastIndexOf("round");
  const shape = shapeFor(levels.length, SHAPES);
  // Near the end, levels that are over fill the page.
  const first = Math.max(0, Math.min(current, levels.length - shape.perPage));
  const rows = levels.map((level, position) => ({ level, position })).slice(first);
  const page = pageAt(rows, shape.perPage, scene);
  const fromMs = originMs(scene);
  const isStarted = clock.state !== "idle";

  function startOf(position: number): string {
    if (isStarted && position === current) return lists.now;
    return fromMs === null || position < current || clock.position >= levels.length
      ? ""
      : formats.time(fromMs + msUntilPosition(clock, levels, position));
  }

  function stateOf({ level, position }: { level: LevelView; position: number }): string {
    if (position < current) return "is-quiet";
    if (isStarted && position === current) return "is-marked";
    return level.levelType === "break" ? "is-rest" : "";
  }

  return (
    <Sheet scene={scene} heading={lists.schedule} page={page}>
      <Listing
        page={page}
        shape={shape}
        stateOf={stateOf}
        head={
          <>
            <Label over="rank" text={lists.level} />
            <Label over="bets" text={messages.blinds} />
            <Label over="length" text={lists.length} />
            <Label over="start" text={isStarted || fromMs !== null ? lists.starts : ""} />
          </>
        }
        cells={({ level, position }) => (
          <>
            <Fit
              class="rank"
              text={level.levelType === "break" ? "" : String(levelNumberAt(levels, position))}
            />
            <Bets level={level} scene={scene} />
            <Fit
              class="length"
              text={messages.levelLength(formats.number(Math.round(level.durationSeconds / 6) / 10))}
            />
            <Fit class="start" text={startOf(position)} />
          </>
        )}
      />
    </Sheet>
  );
}
