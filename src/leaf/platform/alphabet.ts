/** Puts "Table 2" before "Table 10". */
export const alphabet = new Intl.Collator("en", { numeric: true });
