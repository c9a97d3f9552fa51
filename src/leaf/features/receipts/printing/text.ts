import type { ReceiptPrinterEncoderOptions } from "@point-of-sale/receipt-printer-encoder";
import { fold } from "#domain/words.ts";

/** The code pages that printers of most makes have, under Epson's numbers. */
export const CODE_PAGES: ReceiptPrinterEncoderOptions["codepageCandidates"] = [
  "cp437",
  "cp858",
  "cp852",
  "cp866",
  "windows1252",
  "cp857",
  "cp737",
];

const PRINTABLE = /^[ -~¡-£¥©®°À-ÿĂ-ćČ-đĘ-ěĞğİıĹĺĽľŁ-ńŇňŐ-ŕŘ-śŞ-ťŮ-űŹ-žΆΈ-ΊΌΎΏΑ-ΡΣ-ία-ώА-яЁёЄєЇїЎў€]$/u;

function nearest(character: string): string {
  if (PRINTABLE.test(character)) return character;
  const plain = fold(character).replace(/[^ -~]/gu, "?");
  return character === character.toLowerCase() ? plain : plain.toUpperCase();
}

/**
 * Text that a printer can only read as text. The encoder passes control codes through, and one of them cuts the
 * paper or opens the cash drawer, so only known letters and signs are let by.
 */
export function printable(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/[\p{Cc}\p{Z}]/gu, " ")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/[‘’]/gu, "'")
    .replace(/[“”„]/gu, '"')
    .replace(/./gu, nearest);
}
