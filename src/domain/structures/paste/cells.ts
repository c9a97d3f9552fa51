import { readChips, readLength, splitStakes, tidy, writeLength } from "./values.ts";

/** A level while it is edited: its fields need not agree yet. */
export interface DraftLevel {
  levelType: "round" | "break";
  gameType: string;
  smallBlind: number;
  bigBlind: number;
  ante: number;
  bbAnte: number;
  limits: { smallBet: number; bigBet: number } | null;
  stud: { ante: number; bringIn: number; completion: number } | null;
  durationSeconds: number;
  chipUpDenominationValue: number | null;
  notes: string;
}

/** The columns of a sheet in order, each with its heading and its path in a level. */
export const COLUMNS = {
  smallBlind: { label: "Small blind", path: "smallBlind" },
  bigBlind: { label: "Big blind", path: "bigBlind" },
  ante: { label: "Ante", path: "ante" },
  bbAnte: { label: "BB ante", path: "bbAnte" },
  smallBet: { label: "Small bet", path: "limits.smallBet" },
  bigBet: { label: "Big bet", path: "limits.bigBet" },
  studAnte: { label: "Stud ante", path: "stud.ante" },
  bringIn: { label: "Bring-in", path: "stud.bringIn" },
  completion: { label: "Completion", path: "stud.completion" },
  length: { label: "Minutes", path: "durationSeconds" },
  game: { label: "Game", path: "gameType" },
  colorUp: { label: "Colour up", path: "chipUpDenominationValue" },
  notes: { label: "Notes", path: "notes" },
} as const;

export type Field = keyof typeof COLUMNS;
export type Stake = Exclude<Field, "length" | "game" | "colorUp" | "notes">;
export const FIELDS = Object.keys(COLUMNS) as Field[];

export function isStake(field: string): field is Stake {
  return field in COLUMNS && !["length", "game", "colorUp", "notes"].includes(field);
}
export const STAKES = FIELDS.filter(isStake);

/** A level, with any text that could not be read into it. */
export interface SheetRow {
  level: DraftLevel;
  unread: Partial<Record<Field, { text: string; fault: string }>>;
}

export function blankLevel(levelType: DraftLevel["levelType"], durationSeconds: number): DraftLevel {
  return {
    levelType,
    gameType: "",
    smallBlind: 0,
    bigBlind: 0,
    ante: 0,
    bbAnte: 0,
    limits: null,
    stud: null,
    durationSeconds,
    chipUpDenominationValue: null,
    notes: "",
  };
}

export function hasField(level: DraftLevel, field: Field): boolean {
  return level.levelType === "round" || !(isStake(field) || field === "game");
}

export function stakeOf(level: DraftLevel, field: Stake): number {
  if (field === "smallBet" || field === "bigBet") return level.limits?.[field] ?? 0;
  if (field === "bringIn" || field === "completion") return level.stud?.[field] ?? 0;
  return field === "studAnte" ? (level.stud?.ante ?? 0) : level[field];
}

export function withStake(level: DraftLevel, field: Stake, amount: number): DraftLevel {
  if (field === "smallBet" || field === "bigBet") {
    const limits = { smallBet: 0, bigBet: 0, ...level.limits, [field]: amount };
    return { ...level, limits: Object.values(limits).some(Boolean) ? limits : null };
  }
  if (field === "studAnte" || field === "bringIn" || field === "completion") {
    const key = field === "studAnte" ? "ante" : field;
    const stud = { ante: 0, bringIn: 0, completion: 0, ...level.stud, [key]: amount };
    return { ...level, stud: Object.values(stud).some(Boolean) ? stud : null };
  }
  return { ...level, [field]: amount };
}

/** A cell as text that `withCell` reads back; empty for none. */
function levelText(level: DraftLevel, field: Field, write: (chips: number) => string = String): string {
  if (!hasField(level, field)) return "";
  if (field === "length") return writeLength(level.durationSeconds);
  if (field === "game") return level.gameType;
  if (field === "notes") return level.notes;
  const amount = field === "colorUp" ? level.chipUpDenominationValue : stakeOf(level, field);
  return amount ? write(amount) : "";
}

export function cellText(row: SheetRow, field: Field, write?: (chips: number) => string): string {
  return row.unread[field]?.text ?? levelText(row.level, field, write);
}

const LONGEST = { game: 40, notes: 200 };

function readInto(level: DraftLevel, field: Field, text: string): DraftLevel | string {
  if (field === "game" || field === "notes") {
    const words = tidy(text).normalize("NFC");
    if (words.length > LONGEST[field]) return `Must have at most ${LONGEST[field]} characters.`;
    return { ...level, [COLUMNS[field].path]: words };
  }
  const amount = field === "colorUp" ? text.replace(/(?<=[\dk])['’]?s$/i, "") : text;
  const reading = field === "length" ? readLength(text) : readChips(amount);
  if ("fault" in reading) return reading.fault;
  if (field === "length") return { ...level, durationSeconds: reading.value };
  if (field === "colorUp") return { ...level, chipUpDenominationValue: reading.value || null };
  return withStake(level, field, reading.value);
}

/** Where the amounts of "100/200/25" go, by the cell that they were typed in. */
const SPREAD: Partial<Record<Field, Field[]>> = {
  smallBlind: ["smallBlind", "bigBlind", "ante"],
  smallBet: ["smallBet", "bigBet"],
};

export function withCell<Row extends SheetRow>(row: Row, field: Field, text: string): Row {
  if (!hasField(row.level, field)) return row;
  const spread = SPREAD[field];
  const parts = spread && splitStakes(text);
  if (parts && parts.length <= spread.length)
    return parts.reduce((each, part, index) => withCell(each, spread[index] ?? field, part), row);
  const { [field]: _, ...unread } = row.unread;
  const level = readInto(row.level, field, text);
  if (typeof level === "string") return { ...row, unread: { ...unread, [field]: { text, fault: level } } };
  return { ...row, level, unread };
}
