import { formatNumber } from "#web/platform/index.ts";

export const signed = (chips: number): string => formatNumber(chips, { signDisplay: "exceptZero" });

/** As the floor says it: "the 25s". */
export const theChips = (value: number): string => `the ${formatNumber(value)}s`;
