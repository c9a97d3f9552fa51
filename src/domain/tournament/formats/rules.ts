import type { Tournament } from "../state.ts";
import { multiFlight } from "./flights/rules.ts";
import { regular, type Rules } from "./regular.ts";
import { roundRules } from "./rounds/rules.ts";
import { satellite } from "./satellite/rules.ts";
import type { FormatKind } from "./settings.ts";

const rules: Record<FormatKind, Rules> = {
  regular,
  sitAndGo: regular,
  headsUp: roundRules,
  shootout: roundRules,
  satellite,
  multiFlight,
};

export function rulesOf({ settings }: Pick<Tournament, "settings">): Rules {
  return rules[settings.format.kind];
}
