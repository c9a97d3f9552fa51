// Who can still come in, and whether play is over, from the settings as a director would read them.
import { readClock } from "#domain/tournament/clock/reading.ts";
import { bustedIds, buyIns, removalOf } from "./records.ts";

export function isBefore({ untilLevel, untilMinutes, throughBreak }, tournament, nowMs) {
  const { levels } = tournament.settings;
  const { position, elapsedMs } = readClock(tournament, nowMs);
  if (untilMinutes !== null && elapsedMs >= untilMinutes * 60_000) return false;
  if (untilLevel === null) return true;
  const finished = levels.slice(0, position).filter(({ levelType }) => levelType === "round").length;
  const isBreak = levels[position]?.levelType === "break";
  return finished < untilLevel || (finished === untilLevel && untilLevel > 0 && throughBreak && isBreak);
}

export const hasCutoff = ({ untilLevel, untilMinutes }) => untilLevel !== null || untilMinutes !== null;

export function areEntriesOpen(tournament, nowMs) {
  const { stage, registration, settings, deal } = tournament;
  if (registration === "closed" || deal || stage === "completed" || stage === "cancelled") return false;
  if (stage === "registration" || registration === "reopened") return true;
  return isBefore(settings.lateRegistration, tournament, nowMs);
}

export function areRebuysOpen(tournament, nowMs) {
  const { stage, registration, settings, deal } = tournament;
  if (stage !== "playing" || registration === "closed" || deal || settings.rebuy.max === 0) return false;
  return hasCutoff(settings.rebuy)
    ? isBefore(settings.rebuy, tournament, nowMs)
    : areEntriesOpen(tournament, nowMs);
}

export const isFieldOpen = (tournament, nowMs) =>
  areEntriesOpen(tournament, nowMs) || areRebuysOpen(tournament, nowMs);

export const countOf = (sales, entryId, kind) =>
  sales.filter((sale) => sale.entryId === entryId && sale.kind === kind).length;

function mayReturn(night, { entryId, playerId }, tournament) {
  const { reentry, rebuy } = tournament.settings;
  const reentries = buyIns(night).filter((sale) => sale.playerId === playerId).length - 1;
  const removal = removalOf(night, entryId);
  if (removal && removal !== "left") return false;
  return (
    (areEntriesOpen(tournament, night.nowMs) && reentries < (reentry.max ?? Infinity)) ||
    (!removal &&
      areRebuysOpen(tournament, night.nowMs) &&
      countOf(night.records.sales, entryId, "rebuy") < (rebuy.max ?? Infinity))
  );
}

function orderAtTheEnd({ shares, finishingOrder }) {
  return finishingOrder ?? shares.toSorted((a, b) => b.stack - a.stack).map(({ entryId }) => entryId);
}

/** `survivors` are those whom play ends with, best first: none until it does. */
export function stateOfPlay(night) {
  const { tournament, records, nowMs } = night;
  const busted = bustedIds(night);
  const last = [...new Map(buyIns(night).map((sale) => [sale.playerId, sale])).values()];
  const stillIn = last.map(({ entryId }) => entryId).filter((entryId) => !busted.has(entryId));
  const deal = night.standing("strikeDeal").at(-1);
  const isDownToOne = stillIn.length === 1 && records.hands.length > 0;
  const playing = { ...tournament, stage: "playing" };
  const isWaiting =
    isDownToOne && last.some((sale) => busted.has(sale.entryId) && mayReturn(night, sale, playing));

  let survivors = isDownToOne && !isWaiting ? stillIn : [];
  if (deal?.command.endsPlay) survivors = orderAtTheEnd(deal.command);
  const isOn = tournament.stage === "playing" || tournament.stage === "completed";
  const arePrizesDue = isOn && (survivors.length > 0 || !isFieldOpen(playing, nowMs));
  return { last: last.map(({ entryId }) => entryId), stillIn, deal, isWaiting, survivors, arePrizesDue };
}
