import ReceiptPrinterEncoder from "@point-of-sale/receipt-printer-encoder";
import { PIN_HINT } from "#contract/receipts.ts";
import type { Printer } from "../tables.ts";
import type { Row, Slip } from "./slip.ts";
import { CODE_PAGES, printable } from "./text.ts";

/** 42 of an 80 mm roll's 48, since many printers of that width have no more. */
const COLUMNS = { 58: 32, 80: 42 };

export function encodeSlip(slip: Slip, { paperWidthMm }: Pick<Printer, "paperWidthMm">): Uint8Array {
  const columns = COLUMNS[paperWidthMm];
  const paper = new ReceiptPrinterEncoder({
    language: "esc-pos",
    columns,
    feedBeforeCut: 4,
    codepageCandidates: CODE_PAGES,
  });
  const write = (lines: string[]): void => {
    for (const line of lines) paper.line(printable(line));
  };
  const tabulate = (rows: Row[]): void => {
    for (const [label, value] of rows.map((row) => row.map(printable) as Row)) {
      const width = Math.min(Math.max(value.length, 1), columns - 9);
      paper.table(
        [
          { width: columns - width - 1, marginRight: 1 },
          { width, align: "right" },
        ],
        [[label, value]],
      );
    }
  };

  paper.initialize().codepage("auto").align("center");
  write(slip.heading);
  paper.newline().bold(true).height(2);
  write(slip.headline);
  paper.height(1).bold(false).align("left").rule();
  tabulate(slip.lines);
  paper.bold(true);
  tabulate([slip.total]);
  paper.bold(false).rule();
  tabulate(slip.facts);
  paper.newline().align("center");
  if (slip.pin) paper.bold(true).line(`PIN ${slip.pin}`).bold(false).line(PIN_HINT).newline();
  write(slip.foot);
  return paper.cut().encode();
}
