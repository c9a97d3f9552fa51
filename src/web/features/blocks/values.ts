import type { SettingsView } from "#contract/tournaments.ts";
import type { Currency } from "#domain/money/currency.ts";
import type { salesShape } from "#domain/tournament/entries/settings.ts";
import type { optionsShape } from "#domain/tournament/settings.ts";

export type DenominationValue = SettingsView["denominations"][number];
export type SalesValue = Pick<SettingsView, keyof typeof salesShape>;
export type OptionsValue = Pick<SettingsView, keyof typeof optionsShape>;
export type FormatValue = Pick<OptionsValue, "format" | "maxPlayers" | "isCountsOnly" | "seating">;
export type PriceValue = SettingsView["buyIn"];
export type CutoffValue = SettingsView["lateRegistration"];

/** Why a part of the format can no longer change. */
export type FormatLocks = Partial<Record<"kind" | "size" | "tables" | "flights" | "bags", string>>;

export interface BlockProps {
  /** What the request puts before each field's path, such as "settings.". */
  prefix?: string;
  isReadonly?: boolean;
}

/** What each part of a buy-in config is given. */
export interface SalesProps extends BlockProps {
  value: SalesValue;
  currency: Currency;
}
