import { fromStore } from "svelte/store";
import type { ViewOf } from "#contract/index.ts";
import type { ScreenRecord } from "#contract/screens.ts";
import { live } from "#web/platform/index.ts";

export type Waiting = ViewOf<"screens">["waiting"][number];

const view = fromStore(live.view("screens"));

/** Live for as long as any page reads it. */
export const screens = {
  get isKnown(): boolean {
    return view.current !== undefined;
  },
  /** By group, then by name. */
  get paired(): ScreenRecord[] {
    return view.current?.items ?? [];
  },
  get waiting(): Waiting[] {
    return view.current?.waiting ?? [];
  },
  get groups(): string[] {
    return this.paired.map(({ group }) => group).filter((group, at, all) => all.indexOf(group) === at);
  },
  inGroup(name: string): ScreenRecord[] {
    return this.paired.filter(({ group }) => group === name);
  },
};
