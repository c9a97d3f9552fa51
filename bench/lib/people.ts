import { seededRandom } from "../../src/domain/random.ts";

const FIRST = (
  "John Maria Michael Mohammed Anna David Søren James José Mike Sarah Jürgen Peter Chloé Martin Li Mark Ana Jon " +
  "Thomas Priya Łukasz Bo Daniel Fatima Marco Ingrid Kwame João Elif Noor Callum Yusuf Zsófia Rafael Tariq Luca"
).split(" ");
const SYLLABLES = "ma son an ber ko lin ri sen ta ver gaard ov mül ler ski do ne wa ch ez ham pe us ñe".split(
  " ",
);
export const HAN = [..."王李张刘陈杨黄赵吴周伟芳娜敏静丽强磊军洋"];

export interface Person {
  name: string;
  email: string;
  phone: string;
}

/** Leans to the first items, as names do: some are far commoner than others. */
export function several(parts: string[], count: number, random): string {
  return Array.from({ length: count }, () => parts[random(random(parts.length) + 1)]).join("");
}

/** Every twentieth has a Chinese name. */
export function peopleOf(count: number, random = seededRandom(1)): Person[] {
  return Array.from({ length: count }, (_, index) => ({
    name:
      index % 20 === 0
        ? several(HAN, 3, random)
        : `${several(FIRST, 1, random)} ${several(SYLLABLES, 2 + random(3), random)}`,
    email: `${several(SYLLABLES, 3, random)}${index}@example.com`,
    phone: `+45 ${20_000_000 + random(79_999_999)}`,
  }));
}
