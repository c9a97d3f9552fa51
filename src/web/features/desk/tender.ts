import type { SaleView } from "#contract/sales.ts";

export type Tender = SaleView["tender"];

export const tenderLabels: Record<Tender, string> = { cash: "Cash", card: "Card", owes: "Owes" };
export const TENDERS = Object.keys(tenderLabels) as Tender[];
