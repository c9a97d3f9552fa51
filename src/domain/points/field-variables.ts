import { variable, type Variable } from "../formula/vocabulary.ts";
import { sumOf } from "../lists.ts";
import { SALE_KINDS, type Field, type SaleKind, type Takings } from "./scope.ts";

const of = variable<Field>;

const PLURALS = {
  buyIn: ["Buyins", "buy-ins"],
  rebuy: ["Rebuys", "rebuys and re-entries"],
  addOn: ["AddOns", "add-ons"],
};

const allOf = ({ takings }: Field, part: keyof Takings): number =>
  sumOf(SALE_KINDS, (kind) => takings[kind][part]);

function totalsOf(kind: SaleKind): Variable<Field>[] {
  const [name, words] = PLURALS[kind];
  return [
    of(`total${name}Amount`, `All ${words}, before rake.`, ({ takings, major }) =>
      major(takings[kind].amount),
    ),
    of(`total${name}Rake`, `The rake in all ${words}.`, ({ takings, major }) => major(takings[kind].rake)),
    of(`total${name}Chips`, `The chips of all ${words}.`, ({ takings }) => takings[kind].chips),
  ];
}

export const fieldVariables = [
  of(
    "numberOfPlayers n buyins TOTAL_PLAYERS",
    "The players: each counts once.",
    ({ entrants }) => entrants.length,
  ),
  of(
    "TOTAL_ENTRIES entries",
    "The entries: buy-ins and re-entries.",
    ({ entrants, reentries }) => entrants.length + reentries,
  ),
  of(
    "playersLeft players",
    "Those still in, which is not the size of the field.",
    (field) => field.playersLeft,
  ),
  of("numberOfLeagueMembers nm", "The members who played.", ({ memberPlaces }) => memberPlaces.size),
  of("inTheMoneyRank mr PLACES_PAID", "The last paid place.", (field) => field.lastPaidPlace),
  of(
    "totalRebuys totalNumberOfRebuys tnr TOTAL_REBUYS",
    "All rebuys and re-entries.",
    (field) => field.takings.rebuy.count,
  ),
  of(
    "totalAddOns totalNumberOfAddOns tna TOTAL_ADDONS",
    "All add-ons.",
    (field) => field.takings.addOn.count,
  ),
  of("tablesLeft tables", "The tables still in play.", ({ night }) => night.tablesLeft),
  of("bustsUntilMoney", "Busts until everyone is paid.", (field) =>
    Math.max(0, field.playersLeft - field.lastPaidPlace),
  ),
  of("bustsUntilFinalTable", "0, since points are given once play is over.", () => 0),

  of("pot prizePool pp PRIZE_POOL", "The prize pool.", ({ night, major }) => major(night.pool.prizePool)),
  of("preGuaranteedPot", "The prize pool before any overlay.", ({ night: { pool }, major }) =>
    major(pool.prizePool - pool.overlay),
  ),
  of("guaranteedPot", "The guarantee.", ({ night, major }) => major(night.settings.pool.guarantee)),
  of("houseAdds", "The overlay: what the house added to meet the guarantee.", ({ night, major }) =>
    major(night.pool.overlay),
  ),
  of("houseContribution", "What the house added anyway.", ({ night, major }) =>
    major(night.pool.houseContribution),
  ),
  of("bountyTotal", "All bounties.", (field) => field.major(allOf(field, "bounty"))),
  of("totalFixedRake", "The rake taken from the pool as a whole.", ({ fixedRake, major }) =>
    major(fixedRake),
  ),
  of(
    "usePlayerBountyChips",
    "1 if there are bounties.",
    ({ night }) => night.settings.bounty.kind !== "none",
  ),
  of("restrictBounties", "1 if it takes a bounty to win one.", ({ night }) => night.isBountyRestricted),
  ...SALE_KINDS.flatMap(totalsOf),

  of("chipCount", "The chips in play.", (field) => allOf(field, "chips") + field.night.chipAdjustment),
  of("unadjustedChipCount", "The chips that were sold.", (field) => allOf(field, "chips")),
  of("chipCountAdjustment", "The chips added or taken out of play.", ({ night }) => night.chipAdjustment),
];
