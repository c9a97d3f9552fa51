import { sumOf } from "../../../lists.ts";
import type { Chips } from "../../../money/money.ts";
import { refuse, refuseField, refuseMissing } from "../../../refusal.ts";
import { commonDivisor } from "../../../structures/stack-search.ts";
import { denominationsInPlay } from "../../chips/color-up.ts";
import { requireChipsLeft } from "../../chips/ledger.ts";
import { activeEntries, findEntry, findSeated } from "../../entries/field.ts";
import { requireUnfinished } from "../../lifecycle/stage.ts";
import type { Tournament } from "../../state.ts";
import type { Day } from "../state.ts";
import { flightCount, labelOf, requireDays, stacksForward } from "./days.ts";
import { dayEvolvers, type DayEvent } from "./events.ts";

/** A zero too many or too few puts a middling stack past either. */
const OUTLIER_FACTOR = 5;

/** `uneven` cannot be made up from the chips on the tables. */
export const BAG_FLAGS = ["large", "small", "uneven"] as const;

export interface Tally {
  bags: { entryId: string; stack: Chips | null; flag: (typeof BAG_FLAGS)[number] | null }[];
  counted: number;
  total: number;
  chipsInPlay: number;
}

export function findDay(tournament: Tournament, label: string): number {
  requireDays(tournament);
  const index = tournament.days.findIndex((_, at) => labelOf(tournament, at) === label.toUpperCase());
  return index < 0 ? refuseMissing("day") : index;
}

/** Everyone who has to bag on a day, beside the chips that there should be. */
export function tallyOf(tournament: Tournament, index = tournament.days.length - 1): Tally {
  const { bags, close } = tournament.days[index] as Day;
  const entryIds = close ? Object.keys(bags) : activeEntries(tournament).map(({ id }) => id);
  const chipsInPlay = close?.chipsInPlay ?? tournament.chipsInPlay;
  const average = chipsInPlay / entryIds.length;
  const isCurrent = index === tournament.days.length - 1;
  const values = (isCurrent ? denominationsInPlay(tournament) : tournament.settings.denominations).map(
    ({ value }) => value,
  );
  const flagOf = (stack: number): Tally["bags"][number]["flag"] => {
    if (stack > average * OUTLIER_FACTOR) return "large";
    if (stack < average / OUTLIER_FACTOR) return "small";
    return stack % commonDivisor(values) === 0 ? null : "uneven";
  };
  const rows = entryIds.map((entryId) => {
    const stack = bags[entryId] ?? null;
    return { entryId, stack, flag: stack && flagOf(stack) };
  }) as Tally["bags"];
  return {
    bags: rows,
    counted: rows.filter(({ stack }) => stack !== null).length,
    total: sumOf(rows, ({ stack }) => stack ?? 0),
    chipsInPlay,
  };
}

export interface CountBag {
  /** Its label, such as "1A". */
  day: string;
  entryId: string;
  /** Null takes a count back, until the day is closed. */
  stack: Chips | null;
  /** What the operator saw in it, so that two of them never overwrite each other unawares. */
  before?: Chips | null | undefined;
}

/** Counts a bag, or corrects one. A correction follows the bag into the next day, until that is closed too. */
export function countBag(
  tournament: Tournament,
  { day: asked, entryId, stack, before: seen }: CountBag,
): DayEvent[] {
  const day = findDay(tournament, asked);
  requireUnfinished(tournament);
  const { stop, close, bags } = tournament.days[day] as Day;
  const label = labelOf(tournament, day);
  const { playerId } = close ? findEntry(tournament, entryId) : findSeated(tournament, entryId);
  const before = bags[entryId] ?? null;
  if (!stop) refuse("day_not_stopped", `Stop Day ${label} before counting its bags.`);
  if (close && before === null) refuse("no_bag", `{player} did not bag on Day ${label}.`, { playerId });
  if (stack === 0 || (close && stack === null))
    refuseField("stack", close ? "Must be above zero." : "A player with no chips is out. Bust them.");
  if ((stack ?? 0) > (close?.chipsInPlay ?? tournament.chipsInPlay))
    refuseField("stack", "That is more than all the chips in play.");
  if (stack === before) return [];
  if (seen !== undefined && seen !== before) {
    const news = before === null ? "taken back" : `counted at ${before.toLocaleString("en")}`;
    refuse("bag_counted", `{player}'s bag has just been ${news}.`, { playerId });
  }

  const event = {
    type: "bagCounted",
    label,
    day,
    entryId,
    before,
    stack,
    carried: null,
    chipChange: 0,
  } as const;
  const nextIndex = Math.max(day + 1, flightCount(tournament));
  const [next, draw] = [tournament.days[nextIndex], tournament.restarts.at(-1)];
  if (!next || !draw) return [event];
  if (next.close)
    refuse("bag_played", `Day ${labelOf(tournament, nextIndex)} has been played with that bag.`);

  const carrierId = close?.merges.find((merge) => merge.entryId === entryId)?.intoId ?? entryId;
  const [was, is] = [tournament, { ...tournament, ...dayEvolvers.bagCounted(tournament, event) }].map(
    (state) => stacksForward(state, day).get(carrierId)?.stack,
  );
  if (was === undefined || is === undefined) return [event];
  requireChipsLeft(tournament, is - was);
  const carried = { drawId: draw.actionId, entryId: carrierId, before: was, stack: is };
  return [{ ...event, carried, chipChange: is - was }];
}
