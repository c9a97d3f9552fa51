// Invented saves in the format of The Tournament Director.

const MADE = Symbol("made by a constructor");

export const made = (name, argument) => ({ [MADE]: name, argument });

/** Maps are written as version 3.7 does, or as the versions before it. */
export function literalOf(value, isOld = false) {
  const written = (each) => literalOf(each, isOld);
  if (value?.[MADE]) return `new ${value[MADE]}(${written(value.argument)})`;
  if (value instanceof Map && !isOld) return `Map.from(${written([...value])})`;
  if (value instanceof Map) return `new Map(${written(Object.fromEntries(value))})`;
  if (Array.isArray(value)) return `[${value.map(written).join(", ")}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value) ?? "undefined";
  const fields = Object.entries(value).filter(([, each]) => each !== undefined);
  const keyOf = (key) => (/^[A-Z]\w*$/.test(key) ? key : JSON.stringify(key));
  return `{${fields.map(([key, each]) => `${keyOf(key)}: ${written(each)}`).join(", ")}}`;
}

const rakes = (...amounts) => made("PerPlayerRake", amounts);

function playerOf(startMs, { id, name = id, buyIns = [{}], addOns = 0, Name, Info, ...fields }) {
  const at = (minutes) => startMs + minutes * 60_000;
  const sale = { Round: 1, Chips: 5000, Points: 0 };
  return made("GamePlayer", {
    UUID: id,
    Name: made("PlayerName", { Nickname: name, Firstname: "", Lastname: "", ...Name }),
    Info: made("PlayerInfo", { Email1: "", ...Info }),
    Buyins: buyIns.map(({ amount = 20, rake = 0, bounty = 0, out, by = [] }, index) =>
      made("GameBuyin", {
        ...{ ...sale, Time: at(index - 5), Amount: amount, PersonalBounty: bounty, Rake: rakes(rake) },
        BustOut: out && made("GameBustOut", { Time: at(out), Round: 2, HitmanUUID: by }),
      }),
    ),
    AddOns: Array.from({ length: addOns }, () =>
      made("GameAddOn", { ...sale, Time: at(40), Amount: 10, Rake: rakes(0) }),
    ),
    ...fields,
  });
}

/** Players in the order in which they finish, each knocked out by the winner. */
export const finishing = (...ids) =>
  ids.map((id, index) => ({
    id,
    buyIns: [index === 0 ? {} : { out: 10 * (ids.length - index), by: [ids[0]] }],
  }));

export const round = (SmallBlind, BigBlind, fields) =>
  made("GameRound", {
    Minutes: 15,
    SmallBlind,
    BigBlind,
    Ante: 0,
    GameType: 2,
    GameName: "Hold'em",
    ...fields,
  });

/** `prizes` are amounts by place, or whole prizes. `money` and `fields` replace what is usual. */
export function saveOf({
  id = "night-1",
  title = "Thursday 2025-03-06",
  start = "2025-03-06T19:00:00Z",
  isFinished = true,
  league = "Kettle League",
  season = "Spring",
  formula = "n - r + 1",
  players = finishing("Ann", "Bo", "Cy", "Di"),
  prizes = [50, 30],
  chops = [],
  isFullCredit = true,
  levels = [round(25, 50), made("GameBreak", { Minutes: 5, ChipUp: true }), round(50, 100)],
  version = "3.7.2",
  layoutBytes = 0,
  money = {},
  ...fields
} = {}) {
  const startMs = Date.parse(start);
  const price = (Fee) => ({ Fee, Rake: rakes(0), Chips: 5000, Points: 0, BountyChipCost: 0 });
  const offer = (Fee, limits) =>
    made("BuyConfig", {
      Allow: true,
      Profiles: [made("FeeProfile", { Name: "Usual", ...price(Fee) })],
      DefIndex: 0,
      ...limits,
    });
  const offers =
    version === "3.0"
      ? {
          EntryFee: 20,
          PPRake: rakes(0),
          StartingChips: 5000,
          FixedRake: rakes(0),
          Rebuys: made("AddOnRebuy", { Allow: true, ...price(20) }),
        }
      : {
          Buyins: offer(20),
          Rebuys: offer(20, { MaxPerPlayer: 9999, LastRound: 2 }),
          AddOns: offer(10, { MaxPerPlayer: 1 }),
        };
  const tournament = made("Tournament", {
    ...{
      UUID: id,
      Title: title,
      StartTime: startMs || undefined,
      EndTime: isFinished ? startMs + 4 * 3_600_000 : undefined,
    },
    ...(league && {
      LeagueUUID: `id of ${league}`,
      LeagueName: league,
      SeasonUUID: `id of ${season}`,
      SeasonName: season,
    }),
    Financials: made("FinancialConfig", {
      ...offers,
      PointsForPlaying: made("UserFormula", { Text: formula }),
      ...money,
    }),
    Players: made("GamePlayers", {
      Players: new Map(players.map((player) => [player.id, playerOf(startMs || Date.UTC(2025, 0), player)])),
      Chops: made("GameChops", { Chops: chops.map((chop) => made("GameChop", chop)) }),
      Config: made("GamePlayersConfig", { TrackPlayers: true, FullCreditHit: isFullCredit }),
    }),
    Levels: made("GameLevels", { Levels: levels }),
    Prizes: made("GamePrizes", {
      Prizes: prizes.map((prize, index) =>
        made("GamePrize", {
          ...{ Type: 0, Recipient: index + 1, AmountType: 1, AwardedToPlayers: [] },
          ...(typeof prize === "number" ? { Amount: prize, CalculatedAmount: prize } : prize),
        }),
      ),
    }),
    Chips: made("GameChips", {
      Chips: [made("GameChip", { ChipID: 1, Label: "Green", Color: "green", Value: 25, Use: true })],
    }),
    Tables: made("GameTables", {
      Tables: [made("GameTable", { NumberOfSeats: 8, Seats: [null, undefined] })],
    }),
    History: made("GameHistory", {
      History: [made("GameHistoryItem", { Time: startMs || 0, Text: "Cards in the air" })],
    }),
    ...fields,
  });
  const cell = made("LO.Cell", {
    Name: "Clock",
    Html: '<b class="big">[time]</b>',
    Path: "C:\\sounds\\bell.wav",
    Width: 320,
    Top: -1.5,
  });
  const L = { V: version, L: Array(Math.ceil(layoutBytes / literalOf(cell).length)).fill(cell) };
  return literalOf({ V: version, T: tournament, L }, !version.startsWith("3.7"));
}
