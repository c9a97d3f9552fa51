// Types taken from the rules. The build writes them out in full, each before those that hold it.
import type { Wire } from "#contract/declare.ts";
import type { Sent } from "#contract/index.ts";
import type * as Views from "#contract/tournaments.ts";
import type { Design as OwnDesign } from "#domain/structures/wizard/wizard.ts";
import type { Wish } from "#domain/structures/wizard/request.ts";
import type { Command as OwnCommand } from "#domain/tournament/decide.ts";
import type { SettingsPatch as OwnPatch } from "#domain/tournament/settings.ts";
import type { Entry, Sale } from "#domain/tournament/state.ts";
import type { z } from "zod";

type Plain<Value> = Wire<z.ZodType<Value>>;
type Without<Union, Key extends string> = Union extends unknown ? Omit<Union, Key> : never;

/** A row of a blind structure: a level of play, or a break. */
export type Level = Views.LevelView;

/** All that a tournament is played by. */
export type Settings = Views.SettingsView;

/** Merged over settings: objects field by field, while a list replaces a list. */
export type SettingsPatch = OwnPatch;

export type Phase = Views.PublicTournament["phase"];

/** How far the format has come. */
export type Format = Views.PublicTournament["format"];

export type EntryStatus = Exclude<Entry["status"], "withdrawn">;
export type SaleKind = Sale["kind"];

export interface Payout {
  place: number;
  amount: number;
}

/** Anything that can be done to a tournament. */
export type Command = Plain<
  Without<Exclude<OwnCommand, { type: "settle" | "interruptClock" }>, "basis" | "roomTableId">
>;

export type IcmRequest = Sent<"POST /tools/icm", "body">;
export type PayoutsRequest = Sent<"POST /tools/payouts", "body">;

export type StructureRequest = Partial<Wish> &
  Pick<Wish, "playerCount" | "startingChips" | "targetDurationMinutes"> & {
    /** A built-in chip set's name, or the values of your chips. "Standard" unless given. */
    chips?: string | number[];
  };

export type Design = Plain<OwnDesign>;
