export function ordinal(place: number): string {
  const isTeen = place % 100 >= 11 && place % 100 <= 13;
  return `${place}${isTeen ? "th" : (["th", "st", "nd", "rd"][place % 10] ?? "th")}`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function ago(ms: number): string {
  const [minutes, hours] = [Math.floor(ms / 60_000), Math.floor(ms / 3_600_000)];
  if (minutes < 1) return "just now";
  if (hours < 1) return `${counted(minutes, "minute")} ago`;
  return `${hours < 48 ? counted(hours, "hour") : counted(Math.floor(hours / 24), "day")} ago`;
}

export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1) ?? ""}`;
}

// Unicode decomposition leaves these letters whole.
const plainLetters: Record<string, string> = {
  ø: "o",
  æ: "ae",
  œ: "oe",
  ß: "ss",
  ł: "l",
  đ: "d",
  ð: "d",
  þ: "th",
  ı: "i",
  ħ: "h",
  ς: "σ",
  ة: "ه",
  ى: "ي",
  ی: "ي",
  ک: "ك",
};
const WHOLE_LETTERS = new RegExp(`[${Object.keys(plainLetters).join("")}]`, "g");

/** Accents, Hebrew and Arabic vowel points, the Arabic stretching stroke, and what is invisible. */
const UNSPOKEN = /[\u0300-\u036f]|[\u0591-\u05bd]|[\u05c1\u05c2]|[\u064b-\u065f]|\u0670|\u0640|\p{DI}/gu;

/** A name as it is searched for: no case, no accents, single spaces. */
export function fold(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(UNSPOKEN, "")
    .replace(WHOLE_LETTERS, (letter) => plainLetters[letter] ?? letter)
    .replace(/[ァ-ヶ]/g, (katakana) => String.fromCharCode(katakana.charCodeAt(0) - 0x60))
    .replace(/\s+/g, " ")
    .trim();
}

/** `season_reserve` as "Season reserve". */
export function rakeLabel(category: string): string {
  return category.charAt(0).toUpperCase() + category.slice(1).replaceAll("_", " ");
}

/** `lateRegistration` and `chip-set` as plain words. */
export function inWords(name: string): string {
  return name
    .replace(/([A-Z])|-/g, (_, capital: string | undefined) => ` ${capital?.toLowerCase() ?? ""}`)
    .replace(/\b(pin|api)\b/, (initials) => initials.toUpperCase())
    .replace("felt profile", "Felt profile");
}

/** "Turbo copy", then "Turbo copy 2". */
export function nameForCopy(name: string, others: { name: string }[]): string {
  // 70 leaves room for the ending within a name's 80; the cut must not split a character.
  const stem = name
    .replace(/ copy( \d+)?$/, "")
    .slice(0, 70)
    .replace(/\p{Cs}$/u, "")
    .trim();
  const taken = new Set(others.map((other) => other.name));
  let copy = `${stem} copy`;
  for (let number = 2; taken.has(copy); number++) copy = `${stem} copy ${number}`;
  return copy;
}
