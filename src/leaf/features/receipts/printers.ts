import { eq } from "drizzle-orm";
import { MAX_PRINTERS, type PrinterView } from "#contract/receipts.ts";
import { refuse, refuseField, refuseMissing } from "#domain/refusal.ts";
import { fold } from "#domain/words.ts";
import { pageOfList } from "#leaf/platform/http/paging.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Platform } from "#leaf/platform/index.ts";
import { isLinkLocal } from "#leaf/platform/outbound/address.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { recordEdit } from "#leaf/platform/journal/edits.ts";
import { prepared } from "#leaf/platform/storage/prepared.ts";
import type { Operators } from "../operators/index.ts";
import type { VenueProfile } from "../venue/index.ts";
import { dialOnInternet, hostedFaultOf, LINK_LOCAL } from "./printing/address.ts";
import { createQueue, type Job, type Queue } from "./printing/queue.ts";
import { encodeLater } from "./printing/later.ts";
import { testSlip } from "./printing/slip.ts";
import { printers, type Printer } from "./tables.ts";

export interface Printers {
  find: (id: string) => Printer;
  /** Those that print this operator's receipts unasked: their own, or failing that, everyone's. */
  automaticFor: (operatorId: string | null) => Printer[];
  /** Queues the job once the change is on disk. */
  print: (change: Change, printer: Printer, job: Job) => void;
  addRoutes: (router: Router) => void;
}

const everyPrinter = prepared((db) => db.select().from(printers).orderBy(printers.name).prepare());

export function createPrinters(
  { db, machine, hosted, outbound }: Platform,
  operators: Operators,
  venue: VenueProfile,
): Printers {
  const dial = hosted ? dialOnInternet(outbound) : undefined;
  const queues = new Map<string, Queue>();
  const rows = (): Printer[] => everyPrinter(db).all();
  const find = (id: string): Printer => rows().find((row) => row.id === id) ?? refuseMissing("printer");

  function queueOf(printer: Printer): Queue {
    const queue = queues.get(printer.id) ?? createQueue(printer, machine.wallMs, undefined, dial);
    queues.set(printer.id, queue);
    return queue;
  }

  function view(printer: Printer): PrinterView {
    const status = queues.get(printer.id)?.status() ?? { waiting: 0, lastResult: null, unprinted: [] };
    return { ...printer, operatorName: operators.nameOf(printer.operatorId), ...status };
  }

  function check({ id, name, host, port, operatorId }: Printer): void {
    if (rows().some((other) => other.id !== id && fold(other.name) === fold(name)))
      refuseField("name", "Another printer has this name.");
    const fault = hosted && hostedFaultOf({ host, port });
    if (fault) refuseField(...fault);
    if (isLinkLocal(host)) refuseField("host", LINK_LOCAL);
    // Refuses an operator who does not exist.
    operators.nameOf(operatorId);
  }

  function withQueue(change: Change, printer: Printer, act: (queue: Queue) => void): PrinterView {
    change.afterCommit(() => {
      act(queueOf(printer));
    });
    return view(printer);
  }

  function addEditRoutes(router: Router): void {
    router.command("POST /printers", ({ body }, change) => {
      if (rows().length >= MAX_PRINTERS)
        refuse("too_many_printers", `A venue has at most ${MAX_PRINTERS} printers. Remove one first.`);
      const after = { id: machine.newId(), ...body };
      check(after);
      db.insert(printers).values(after).run();
      recordEdit(change, { kind: "printer", id: after.id, before: null, after });
      return view(after);
    });
    router.command("PUT /printers/{id}", ({ params: { id }, body }, change) => {
      const [before, after] = [find(id), { id, ...body }];
      check(after);
      db.update(printers).set(after).where(eq(printers.id, id)).run();
      recordEdit(change, { kind: "printer", id, before, after });
      return withQueue(change, after, (queue) => {
        queue.aimAt(after);
      });
    });
    router.command("DELETE /printers/{id}", ({ params: { id } }, change) => {
      const before = find(id);
      db.delete(printers).where(eq(printers.id, id)).run();
      recordEdit(change, { kind: "printer", id, before, after: null });
      return withQueue(change, before, (queue) => {
        queue.empty();
        queues.delete(id);
      });
    });
  }

  function print(change: Change, printer: Printer, job: Job): void {
    change.afterCommit(() => {
      queueOf(printer).add(job);
    });
  }

  return {
    find,
    print,
    automaticFor(operatorId) {
      const automatic = rows().filter((printer) => printer.printsEverySale);
      const own = automatic.filter((printer) => printer.operatorId === operatorId);
      return own.length > 0 ? own : automatic.filter((printer) => printer.operatorId === null);
    },
    addRoutes(router) {
      addEditRoutes(router);
      router.answer("GET /printers", ({ query }) => pageOfList(rows(), query, view));
      router.command("POST /printers/{id}/test", ({ params: { id } }, change) => {
        const printer = find(id);
        const slip = testSlip(printer, venue.get(), change.atMs);
        print(change, printer, { receiptNumber: null, encode: encodeLater(() => slip) });
        return view(printer);
      });
      router.command("POST /printers/{id}/retry", ({ params: { id } }, change) =>
        withQueue(change, find(id), (queue) => {
          queue.retry();
        }),
      );
      router.command("POST /printers/{id}/dismiss", ({ params: { id } }, change) =>
        withQueue(change, find(id), (queue) => {
          queue.forgetUnprinted();
        }),
      );
    },
  };
}
