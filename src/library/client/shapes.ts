// Types taken from the contract. The build writes them out in full, each before those that hold it.
import type { RequestOf } from "#client/http.ts";
import type { ProblemBody } from "#contract/common.ts";
import type { ParamsOf } from "#contract/declare.ts";
import type { ReplyOf, RouteKey, TopicKey, ViewOf } from "#contract/index.ts";
import type * as Views from "#contract/tournaments.ts";
import type { SettingsPatch as OwnPatch } from "#domain/tournament/settings.ts";

/** A refusal, as RFC 9457 has it. */
export type Problem = ProblemBody;

/** A row of a blind structure: a level of play, or a break. */
export type Level = Views.LevelView;

export type Settings = Views.SettingsView;
export type SettingsPatch = OwnPatch;

/** What anyone may know of a tournament. */
export type PublicTournament = Views.PublicTournament;

export type Tournament = Views.TournamentView;

export type Routes = { [Key in RouteKey]: { request: Omit<RequestOf<Key>, "isSlow">; reply: ReplyOf<Key> } };

export type Topics = { [Key in TopicKey]: { params: ParamsOf<Key>; view: ViewOf<Key> } };

export type FileRoute = { [Key in RouteKey]: ReplyOf<Key> extends string ? Key : never }[RouteKey];

export type ListRoute = {
  [Key in RouteKey]: ReplyOf<Key> extends { items: unknown[]; nextCursor: string | null } ? Key : never;
}[RouteKey];
