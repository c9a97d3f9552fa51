import { notesFor } from "#domain/money/notes.ts";
import type { OpenTournament } from "#web/features/tournament/index.ts";
import { formatNumber } from "#web/platform/index.ts";

/** "3 × €100, 2 × €20". No line breaks inside a pile. */
export function notesInWords(tournament: OpenTournament, amounts: number[]): string | undefined {
  const notes = notesFor(amounts, tournament.view.currency);
  if (!notes?.piles.length) return undefined;
  const piles = notes.piles.map(
    ({ count, value }) => `${formatNumber(count)}\u00a0×\u00a0${tournament.money(value)}`,
  );
  return [...piles, ...(notes.change > 0 ? [`${tournament.money(notes.change)} in change`] : [])].join(", ");
}
