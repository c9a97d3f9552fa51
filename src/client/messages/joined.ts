/** Sets phrases side by side, leaving out the empty ones. */
export function joined(...phrases: (string | false | null | undefined)[]): string {
  return phrases.filter(Boolean).join("\u2002·\u2002");
}
