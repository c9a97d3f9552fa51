import type { DealView } from "#contract/deals.ts";

export const methodNames: Record<DealView["method"], string> = {
  icm: "ICM",
  chipChop: "Chip chop",
  even: "Even",
  custom: "Custom",
};
