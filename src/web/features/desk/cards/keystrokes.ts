import { cardCodeIn, SCAN_STARTS } from "#domain/players/cards.ts";

/** Slow enough for a Bluetooth scanner. */
const MOST_GAP_MS = 250;
const MOST_KEPT = 32;

export type Keystroke = Pick<KeyboardEvent, "key" | "code" | "timeStamp">;

/** `part` of a scan, its `end` with the card's code, or the `echo` of a scanner that presses Enter twice. */
export type Heard = { is: "typing" | "part" | "echo" } | { is: "end"; code: string };

/** Under a layout with no Latin letters, the key's place says which letter the scanner meant. */
function letterOf({ key, code }: Keystroke): string {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  return /^Key([A-Z])$/.exec(code)?.[1] ?? (key.length === 1 ? "/" : "");
}

/** A desk scanner is a very fast keyboard. This tells its keys from a person's. */
export function listenForScans(): (stroke: Keystroke) => Heard {
  let [heard, lastAtMs, hasEnded] = ["", -Infinity, false];
  return (stroke) => {
    if (stroke.timeStamp - lastAtMs > MOST_GAP_MS) [heard, hasEnded] = ["", false];
    lastAtMs = stroke.timeStamp;
    if (stroke.key === "Enter" || stroke.key === "Tab") {
      const code = cardCodeIn(heard);
      heard = "";
      if (code === undefined) return { is: hasEnded ? "echo" : "typing" };
      hasEnded = true;
      return { is: "end", code };
    }
    const letter = letterOf(stroke);
    hasEnded = false;
    if (heard === "" && !SCAN_STARTS.includes(letter)) return { is: "typing" };
    heard = (heard + letter).slice(-MOST_KEPT);
    return { is: "part" };
  };
}
