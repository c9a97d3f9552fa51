import { formatsOf } from "#web/features/play/index.ts";

/** To two decimals, as on the TVs. */
export const pointsOf = (points: number): string => formatsOf().number(Math.round(points * 100) / 100);
