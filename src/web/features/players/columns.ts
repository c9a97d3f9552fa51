import type { OpenTournament } from "#web/features/tournament/index.ts";
import { formatNumber } from "#web/platform/index.ts";
import type { Column } from "#web/ui/index.ts";
import type { FieldRow } from "./field.ts";

/** A figure has a column only in a tournament where it applies. Without room, purchases go under the name. */
export function fieldColumns(
  tournament: OpenTournament,
  rows: FieldRow[],
  hasRoom: boolean,
): Column<FieldRow>[] {
  const { rebuys, addOns, bounty } = tournament.view;
  const money = (amount: number): string => tournament.money(amount);
  const figure = (
    label: string,
    of: (row: FieldRow) => number,
    write: (value: number) => string,
    isWideOnly = true,
  ): Column<FieldRow> => ({
    label,
    value: (row) => of(row) || null,
    text: (row) => (of(row) ? write(of(row)) : ""),
    isFigure: true,
    isWideOnly,
  });
  const stackOf = ({ entry, place }: FieldRow): number => (place === null ? (entry.count?.stack ?? 0) : 0);
  const hasPrizes = rows.some(({ prize }) => prize > 0);
  const columns: (Column<FieldRow> | false)[] = [
    { label: "Player", value: (row) => row.name },
    { label: "Seat or place", value: (row) => row.place ?? row.standing, text: (row) => row.standing },
    // A phone has room for one figure, and prizes come first.
    rows.some((row) => stackOf(row) > 0) && figure("Chips", stackOf, formatNumber, hasPrizes),
    hasRoom && rebuys.isOffered && figure("Rebuys", (row) => row.rebuys, formatNumber),
    hasRoom && addOns.isOffered && figure("Add-ons", (row) => row.addOns, formatNumber),
    figure("Knockouts", (row) => row.knockouts, formatNumber),
    hasRoom && bounty.largest > 0 && figure("Bounty", (row) => row.entry.bounty, money),
    bounty.kind !== "none" && figure("Bounties won", (row) => row.bountyWon, money),
    hasRoom && rows.some(({ tab }) => tab < 0) && figure("Owes", (row) => Math.max(0, -row.tab), money),
    hasPrizes && figure("Prize", (row) => row.prize, money, false),
  ];
  return columns.filter((column) => column !== false);
}
