import type { MatchView } from "#contract/formats.ts";
import { undoAction, UndoSheet } from "#web/features/activity/index.ts";
import { BustSheet } from "#web/features/busts/index.ts";
import type { OpenTournament } from "#web/features/tournament/index.ts";
import { api } from "#web/platform/index.ts";
import { sheets, toast } from "#web/ui/index.ts";
import { contenders, isBye, isInPlay } from "./matches.ts";
import WinnerSheet from "./WinnerSheet.svelte";
import { isFinal, layoutText, roundName, type Round } from "./words.ts";

export async function drawRound(tournament: OpenTournament, round: Round): Promise<void> {
  const { actionId } = await api.call("POST /tournaments/{id}/rounds", { id: tournament.id });
  const layout = isFinal(round) ? "" : `: ${layoutText(tournament.view.format.kind, round)}`;
  toast.success(`Drew ${roundName(round)}${layout}`, undoAction(tournament, actionId));
}

async function askToUndoResult(tournament: OpenTournament, match: MatchView): Promise<void> {
  const out = new Set(contenders(match, "out").map(({ entryId }) => entryId));
  const hands = await api.all("GET /tournaments/{id}/busts", { id: tournament.id });
  const last = hands.find(({ busts }) => busts.some(({ entryId }) => out.has(entryId)));
  if (!last) throw new Error("That result has already been undone.");
  const summary = `${contenders(match, "won")[0]?.name ?? ""} won at ${match.tableName ?? ""}`;
  sheets.open(UndoSheet, { tournament, actionId: last.actionId, summary });
}

/** With more than two left, a final needs the order of going out, and bounties need eliminators. */
export function canNameWinner({ canRun, isPlaying, view }: OpenTournament, match: MatchView): boolean {
  if (!canRun || !isPlaying || !isInPlay(match)) return false;
  const isLast = match.round === view.format.rounds?.items.length;
  return contenders(match, "in").length === 2 || (!isLast && view.bounty.kind === "none");
}

/** What a tap on a match does, if anything. */
export function matchAction(tournament: OpenTournament, match: MatchView): (() => unknown) | undefined {
  const { canRun, isPlaying, view, entries } = tournament;
  if (!canRun || !isPlaying || match.round !== view.format.rounds?.current || isBye(match)) return undefined;
  if (!isInPlay(match)) return () => askToUndoResult(tournament, match);
  const atTableId = entries.data?.find(({ id }) => id === contenders(match, "in")[0]?.entryId)?.seat?.tableId;
  const onbust = (): void => sheets.open(BustSheet, { tournament, atTableId });
  return canNameWinner(tournament, match)
    ? () => sheets.open(WinnerSheet, { tournament, match, onbust })
    : onbust;
}
