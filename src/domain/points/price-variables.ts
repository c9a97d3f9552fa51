import { failAt } from "../formula/fault.ts";
import { signature, type Args } from "../formula/functions.ts";
import { variable, type ScopedFunction, type Variable } from "../formula/vocabulary.ts";
import type { NightRecord } from "../history/record.ts";
import { sumOf } from "../lists.ts";
import { rakeOf } from "../structures/price.ts";
import { SALE_KINDS, type Field, type SaleKind } from "./scope.ts";
import { POINT } from "./units.ts";

type Price = NightRecord["prices"][number];

const of = variable<Field>;

const NAMES = {
  buyIn: ["buyin", "Buyin", "buy-in"],
  rebuy: ["rebuy", "Rebuy", "rebuy"],
  addOn: ["addOn", "AddOn", "add-on"],
};

const PARTS: Record<string, (price: Price, field: Field, rake: string) => number> = {
  Fee: ({ amount, bounty }, { major }) => major(amount - bounty),
  Chips: ({ chips }) => chips,
  Points: ({ points }) => points / POINT,
  Rake: (price, { major }, wanted) =>
    major(
      rakeOf({ rake: price.rake.filter(({ category }) => !wanted || category.toLowerCase() === wanted) }),
    ),
};

const nameAt = (args: Args, index: number): string =>
  index < args.count ? args.text(index).toLowerCase() : "";

function priceNamed({ night }: Field, kind: SaleKind, name: string): Price | undefined {
  return night.prices.find((price) => price.kind === kind && (!name || price.name.toLowerCase() === name));
}

function offerVariables(kind: "rebuy" | "addOn"): Variable<Field>[] {
  const [name, words] = [`${kind}s`, `${NAMES[kind][2]}s`];
  return [
    of(`${name}Allowed`, `1 if ${words} were on offer.`, ({ night }) => night.settings[kind].max !== 0),
    of(
      `${name}MaxPerPlayer`,
      `The most ${words} for one player; 0 for no limit.`,
      ({ night }) => night.settings[kind].max ?? 0,
    ),
    of(
      `${name}LastRound`,
      `The last level for ${words}, or 0.`,
      ({ night }) => night.settings[kind].untilLevel ?? 0,
    ),
    of(`${name}Over`, "1 once play is over.", ({ night }) => night.state === "finished"),
    ...["Left", "SecondsLeft"].map((part) =>
      of(name + part, "0, since points are given once play is over.", () => 0),
    ),
    ...["MaxTotal", "MinPlayers"].map((part) => of(name + part, "0, since Felt has no such limit.", () => 0)),
  ];
}

export const priceVariables = [
  ...SALE_KINDS.flatMap((kind) =>
    Object.entries(PARTS).map(([part, read]) =>
      of(
        `default${NAMES[kind][1]}${part}`,
        `The ${part.toLowerCase()} of the usual ${NAMES[kind][2]}.`,
        (field) => {
          const price = priceNamed(field, kind, "");
          return price ? read(price, field, "") : 0;
        },
      ),
    ),
  ),
  ...offerVariables("rebuy"),
  ...offerVariables("addOn"),
];

export const priceFunctions: ScopedFunction<Field>[] = [
  {
    ...signature("totalForRake", '["name"]', "The rake of one category, or of all."),
    run(args, { rake, major }) {
      const name = nameAt(args, 0);
      return major(name ? (rake.get(name) ?? 0) : sumOf(rake.values(), Number));
    },
  },
  ...SALE_KINDS.flatMap((kind) =>
    Object.entries(PARTS).map(([part, read]): ScopedFunction<Field> => {
      const [prefix, , words] = NAMES[kind];
      const takes = part === "Rake" ? '["price"], ["rake"]' : '["price"]';
      return {
        ...signature(
          `${prefix}Profile${part}`,
          takes,
          `The ${part.toLowerCase()} of a named ${words}, or of the usual one.`,
        ),
        run(args, field) {
          const name = nameAt(args, 0);
          const price = priceNamed(field, kind, name);
          if (!price && name) failAt(args.span, `This night has no ${words} named ${args.text(0)}.`);
          return price ? read(price, field, nameAt(args, 1)) : 0;
        },
      };
    }),
  ),
];
