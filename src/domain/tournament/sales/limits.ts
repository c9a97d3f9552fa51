import type { Sale, Tournament } from "../state.ts";

export function countSales({ sales }: Tournament, entryId: string, kind: Sale["kind"]): number {
  return sales.filter((sale) => sale.entryId === entryId && sale.kind === kind).length;
}

export function hasLeft(tournament: Tournament, entryId: string, kind: "rebuy" | "addOn"): boolean {
  return countSales(tournament, entryId, kind) < (tournament.settings[kind].max ?? Infinity);
}
