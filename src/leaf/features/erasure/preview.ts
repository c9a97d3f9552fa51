import type { ErasurePreview } from "#contract/erasure.ts";
import { moneyFormatter, type Currency } from "#domain/money/currency.ts";
import { hasPartIn } from "#domain/players/aliases.ts";
import { reachOf, type Mentions } from "#domain/players/mentions.ts";
import { inWords } from "#domain/words.ts";
import { isImporting } from "../imports/index.ts";
import type { Dependencies } from "./dependencies.ts";
import { playedBy } from "./played.ts";
import { othersLike, tracesOf } from "./scrub/traces.ts";
import { about, IDS } from "./sql.ts";

const MOST_LISTED = 20;

interface Sum {
  name: string;
  currency: string;
  amount: number;
}

/** What nothing but time can clear. */
export function hardObstacleTo({ dataDir, players, tournaments }: Dependencies, id: string): string | null {
  const ids = players.idsOf(id);
  const running = tournaments.unfinished().find((tournament) => hasPartIn(tournament, ids));
  if (running)
    return `They have a part in ${running.name}. Finish or cancel it first, or refund their buy-in.`;
  return isImporting(dataDir) ? "An import is under way. Wait for it to end." : null;
}

export function openMoneyOf({ db, players, venue }: Dependencies, id: string): string[] {
  const ids = players.idsOf(id);
  const accounts = playedBy(db.$client, ids).entryIds.map((entryId) => `entry:${entryId}`);
  const tabs = about(db.$client, accounts).rows<Sum>(
    `SELECT name, tournaments.currency, sum(change) AS amount FROM (
       SELECT tournament_id, amount AS change FROM ledger WHERE to_account IN ${IDS}
       UNION ALL SELECT tournament_id, -amount FROM ledger WHERE from_account IN ${IDS}
     ) JOIN tournaments ON id = tournament_id GROUP BY id HAVING sum(change) != 0 ORDER BY created_position DESC`,
  );
  const tickets = about(db.$client, ids).rows<Sum>(
    `SELECT name, currency, value AS amount FROM tickets JOIN tournaments ON tournaments.id = won_in
     WHERE status = 'open' AND player_id IN ${IDS}`,
  );
  const written = ({ currency, amount }: Sum): string =>
    moneyFormatter(JSON.parse(currency) as Currency, venue.get().locale)(Math.abs(amount));
  return [
    ...tabs.map((tab) => `They ${tab.amount > 0 ? "are owed" : "owe"} ${written(tab)} from ${tab.name}.`),
    ...tickets.map((ticket) => `They hold a ticket for ${written(ticket)} from ${ticket.name}.`),
  ];
}

export function moneyObstacle([first, ...others]: string[]): string | null {
  if (first === undefined) return null;
  return `${first} Settle that${others.length > 0 ? ` and ${others.length} more` : ""} first.`;
}

/** What has their name as its title, or in a label such as a prize's. Those are in the journal. */
function titlesWith({ db }: Dependencies, { areIn, mayBeIn }: Mentions): string[] {
  const { column } = about(db.$client, []);
  const found = column("SELECT name FROM operators")
    .filter(areIn)
    .map((name) => `staff member “${name}”`);
  const rows = db.$client.prepare<[], [string, string]>(
    `SELECT stream, payload FROM journal
     WHERE type IN ('created', 'changed', 'renamed', 'settingsChanged', 'historyRecorded', 'tableOpened')`,
  );
  for (const [stream, payload] of rows.raw().iterate()) {
    if (!mayBeIn(payload)) continue;
    const kind = inWords(stream.slice(0, stream.indexOf(":")));
    JSON.parse(payload, (_, value: unknown) => {
      if (typeof value === "string" && areIn(value)) found.push(`${kind} “${value}”`);
      return value;
    });
  }
  return [...new Set(found)].slice(0, MOST_LISTED);
}

export function previewOf(dependencies: Dependencies, id: string): ErasurePreview {
  const { db, players, lobby, backups } = dependencies;
  const [player, ids] = [players.get(id), players.idsOf(id)];
  const traces = tracesOf(db.$client, ids);
  const namesakes = new Set(players.namesOf(id).flatMap(players.named));
  namesakes.delete(player.id);
  const { column } = about(db.$client, ids);
  return {
    obstacle: hardObstacleTo(dependencies, id),
    openMoney: openMoneyOf(dependencies, id),
    records: ids.length,
    hasPhoto: player.photoId !== null,
    isBarred: player.barred !== null,
    phones: column(`SELECT player_id FROM player_phones WHERE player_id IN ${IDS}`).length,
    reservations: lobby.reservationsOf(id).filter(({ status }) => status !== "ended").length,
    tournaments: column(`SELECT tournament_id FROM results WHERE player_id IN ${IDS}`).length,
    namesakes: [...namesakes].slice(0, MOST_LISTED).map((each) => ({ id: each, name: players.nameOf(each) })),
    staysIn: titlesWith(dependencies, reachOf(traces, othersLike(db.$client, ids, traces)).anywhere),
    backupPlaces: backups.placeNames(),
  };
}
