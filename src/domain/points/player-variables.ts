import { variable, type Variable } from "../formula/vocabulary.ts";
import { sumOf } from "../lists.ts";
import { reentriesIn, takingsOf, type SaleKind, type Scope, type Takings } from "./scope.ts";

const of = variable<Scope>;

const counted = (names: string, about: string, kind: SaleKind): Variable<Scope> =>
  of(names, about, ({ player }) => takingsOf(player.purchases, kind).count);

const paid = (names: string, about: string, part: keyof Takings, kind?: SaleKind): Variable<Scope> =>
  of(names, about, ({ player, major }) => major(takingsOf(player.purchases, kind)[part]));

const spent = ({ player }: Scope): number => sumOf(player.purchases, ({ amount }) => amount);
const won = ({ player }: Scope): number =>
  player.prize + player.sidePrizes + player.bountyWon + player.cashAdjustment;
const bountyChips = ({ player }: Scope): number =>
  sumOf(player.purchases, ({ bounty }) => Number(bounty > 0));

export const playerVariables = [
  of("rank r place PLAYER_PLACE", "Their place: 1 for the winner.", ({ player }) => player.place ?? 0),
  of("position", "1 for the first player out.", ({ player, entrants }) =>
    player.place === null ? 0 : entrants.length - player.place + 1,
  ),
  of(
    "numberOfHits nh hits KNOCKOUTS",
    "The players whom they knocked out.",
    ({ player }) => player.knockouts,
  ),
  of(
    "inTheMoney m placed",
    "1 if they finished in a paid place.",
    ({ player, lastPaidPlace }) => player.prize > 0 || (player.place ?? Infinity) <= lastPaidPlace,
  ),
  of("finalTable FINAL_TABLE", "1 if they reached the final table.", ({ player }) => player.isFinalTable),
  of(
    "roundOut ro",
    "The level in which they last went out, or 0.",
    ({ player }) => player.busts.at(-1)?.level ?? 0,
  ),
  of("playingTime", "Their seconds of play.", ({ player }) => player.playingSeconds),

  counted("numberOfRebuys nr REBUYS", "Their rebuys and re-entries.", "rebuy"),
  of("REENTRIES", "Their re-entries alone.", ({ player }) => reentriesIn(player.purchases)),
  counted("numberOfAddOns na ADDONS ADD_ONS", "Their add-ons.", "addOn"),

  paid(
    "buyinCost bc BUYIN BUY_IN BUYIN_AMOUNT",
    "Their buy-in, with its rake and without a bounty.",
    "amount",
    "buyIn",
  ),
  paid("rebuyCost rc", "What their rebuys and re-entries cost.", "amount", "rebuy"),
  paid("addOnCost ac", "What their add-ons cost.", "amount", "addOn"),
  paid("bountyChipCost bcc", "What their bounties cost.", "bounty"),
  of("totalCost tc TOTAL_COST", "All that they paid.", (scope) => scope.major(spent(scope))),
  paid("buyinRake br", "The rake in their buy-in.", "rake", "buyIn"),
  paid("rebuyRake rr", "The rake in their rebuys and re-entries.", "rake", "rebuy"),
  paid("addOnRake ar", "The rake in their add-ons.", "rake", "addOn"),
  paid("totalRake tr", "The rake in all that they paid.", "rake"),
  of("fixedRake", "Their equal share of the fixed rake.", ({ fixedRake, entrants, major }) =>
    major(fixedRake / entrants.length),
  ),

  of("prizeWinnings pw PRIZE", "Their prizes, side prizes included.", ({ player, major }) =>
    major(player.prize + player.sidePrizes),
  ),
  of("bountyWinnings bw", "What they won of others' bounties.", ({ player, major }) =>
    major(player.bountyWon - player.bountyKept),
  ),
  of("bountyMoneyKept bmk", "What they kept of their own bounty.", ({ player, major }) =>
    major(player.bountyKept),
  ),
  of("totalWinnings tw WINNINGS", "Their prizes and bounties together.", (scope) => scope.major(won(scope))),
  of("take t profit", "What they won, less what they paid.", (scope) =>
    scope.major(won(scope) - spent(scope)),
  ),
  of("numberOfBountyChips nbc", "The bounties that they bought.", bountyChips),
  of("numberOfBountiesWon nb BOUNTIES", "The bounties that they won.", ({ player }) => player.bountiesWon),
  of("numberOfBountiesKept nbk", "1 if they kept their own bounty.", ({ player }) => player.bountyKept > 0),

  of("inLeague", "1 for a member, and 0 for a guest.", ({ player, memberPlaces }) =>
    memberPlaces.has(player.playerId),
  ),
  of(
    "leagueRank",
    "Their place among the members, or 0 for a guest.",
    ({ player, memberPlaces }) => memberPlaces.get(player.playerId) ?? 0,
  ),
  of("chipStack", "Their last chip count, or 0.", ({ player }) => player.stack),
  of("playersAtSameTable", "0, since points are given once play is over.", () => 0),
  of("internalID ID", "Felt's id for the player, as text.", ({ player }) => player.playerId),
];
