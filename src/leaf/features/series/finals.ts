import type { Checked } from "#contract/index.ts";
import type { HostingView } from "#contract/series.ts";
import { refuseField } from "#domain/refusal.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { requireNotPlaying } from "../passports/index.ts";
import type { Dependencies } from "./dependencies.ts";
import type { Final, Hosting, Offered, SeriesRow } from "./tables.ts";

export type Progress = Omit<HostingView, "finalists">;

/** The finals that this venue is asked to host. */
export interface Finals {
  progressOf: (series: SeriesRow) => Progress;
  /** Whom a finalist is here. */
  playerOf: (hosting: Pick<Hosting, "matches"> | null, finalistId: string) => string;
  takeUp: (
    change: Change,
    series: Offered,
    final: Final,
    choices: Checked<"POST /series/{id}/final/take-up", "body">,
  ) => Hosting;
  /** Brings the event into line with what Core now says, unless it has started. Returns what to keep. */
  follow: (change: Change, series: SeriesRow, sent: Final | null) => [Final | null, Hosting | null];
}

export const isUnderWay = ({ state }: Progress): boolean => state === "started" || state === "finished";

export function createFinals({ db, journal, players, tournaments, erasure, lobby }: Dependencies): Finals {
  const { invitationals } = lobby;

  const progressOf: Finals["progressOf"] = ({ hosting }) => {
    const eventId = hosting?.eventId;
    if (!eventId || !invitationals.isOn(eventId))
      return { state: eventId === null ? "declined" : "offered", eventId: null, tournamentId: null };
    const sql = `SELECT t.id, stage, started_at_ms IS NOT NULL AS hasStarted
      FROM events e JOIN tournaments t ON t.id = tournament_id WHERE e.id = ?`;
    const opened = db.$client.prepare(sql).get(eventId) as
      | { id: string; stage: string; hasStarted: 0 | 1 }
      | undefined;
    const state = opened?.stage === "completed" ? "finished" : opened?.hasStarted ? "started" : "planned";
    return { state, eventId, tournamentId: opened?.id ?? null };
  };

  const playerOf: Finals["playerOf"] = (hosting, finalistId) =>
    hosting?.matches.find((match) => match.finalistId === finalistId)?.playerId ?? finalistId;

  /** A restore may have taken a player whom Core still knows. */
  const invitedTo = (final: Final | null | undefined, hosting: Pick<Hosting, "matches"> | null): string[] =>
    (final?.finalists ?? []).map(({ playerId }) => playerOf(hosting, playerId)).filter(players.has);

  function enlist(change: Change, playerIds: string[]): void {
    for (const id of playerIds) if (!players.isListed(id) && !erasure.isErased(id)) players.list(change, id);
  }

  /** A newcomer is a player at once, out of sight, so that erasure finds the name wherever it finds any. */
  function meet(change: Change, id: string, name: string): void {
    if (erasure.isErased(id)) return;
    if (!players.has(id)) return void players.add(change, { name }, { id, isListed: false });
    if (players.nameOf(id) === name || players.idsOf(id).length > 1 || players.rowOf(id).passport) return;
    const isRenamedHere = journal
      .stream(`player:${id}`)
      .some(
        ({ operatorId, payload }) => operatorId && (payload.fields as string[] | undefined)?.includes("name"),
      );
    if (isRenamedHere) return;
    requireNotPlaying(tournaments, [id]);
    players.edit(change, id, { name });
  }

  return {
    progressOf,
    playerOf,
    takeUp(change, { terms: { name } }, final, { templateId, matches }) {
      const finalists = final.finalists ?? [];
      const newcomers = new Set(finalists.flatMap((each) => (each.isNewcomer ? each.playerId : [])));
      for (const [index, { finalistId, playerId }] of matches.entries()) {
        if (!newcomers.delete(finalistId))
          refuseField(`matches.${index}.finalistId`, "Is no newcomer to the final, or is matched twice.");
        if (!players.has(playerId) || !players.isListed(playerId))
          refuseField(`matches.${index}.playerId`, "Is not in the directory.");
      }
      const invited = invitedTo(final, { matches });
      if (matches.length > 0 && new Set(invited.map(players.keptIdOf)).size < invited.length)
        refuseField("matches", "Two finalists cannot be the same player.");
      enlist(change, invited);
      const event = {
        name: `${name.slice(0, 73).replace(/\p{Cs}$/u, "")}: Final`,
        templateId,
        date: final.date,
        time: final.time,
      };
      return { finalId: final.id, eventId: invitationals.schedule(change, event, invited), matches };
    },
    follow(change, series, sent) {
      const { hosting } = series;
      const before = series.terms?.final;
      const progress = progressOf(series);
      const isSame = Boolean(sent?.finalists) && sent?.id === hosting?.finalId;
      const final = sent && {
        ...sent,
        finalists: sent.finalists?.map((each) => ({ ...each, name: null })) ?? null,
      };
      // It is still the final if the venue is out of the series for a while.
      if (isUnderWay(progress) && (isSame || !sent)) return [sent && (before ?? final), hosting];

      for (const { playerId, name } of sent?.finalists ?? []) if (name !== null) meet(change, playerId, name);
      if (progress.state === "planned" && progress.eventId) {
        const [were, are] = [invitedTo(before, hosting), invitedTo(final, hosting)];
        if (isSame && final) {
          enlist(change, are);
          if (final.date !== before?.date || final.time !== before.time)
            invitationals.move(change, progress.eventId, final);
          invitationals.reinvite(change, progress.eventId, were, are);
        } else invitationals.callOff(change, progress.eventId, were);
      }
      return [final, isSame ? hosting : null];
    },
  };
}
