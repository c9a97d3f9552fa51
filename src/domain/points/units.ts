import { toMultiple } from "../formula/values.ts";

/** Points are stored as whole ten-thousandths, so that a season's sum is exact. */
export const POINT = 10_000;
/** The most that one formula may give. */
export const MAX_POINTS = 100_000_000;

export const unitsOf = (points: number): number => toMultiple(points * POINT, 1) + 0;
