/** `blank` is a column to be filled in with a pen. */
export type ColumnKind = "text" | "number" | "money" | "time" | "blank";

export interface ReportColumn {
  id: string;
  label: string;
  kind: ColumnKind;
  /** Included unless columns are chosen. */
  isUsual: boolean;
}

export interface Report {
  title: string;
  columns: ReportColumn[];
}

const usual = (id: string, label: string, kind: ColumnKind = "number"): ReportColumn => ({
  id,
  label,
  kind,
  isUsual: true,
});
const extra = (id: string, label: string, kind: ColumnKind = "number"): ReportColumn => ({
  id,
  label,
  kind,
  isUsual: false,
});

const name = usual("name", "Name", "text");

export const NIGHT_REPORTS = {
  results: {
    title: "Results",
    columns: [
      ...[
        usual("place", "Place"),
        name,
        usual("prize", "Prize", "money"),
        usual("bounties", "Bounties", "money"),
      ],
      ...[
        extra("sidePrizes", "Other winnings", "money"),
        usual("knockouts", "Knockouts"),
        usual("points", "Points"),
      ],
      ...[extra("entries", "Entries"), extra("rebuys", "Rebuys"), extra("addOns", "Add-ons")],
      ...[extra("spent", "Paid", "money"), extra("net", "Net", "money")],
      ...[
        extra("outAt", "Out at", "time"),
        extra("outLevel", "Out in level"),
        extra("outBy", "Knocked out by", "text"),
      ],
    ],
  },
  structure: {
    title: "Structure",
    columns: [
      ...[usual("level", "Level", "text"), extra("game", "Game", "text"), usual("smallBlind", "Small blind")],
      ...[
        usual("bigBlind", "Big blind"),
        usual("ante", "Ante"),
        usual("bbAnte", "BB ante"),
        usual("limits", "Limits", "text"),
      ],
      ...[
        usual("minutes", "Minutes"),
        usual("begins", "Begins after", "text"),
        usual("notes", "Notes", "text"),
      ],
    ],
  },
  seating: {
    title: "Seating",
    columns: [usual("table", "Table", "text"), usual("seat", "Seat"), name, extra("stack", "Chips")],
  },
  signIn: {
    title: "Sign-in sheet",
    columns: [
      ...[usual("number", "No."), name, usual("buyIn", "Buy-in", "blank"), usual("rebuy", "Rebuy", "blank")],
      ...[
        usual("addOn", "Add-on", "blank"),
        extra("phone", "Phone", "blank"),
        usual("signature", "Signature", "blank"),
      ],
    ],
  },
  sales: {
    title: "Sales",
    columns: [
      ...[usual("at", "Time", "time"), extra("level", "Level"), name, usual("kind", "Sale", "text")],
      ...[
        usual("amount", "Amount", "money"),
        usual("rake", "Rake", "money"),
        extra("bounty", "Bounty", "money"),
        usual("chips", "Chips"),
      ],
    ],
  },
} satisfies Record<string, Report>;

const [table, seat, stack] = [
  usual("table", "Table", "text"),
  usual("seat", "Seat"),
  usual("stack", "Chips"),
];

/** For an event of several days. */
export const DAY_REPORTS = {
  byName: { title: "Seats by name", columns: [name, table, seat, stack, extra("rank", "Rank")] },
  byTable: { title: "Seats by table", columns: [table, seat, name, stack] },
  bags: { title: "Bags", columns: [usual("day", "Day", "text"), name, stack] },
} satisfies Record<string, Report>;

export const TOURNAMENT_REPORTS = { ...NIGHT_REPORTS, ...DAY_REPORTS };

export const SEASON_REPORTS = {
  standings: {
    title: "Standings",
    columns: [
      ...[
        usual("rank", "Rank"),
        name,
        usual("total", "Total"),
        extra("points", "All points"),
        extra("adjustments", "Adjustments"),
      ],
      ...[
        extra("movement", "Movement"),
        usual("played", "Played"),
        usual("firsts", "Wins"),
        extra("seconds", "Seconds"),
      ],
      ...[
        extra("thirds", "Thirds"),
        usual("cashes", "Cashes"),
        extra("finalTables", "Final tables"),
        extra("bubbles", "Bubbles"),
      ],
      ...[extra("lasts", "Lasts"), usual("knockouts", "Knockouts"), extra("spent", "Paid", "money")],
      ...[
        extra("prizes", "Prizes", "money"),
        extra("bounties", "Bounties", "money"),
        usual("status", "Status", "text"),
      ],
    ],
  },
  grid: {
    title: "Night by night",
    columns: [usual("rank", "Rank"), name, usual("total", "Total"), usual("nights", "Each night")],
  },
} satisfies Record<string, Report>;

export const VENUE_REPORTS = {
  tournaments: {
    title: "Tournaments",
    columns: [
      ...[usual("at", "Date", "time"), name, usual("status", "Status", "text"), usual("entries", "Entries")],
      ...[
        usual("prizePool", "Prize pool", "money"),
        usual("currency", "Currency", "text"),
        usual("winner", "Winner", "text"),
      ],
    ],
  },
  players: {
    title: "Players",
    columns: [
      ...[
        name,
        usual("nickname", "Nickname", "text"),
        usual("email", "Email", "text"),
        usual("phone", "Phone", "text"),
      ],
      ...[
        extra("notes", "Notes", "text"),
        extra("custom", "Your own fields", "text"),
        extra("visits", "Visits"),
      ],
    ],
  },
} satisfies Record<string, Report>;

export const REPORTS = { ...TOURNAMENT_REPORTS, ...SEASON_REPORTS, ...VENUE_REPORTS };

export type ReportName = keyof typeof REPORTS;
