import { salesOf } from "../entries/involvement.ts";
import type { Sale, Tournament } from "../state.ts";

export function countSales(tournament: Tournament, entryId: string, kind: Sale["kind"]): number {
  return salesOf(tournament, entryId).filter((sale) => sale.kind === kind).length;
}

export function hasLeft(tournament: Tournament, entryId: string, kind: "rebuy" | "addOn"): boolean {
  return countSales(tournament, entryId, kind) < (tournament.settings[kind].max ?? Infinity);
}
