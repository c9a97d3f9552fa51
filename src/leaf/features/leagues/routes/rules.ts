import { setImmediate } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { MAX_PAGE } from "#contract/common.ts";
import type { Checked } from "#contract/index.ts";
import type { RulesPreview } from "#contract/standings.ts";
import { describeProblem } from "#domain/formula/fault.ts";
import { POINT } from "#domain/points/units.ts";
import { refuse } from "#domain/refusal.ts";
import { isSameJson } from "#domain/same.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import { requireUnshared } from "#leaf/platform/storage/shared-items.ts";
import type { ListedNight, TableRow } from "../reckoning.ts";
import type { Scope } from "../scope.ts";
import type { Night } from "../scoring.ts";
import type { NightRow } from "../tables.ts";

const MOST_PROBLEMS = 10;

interface Trial {
  preview: RulesPreview;
  rescored: { night: Night; row: NightRow }[];
  /** Of the leagues when the trial began. */
  revision: string;
}

/** Why a night is blocked, in full. */
export function failureOf({ players }: Scope, { name, formula, problem }: ListedNight): string | null {
  if (!problem) return null;
  const whose = problem.playerId === null ? "" : `, for ${players.nameOf(problem.playerId)}`;
  return `${describeProblem(formula ?? "", problem)} (${name}${whose})`;
}

export function addRulesRoutes(router: Router, scope: Scope): void {
  const { store, scoring, reckoner, nights, players } = scope;

  /** Each night is replayed, so the desk gets its turn between them. */
  async function tryRules(
    id: string,
    { rules, rescores }: Checked<"PUT /seasons/{id}/rules", "body">,
  ): Promise<Trial> {
    const [before, revision] = [reckoner.of(id), store.revision()];
    const season = { ...before.row, rules };
    const [tried, rescored]: [ListedNight[], Trial["rescored"]] = [[], []];
    for (const listed of before.nights) {
      if (!rescores || listed.status === "waiting") {
        tried.push(listed);
        continue;
      }
      const night = { id: listed.tournamentId, record: nights.recordOf(listed.tournamentId) };
      const row = scoring.rehearse(season, night, { formula: rules.formula, weight: listed.weight });
      tried.push({ ...row, name: listed.name });
      rescored.push({ night, row });
      await setImmediate();
    }

    const after = reckoner.with(season, tried);
    const old = new Map(before.rows.map((row) => [row.playerId, row]));
    const figuresOf = (row?: TableRow): RulesPreview["rows"][number]["before"] => ({
      rank: row?.rank ?? null,
      total: (row?.total ?? 0) / POINT,
    });
    const pairs = after.rows.map((row) => ({
      playerId: row.playerId,
      before: figuresOf(old.get(row.playerId)),
      after: figuresOf(row),
    }));
    const problems = rescores ? tried.flatMap((night) => failureOf(scope, night) ?? []) : [];
    if (after.problem) problems.unshift(`The formula for totals fails. ${after.problem}`);
    const preview = {
      problems: problems.slice(0, MOST_PROBLEMS),
      rescoredNights: rescored.length,
      changedPlayers: pairs.filter((pair) => !isSameJson(pair.before, pair.after)).length,
      rows: pairs.slice(0, MAX_PAGE).map((pair) => ({ ...pair, name: players.nameOf(pair.playerId) })),
    };
    return { preview, rescored, revision };
  }

  router.answer(
    "POST /seasons/{id}/rules/preview",
    async ({ params, body }) => (await tryRules(params.id, body)).preview,
  );

  router.commandAfter(
    "PUT /seasons/{id}/rules",
    ({ params, body }) => tryRules(params.id, body),
    ({ params, body }, change, { preview, rescored, revision }) => {
      const before = store.openSeason(params.id);
      // Its nights are this venue's, so it may still score them again.
      if (!isDeepStrictEqual(before.rules, body.rules)) requireUnshared(scope.db, before);
      if (revision !== store.revision())
        refuse("season_changed", "The leagues changed while this was worked out. Try again.");
      if (preview.problems[0]) refuse("formula_fails", preview.problems[0]);
      const season = store.saveSeason(change, { ...before, rules: body.rules });
      for (const { night, row } of rescored) {
        scoring.count(change, season, night, row);
        scoring.showPoints(night);
      }
      return preview;
    },
  );
}
