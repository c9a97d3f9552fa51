import type { HandView } from "#contract/bounties.ts";
import { listed, ordinal } from "#domain/words.ts";
import { removalLabels } from "#web/features/busts/index.ts";

type Bust = HandView["busts"][number];

export const namesOf = (people: readonly { name: string }[]): string =>
  listed(people.map(({ name }) => name));

export const outcomeOf = ({ place, didRebuy }: Bust): string =>
  place !== null ? ordinal(place) : didRebuy ? "Rebuy" : "Back in";

export function byWhom({ by, removal }: Bust): string {
  if (removal) return removalLabels[removal].toLowerCase();
  return by.length > 0 ? `by ${namesOf(by)}` : "eliminator unknown";
}

export const handSummary = ({ busts }: HandView): string =>
  busts.map((bust) => `${bust.name} out, ${byWhom(bust)}`).join("; ");
