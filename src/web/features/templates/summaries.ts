import type {
  BlindStructureView,
  BuyinConfigView,
  ChipSetView,
  PayoutStructureView,
} from "#contract/templates.ts";
import { sumOf } from "#domain/lists.ts";
import { formatNames } from "#domain/tournament/formats/settings.ts";
import { counted } from "#domain/words.ts";
import { formatMoney, formatNumber } from "#web/platform/index.ts";
import type { Item } from "./library.ts";

function span(values: number[]): string {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return least === most ? formatNumber(least) : `${formatNumber(least)} to ${formatNumber(most)}`;
}

const some = (count: number, one: string, many?: string): string =>
  count > 0 ? counted(count, one, many) : "";

function ofBlinds({ levels }: BlindStructureView): string[] {
  const rounds = levels.filter(({ levelType }) => levelType === "round");
  const games = new Set(rounds.map(({ gameType }) => gameType)).size;
  return [
    `${counted(rounds.length, "level")} of ${span(rounds.map((level) => level.durationSeconds / 60))} min`,
    counted(levels.length - rounds.length, "break"),
    games > 1 ? `${games} games` : rounds.some((level) => level.ante + level.bbAnte > 0) ? "antes" : "",
  ];
}

function ofBuyIn({ buyIn, reentry, profiles, rebuy, addOn, bounty, pool }: BuyinConfigView): string[] {
  const rake = sumOf(buyIn.rake, (split) => split.amount);
  const fixedRake = sumOf(pool.fixedRake, (split) => split.amount);
  return [
    `${formatMoney(buyIn.amount)} for ${formatNumber(buyIn.chips)} chips`,
    rake > 0 ? `${formatMoney(rake)} rake` : "",
    buyIn.bounty > 0
      ? `${formatMoney(buyIn.bounty)} ${bounty.kind === "progressive" || bounty.kind === "mystery" ? `${bounty.kind} ` : ""}bounty`
      : "",
    reentry.max === null ? "unlimited re-entry" : some(reentry.max, "re-entry", "re-entries"),
    rebuy.max === null ? "unlimited rebuys" : some(rebuy.max, "rebuy"),
    addOn.max === null ? "unlimited add-ons" : some(addOn.max, "add-on"),
    some(profiles.length, "other price"),
    pool.guarantee > 0 ? `${formatMoney(pool.guarantee)} guaranteed` : "",
    pool.houseContribution > 0 ? `${formatMoney(pool.houseContribution)} added` : "",
    fixedRake > 0 ? `${formatMoney(fixedRake)} fixed rake` : "",
    pool.withheldBasisPoints > 0 ? `${formatNumber(pool.withheldBasisPoints / 100)} % to the season` : "",
    some(pool.sidePrizes.length, "side prize"),
    [buyIn, rebuy, addOn, ...profiles].some(({ points }) => points) ? "league points" : "",
  ];
}

function ofMethod({
  basisPoints,
  amounts,
  percentOfField,
  brackets,
  countEntries,
}: PayoutStructureView): string[] {
  if (basisPoints) return [`Pays ${counted(basisPoints.length, "place")} in any field`];
  if (amounts)
    return [
      `Pays ${formatMoney(sumOf(amounts, (amount) => amount))} in ${counted(amounts.length, "fixed prize")}`,
    ];
  const field = countEntries ? "entries" : "players";
  if (percentOfField) return [`Pays ${formatNumber(percentOfField.paidPercent)} % of the ${field}`];
  const places = span(brackets.map(({ tiers }) => tiers.length));
  return [`Pays ${places} ${places === "1" ? "place" : "places"}, by the number of ${field}`];
}

function ofPayouts(rules: PayoutStructureView): string[] {
  return [
    ...ofMethod(rules),
    rules.bubblePrize ? `${formatMoney(rules.bubblePrize.amount)} for the bubble` : "",
    some(rules.extras.length, "non-cash prize"),
  ];
}

function ofChips({ denominations }: ChipSetView): string[] {
  const owned = sumOf(denominations, ({ quantity }) => quantity ?? 0);
  return [
    span(denominations.map(({ value }) => value)),
    owned > 0 ? `${formatNumber(owned)} chips` : "not counted",
  ];
}

function partsOf(item: Item): string[] {
  if ("levels" in item) return ofBlinds(item);
  if ("buyIn" in item) return ofBuyIn(item);
  if ("brackets" in item) return ofPayouts(item);
  if ("formula" in item) return [item.description];
  if ("denominations" in item) return ofChips(item);
  return [
    `${formatMoney(item.buyInAmount)} for ${formatNumber(item.startingChips)} chips`,
    item.format.kind === "regular" ? "" : formatNames[item.format.kind].toLowerCase(),
  ];
}

/** One line that tells an item from its neighbours. */
export function summaryOf(item: Item): string {
  // A figure stays on the line of the word that follows it.
  return partsOf(item).filter(Boolean).join(" · ").replace(/(\d) /g, "$1\u00a0");
}
