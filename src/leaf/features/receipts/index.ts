import { and, desc, eq, inArray, lt, max, sql } from "drizzle-orm";
import type { Checked } from "#contract/index.ts";
import type { ReceiptView, SlipView } from "#contract/receipts.ts";
import { refuseMissing } from "#domain/refusal.ts";
import { mayActAs } from "#domain/roles.ts";
import { cursorOf, pageOfRows, type Page } from "#leaf/platform/http/paging.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import { instant, type Platform } from "#leaf/platform/index.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { insertInto, prepared } from "#leaf/platform/storage/prepared.ts";
import type { Operators } from "../operators/index.ts";
import type { Players } from "../players/index.ts";
import type { VenueProfile } from "../venue/index.ts";
import { createPrinters } from "./printers.ts";
import { encodeLater } from "./printing/later.ts";
import { receiptSlip } from "./printing/slip.ts";
import { receipts, type Printer, type ReceiptContent } from "./tables.ts";

type Row = typeof receipts.$inferSelect;

export type NewReceipt = ReceiptContent & { tournamentId: string; playerId: string; subjectId: string };

/** The players' side of a receipt. */
export interface Recipients {
  /** The PIN that claims their profile. Null once they have. */
  unusedPinOf: (playerId: string) => string | null;
  nudge: (playerId: string) => void;
}

export interface Receipts {
  page: (query: Checked<"GET /receipts", "query">) => Page<ReceiptView>;
  /** Returns the receipt's number. */
  issue: (change: Change, receipt: NewReceipt) => string;
  addRoutes: (router: Router) => void;
}

/** A restore starts a new epoch, so a number handed out before it is never handed out again. */
export const seriesOf = (epoch: string): string => epoch.slice(0, 6).toUpperCase();

const insertReceipt = insertInto(receipts);
const lastSerial = prepared((db) =>
  db
    .select({ last: max(receipts.serial) })
    .from(receipts)
    .prepare(),
);
const aboutSubject = prepared((db) =>
  db
    .select()
    .from(receipts)
    .where(eq(receipts.subjectId, sql.placeholder("subjectId")))
    .orderBy(desc(receipts.serial))
    .prepare(),
);

export function createReceipts(
  platform: Platform,
  players: Players,
  operators: Operators,
  venue: VenueProfile,
  recipients: Recipients,
): Receipts {
  const { db, changes } = platform;

  const printers = createPrinters(platform, operators, venue);

  const find = (number: string): Row =>
    db.select().from(receipts).where(eq(receipts.number, number)).get() ?? refuseMissing("receipt");

  function view(row: Row): ReceiptView {
    const { number, actionId, tournamentId, playerId, operatorId, corrects, wasPrinted } = row;
    const names = { playerName: players.nameOf(playerId), operatorName: operators.nameOf(operatorId) };
    return {
      number,
      at: instant(row.atMs),
      actionId,
      tournamentId,
      playerId: players.keptIdOf(playerId),
      corrects,
      wasPrinted,
      ...names,
      ...row.content,
    };
  }

  function slipView(row: Row): SlipView {
    const isEntry = row.content.kind === "buyIn" || row.content.kind === "reentry";
    return { ...view(row), pin: isEntry ? recipients.unusedPinOf(row.playerId) : null };
  }

  const page: Receipts["page"] = (query) => {
    const { tournamentId, playerId, limit } = query;
    const filter = and(
      lt(receipts.serial, cursorOf(query) ?? Number.MAX_SAFE_INTEGER),
      tournamentId ? eq(receipts.tournamentId, tournamentId) : undefined,
      playerId ? inArray(receipts.playerId, players.idsOf(playerId)) : undefined,
    );
    const rows = db
      .select()
      .from(receipts)
      .where(filter)
      .orderBy(desc(receipts.serial))
      .limit(limit + 1)
      .all();
    return pageOfRows(rows, limit, (last) => last.serial, view);
  };

  /** The receipt that stands for a sale or payment now: the next one about it corrects this. */
  function standingFor(subjectId: string): string | null {
    const earlier = aboutSubject(db).all({ subjectId });
    return earlier.find(({ content }) => content.kind !== "reversal")?.number ?? null;
  }

  function print(change: Change, row: Row, printer: Printer, isCopy: boolean, hasSecond = false): void {
    // Read when it is printed, so that a slip which waits holds no name that has since been erased.
    const slips = [encodeLater(() => receiptSlip(slipView(row), venue.get(), isCopy))];
    // The second leaves the player's hands, so it has no PIN. As one job, the two fail and are retried together.
    if (hasSecond) slips.push(encodeLater(() => receiptSlip({ ...view(row), pin: null }, venue.get(), true)));
    printers.print(change, printer, {
      receiptNumber: row.number,
      encode: async (target) => Buffer.concat(await Promise.all(slips.map((encode) => encode(target)))),
    });
  }

  return {
    page,
    issue(change, { tournamentId, playerId, subjectId, ...content }) {
      const serial = (lastSerial(db).get()?.last ?? 0) + 1;
      const operatorId = change.author?.operatorId ?? null;
      const automatic = printers.automaticFor(operatorId);
      const row = {
        serial,
        number: `${seriesOf(changes.epoch)}-${String(serial).padStart(5, "0")}`,
        actionId: change.actionId,
        tournamentId,
        playerId,
        operatorId,
        atMs: change.atMs,
        content,
        subjectId,
        corrects: standingFor(subjectId),
        wasPrinted: automatic.length > 0,
      };
      insertReceipt(db, row);
      for (const [index, printer] of automatic.entries())
        print(change, row, printer, index > 0, printer.printsCopy);
      change.afterCommit(() => {
        recipients.nudge(playerId);
      });
      return row.number;
    },
    addRoutes(router) {
      router.answer("GET /receipts", ({ query }) => page(query));
      router.answer("GET /receipts/{number}", ({ params, actor }) => {
        const row = find(params.number);
        return actor && mayActAs(actor.role, "cashier") ? slipView(row) : { ...view(row), pin: null };
      });
      router.command(
        "POST /receipts/{number}/print",
        ({ params: { number }, body: { printerId } }, change) => {
          const row = find(number);
          const isCopy = row.wasPrinted;
          if (printerId !== undefined) print(change, row, printers.find(printerId), isCopy);
          db.update(receipts).set({ wasPrinted: true }).where(eq(receipts.serial, row.serial)).run();
          change.append({
            stream: `receipt:${number}`,
            type: "printed",
            payload: { name: number, isCopy, printerId: printerId ?? null },
          });
          return { isCopy };
        },
      );
      printers.addRoutes(router);
    },
  };
}
