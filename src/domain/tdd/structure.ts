import { sumOf } from "../lists.ts";
import { standardSettings } from "../structures/builtin.ts";
import { MAX_DENOMINATIONS } from "../structures/chip-set.ts";
import { MAX_LEVEL_SECONDS, MAX_LEVELS } from "../structures/levels.ts";
import type { SettingsInput } from "../tournament/settings.ts";
import { oneLine, type Context } from "./context.ts";
import type { Save, SavedLevel } from "./save.ts";

type Level = SettingsInput["levels"][number];

const BETTING = ["Limit", "Pot-Limit", "No-Limit"];

// prettier-ignore
const COLORS = new Map(Object.entries({
  white: "#ffffff", black: "#000000", red: "#ff0000", green: "#008000", blue: "#0000ff", yellow: "#ffff00",
  orange: "#ffa500", purple: "#800080", pink: "#ffc0cb", brown: "#a52a2a", gray: "#808080", grey: "#808080",
  silver: "#c0c0c0", gold: "#ffd700", maroon: "#800000", navy: "#000080", teal: "#008080", olive: "#808000",
  lime: "#00ff00", aqua: "#00ffff", cyan: "#00ffff", fuchsia: "#ff00ff", magenta: "#ff00ff",
}));

const isBreak = ({ $ }: SavedLevel): boolean => $.endsWith("Break");

function gameOf({ GameType, GameName }: SavedLevel): string {
  const name = GameName || "Hold'em";
  return oneLine(/limit/i.test(name) ? name : `${BETTING[GameType] ?? ""} ${name}`, 40);
}

function levelOf(saved: SavedLevel, usualGame: string, { chips, warn }: Context): Level {
  const { Minutes, SmallBlind, BigBlind, Ante, GameType, Limits, Limit1, Limit2 } = saved;
  if (Minutes === 0) warn("A level has no time limit, and came in as 24 hours long.");
  const shared = {
    durationSeconds: Math.min(MAX_LEVEL_SECONDS, Math.ceil(Minutes * 60) || Infinity),
    notes: oneLine(saved.Notes || (saved.ChipUp ? "Colour up" : ""), 200),
  };
  if (isBreak(saved)) return { levelType: "break", ...shared };

  const ordered = (pair: number[]): number[] => pair.map(chips).sort((a, b) => a - b);
  const [smallBlind = 0, bigBlind = 0] = ordered([SmallBlind, BigBlind]);
  const [smallBet = 0, bigBet = 0] = ordered([Limits[0] ?? Limit1, Limits[1] ?? Limit2]);
  const isStud = bigBlind === 0 && bigBet > 0;
  if (SmallBlind > BigBlind) warn("A small blind is above its big blind, and the two came in swapped.");
  if (bigBlind === 0 && !isStud) warn("A level has no blinds, and came in with a big blind of 1.");
  return {
    ...{ levelType: "round", ...shared, smallBlind },
    gameType: gameOf(saved) === usualGame ? "" : gameOf(saved),
    bigBlind: isStud ? 0 : bigBlind || 1,
    ante: isStud ? 0 : chips(Ante),
    limits: (GameType === 0 || isStud) && bigBet > 0 ? { smallBet, bigBet } : null,
    stud: isStud ? { ante: chips(Ante), bringIn: 0, completion: smallBet || bigBet } : null,
  };
}

export function scheduleOf(
  { Levels: { Levels } }: Save,
  context: Context,
): Pick<SettingsInput, "gameType" | "levels"> {
  const kept = Levels.slice(0, MAX_LEVELS);
  const first = kept.find((level) => !isBreak(level));
  if (Levels.length > MAX_LEVELS) context.warn(`Only its first ${MAX_LEVELS} levels came in.`);
  if (first)
    return { gameType: gameOf(first), levels: kept.map((level) => levelOf(level, gameOf(first), context)) };
  context.warn("It has no levels, so Felt's Standard ones stand in.");
  return { levels: standardSettings.levels };
}

function colorOf(...hints: string[]): string {
  for (const hint of hints.map((each) => each.trim().toLowerCase())) {
    const hex = COLORS.get(hint) ?? hint.replace(/^#(.)(.)(.)$/, "#$1$1$2$2$3$3");
    if (/^#[0-9a-f]{6}$/.test(hex)) return hex;
  }
  return "#808080";
}

export function denominationsOf(
  { Chips: { Chips, ChipSets } }: Save,
  context: Context,
): SettingsInput["denominations"] {
  const byValue = new Map(
    Chips.filter(({ Use, Value }) => Use && context.chips(Value) > 0).map((chip) => [
      context.chips(chip.Value),
      chip,
    ]),
  );
  if (byValue.size === 0) return standardSettings.denominations;
  return [...byValue]
    .sort(([a], [b]) => a - b)
    .slice(0, MAX_DENOMINATIONS)
    .map(([value, { ChipID, Label, Color, PerPlayer }]) => {
      const owned = Math.round(
        sumOf(ChipSets, ({ ChipCounts }) => ChipCounts.find(([id]) => id === ChipID)?.[1] ?? 0),
      );
      // Some keep one player's stack as their set, which is no inventory.
      const quantity = owned > 2 * PerPlayer && owned <= 10_000_000 ? owned : null;
      return { value, colorHex: colorOf(Color, Label), label: oneLine(Label, 20), quantity };
    });
}
