import { range } from "../lists.ts";

/** Nothing that reads like something else, and nothing that a scanner's keyboard layout moves. */
const LETTERS = "BCDFGHJKNPRSTVX";
const LENGTH = 14;
const AT_THE_END = new RegExp(`([${LETTERS}]{${LENGTH}})[^A-Z]?$`);

/** A scan opens with "http" or with a bare code's "C". Neither may be a hotkey, or a scan would press it. */
export const SCAN_STARTS = ["H", "C"];

export function newCardCode(random: (below: number) => number): string {
  return ["C", ...range(2, LENGTH).map(() => LETTERS.charAt(random(LETTERS.length)))].join("");
}

/** The code in a card's URL, or alone. Only the end is read: a wrong keyboard layout garbles the rest. */
export function cardCodeIn(text: string): string | undefined {
  return AT_THE_END.exec(text.trim().toUpperCase())?.[1];
}

/** Also true of half a scan, and of a QR code that is no card: none of these is a name. */
export function looksScanned(text: string): boolean {
  return /http/i.test(text) || cardCodeIn(text) !== undefined;
}
