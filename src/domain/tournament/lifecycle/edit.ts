import { isSameJson } from "../../same.ts";
import { keepPlace } from "../clock/keep-place.ts";
import { readClock } from "../clock/reading.ts";
import { mergeSettings, type Settings, type SettingsPatch } from "../settings.ts";
import type { Context, Tournament } from "../state.ts";
import type { LifecycleEvent } from "./events.ts";
import { requireCountable, requireSoundFormula, requireUnlocked } from "./locked.ts";
import { requireUnfinished } from "./stage.ts";

export interface Edit {
  name?: string | undefined;
  settings?: SettingsPatch | undefined;
}

export function edit(
  tournament: Tournament,
  { name, settings: patch }: Edit,
  { nowMs }: Context,
): LifecycleEvent[] {
  const events: LifecycleEvent[] = [];
  if (name !== undefined && name !== tournament.name)
    events.push({ type: "renamed", before: tournament.name, after: name });

  const old = tournament.settings;
  const settings = patch ? mergeSettings(old, patch) : old;
  const changed = (Object.keys(settings) as (keyof Settings)[]).filter(
    (key) => !isSameJson(settings[key], old[key]),
  );
  if (changed.length === 0) return events;

  requireUnfinished(tournament);
  requireUnlocked(tournament, settings, changed);
  requireCountable(settings);
  requireSoundFormula(patch?.pointsFormula);
  const only = (all: Settings): Partial<Settings> =>
    Object.fromEntries(changed.map((key) => [key, all[key]]));
  const clock = keepPlace(readClock(tournament, nowMs), old.levels, settings.levels);
  return [...events, { type: "settingsChanged", before: only(old), after: only(settings), clock }];
}
