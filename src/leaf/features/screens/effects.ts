import type { Effect } from "#contract/screens.ts";
import type { Target } from "#domain/automation/actions.ts";
import { fold } from "#domain/words.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Heard } from "./presence.ts";
import type { ScreenRow } from "./tables.ts";

/** Of each kind, so that a run of messages never ends a change of theme. */
const MAX_STANDING = 20;

export interface Aim {
  target: Target;
  /** Null in a trial with sample data, which any screen may show. */
  tournamentId: string | null;
}

/** A screen as Felt knows it. One that is not paired has no row. */
export interface Seen {
  row: ScreenRow | undefined;
  heard: Heard | undefined;
}

export function isAimedAt({ target, tournamentId }: Aim, { row, heard }: Seen): boolean {
  if (target.kind === "all") return true;
  if (target.kind === "screens") return !!row && target.screenIds.includes(row.id);
  if (target.kind === "groups") return !!row && target.groups.some((name) => fold(name) === fold(row.group));
  const keepsToSignage =
    row?.settings.lock === "signage" ||
    (row?.settings.takeover.isOn === false && heard?.health.view === "signage");
  return !keepsToSignage && (tournamentId === null || heard?.health.tournamentId === tournamentId);
}

/** Sound comes from one screen in a group. A view yields to a lock, and to one that a person put up. */
export function canPlay(kind: Effect["kind"], { row }: Seen, isOverridden: boolean): boolean {
  if (kind === "sound" || kind === "speech") return row?.settings.playsSound ?? false;
  return kind !== "view" || (!row?.settings.lock && !isOverridden);
}

/** What rules have asked of the screens. It is in memory alone, so a restart replays nothing. */
export interface Effects {
  add: (effect: Effect, aim: Aim) => void;
  aimedAt: (screen: Seen) => Effect[];
  find: (id: string) => Effect | undefined;
  /** Takes down the messages and announcements with such words. */
  withdraw: (isNamedIn: (text: string) => boolean) => void;
  sweep: () => void;
}

export function createEffects({ time, topics }: Platform): Effects {
  let standing: { effect: Effect; aim: Aim }[] = [];

  function keep(kept: typeof standing): void {
    standing = kept;
    topics.changed("screens/*");
  }

  return {
    add(effect, aim) {
      const oldest = standing.filter((each) => each.effect.kind === effect.kind).at(-MAX_STANDING);
      keep([...standing.filter((each) => each !== oldest), { effect, aim }]);
    },
    aimedAt: (screen) => standing.filter(({ aim }) => isAimedAt(aim, screen)).map(({ effect }) => effect),
    find: (id) => standing.find(({ effect }) => effect.id === id)?.effect,
    withdraw: (isNamedIn) =>
      keep(standing.filter(({ effect }) => !("text" in effect && isNamedIn(effect.text)))),
    sweep() {
      const kept = standing.filter(({ effect }) => effect.endsAtMs > time.nowMs());
      if (kept.length < standing.length) keep(kept);
    },
  };
}
