// `felt/engine`. Every name here is a promise: it keeps working in every later release.
export { builtins } from "./builtins.ts";
export { calculateIcm, designStructure, generatePayouts } from "./calculators.ts";
export { Refusal } from "./refusal.ts";
export { createTournament, restoreTournament } from "./tournament.ts";
export type { Command, Level, Payout, Settings, SettingsPatch } from "./shapes.ts";
export type { Player, Table, Tournament, TournamentOptions, TournamentState } from "./types.ts";
