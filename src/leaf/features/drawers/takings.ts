import { sql, type SQL } from "drizzle-orm";
import type { Takings } from "#contract/drawers.ts";
import { tillAccount } from "#domain/tournament/cash/till.ts";
import type { Database } from "#leaf/platform/storage/database.ts";

/** The ledger's transfers between players and one till account, summed for one type of event. */
export interface Crossing {
  currency: string;
  account: string;
  type: string;
  isInward: number;
  amount: number;
}

function crossings(db: Database, where: (account: SQL) => SQL): Crossing[] {
  const side = (account: SQL, isInward: number): Crossing[] =>
    db.all(sql`
      SELECT currency, ${account} AS account, type, ${isInward} AS isInward, sum(amount) AS amount
      FROM ledger JOIN journal USING (position)
      WHERE ${where(account)}
      GROUP BY currency, account, type`);
  return [...side(sql`from_account`, 1), ...side(sql`to_account`, 0)];
}

export function crossingsOfDrawer(db: Database, id: string): Crossing[] {
  return crossings(
    db,
    (account) => sql`${account} IN (${tillAccount("cash", id)}, ${tillAccount("card", id)})`,
  );
}

export function crossingsBetween(db: Database, fromMs: number, toMs: number): Crossing[] {
  return crossings(
    db,
    (account) => sql`at_ms >= ${fromMs} AND at_ms < ${toMs} AND substr(${account}, 1, 4) IN ('cash', 'card')`,
  );
}

/** An undo shrinks the figure that it corrects: a sale rung up by mistake was neither taken nor paid out. */
function headingOf({ type, isInward }: Crossing): keyof Takings["cash"] {
  if (type === "refunded" || type === "cancelled") return "refunded";
  return type === (isInward ? "paymentUndone" : "paid") ? "paidOut" : "taken";
}

export function takingsOf(all: readonly Crossing[]): Takings {
  const nothing = { taken: 0, refunded: 0, paidOut: 0 };
  const takings = { cash: { ...nothing }, card: { ...nothing } };
  for (const crossing of all) {
    const heading = headingOf(crossing);
    const isWithItsHeading = (heading === "taken") === Boolean(crossing.isInward);
    const flow = takings[crossing.account.startsWith("cash") ? "cash" : "card"];
    flow[heading] += isWithItsHeading ? crossing.amount : -crossing.amount;
  }
  return takings;
}
