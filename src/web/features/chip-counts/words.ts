import type { OpenTournament } from "#web/features/tournament/index.ts";
import { formatNumber } from "#web/platform/index.ts";

/** "43,900 (27 BB)", by the blinds now, or after the break. */
export function stackText({ settings, clock }: OpenTournament, stack: number): string {
  const bigBlind = settings.levels.find(
    (level, at) => at >= clock.position && level.levelType === "round",
  )?.bigBlind;
  return `${formatNumber(stack)}${bigBlind ? ` (${formatNumber(Math.floor(stack / bigBlind))} BB)` : ""}`;
}
