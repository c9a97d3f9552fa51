import type { AuditRow } from "#contract/audit.ts";
import { cursorOf, pageOfList, pageOfRows } from "#leaf/platform/http/paging.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import { instant, type Platform } from "#leaf/platform/index.ts";
import type { DetailedRow } from "#leaf/platform/journal/reader.ts";
import { kindOf } from "#leaf/platform/journal/upgrade.ts";
import type { Operators } from "../operators/index.ts";
import type { Players } from "../players/index.ts";
import { replayAround, type Tournaments } from "../tournaments/index.ts";
import type { VenueProfile } from "../venue/index.ts";
import { differencesBetween } from "./before-and-after.ts";
import { describeEdit } from "./sentences.ts";

export { describeEdit };

export function addAuditRoutes(
  router: Router,
  { journal }: Platform,
  venue: VenueProfile,
  operators: Operators,
  tournaments: Tournaments,
  players: Players,
): void {
  function view(row: DetailedRow): AuditRow {
    const kind = kindOf(row.stream);
    const id = row.stream.slice(kind.length + 1);
    // An imported night's whole record would swamp the page.
    const { name: recordedName, record: _, ...details } = { ...row.payload, ...row.personal };
    const story = kind === "tournament" ? tournaments.describe(id, row) : null;
    const name =
      story?.name ??
      (typeof recordedName === "string"
        ? recordedName
        : kind === "operator"
          ? (operators.nameOf(id) ?? "")
          : "");
    return {
      position: row.position,
      at: instant(row.atMs),
      actionId: row.commandId,
      operatorId: row.operatorId,
      operatorName: operators.nameOf(row.operatorId),
      device: operators.deviceNameOf(row.deviceId),
      target: { kind, id, name },
      type: row.type,
      summary: story?.summary ?? describeEdit(kind, name, row, venue.get().locale),
      details,
    };
  }

  router.answer("GET /audit", ({ query }) => {
    const { kind, targetId, operatorId, type, from, to, limit } = query;
    const [fromMs, toMs] = [from, to].map((time) => (time === undefined ? undefined : Date.parse(time)));
    const rows = journal.search(
      { kind, targetId, operatorId, types: type?.split(","), fromMs, toMs, beforePosition: cursorOf(query) },
      limit + 1,
    );
    return pageOfRows(rows, limit, (last) => last.position, view);
  });

  router.answer("GET /tournaments/{id}/actions/{actionId}/differences", ({ params, query }) => {
    const { before, after, isByHand } = replayAround(journal, params.id, params.actionId);
    const differences = differencesBetween(before, after, {
      isByHand,
      atMs: after.clock.serverTimeMs,
      locale: venue.get().locale,
      nameOf: players.nameOf,
    });
    return pageOfList(differences, query, (each) => each);
  });
}
