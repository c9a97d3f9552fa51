import { setTimeout } from "node:timers/promises";
import type { Step } from "#domain/players/import/plan.ts";
import { createRoll, gapsIn, isEmpty } from "#domain/players/import/roll.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Author, Change } from "#leaf/platform/journal/change.ts";
import type { Players } from "../players/index.ts";
import { knownPlayers, lastSerial, playersAfter } from "./known.ts";
import type { PackedPlan, Preview } from "./plan-job.ts";

/** The longest that one transaction keeps the desk waiting, before its commit. */
const BATCH_MS = 12;

export interface ImportRun {
  author: Author | null;
  /** Matches the file against these pages of players. */
  plan: (known: string[]) => PackedPlan | Promise<PackedPlan>;
  /** Left to others after each transaction. */
  pauseMs: number;
  onProgress?: (written: number, toWrite: number) => void;
  signal?: AbortSignal;
}

/** Plans against the directory as it is now, and writes in small transactions. Call it `inTurn`. */
export async function importPlayers(
  { db, changes }: Pick<Platform, "db" | "changes">,
  players: Pick<Players, "get" | "add" | "edit">,
  { author, plan, pauseMs, onProgress, signal }: ImportRun,
): Promise<Preview> {
  const known = await knownPlayers(db);
  const { preview, steps } = await plan(known.pages);
  // The desk goes on adding players meanwhile, and they may be in the file too.
  const latecomers = createRoll();
  let [seenSerial, written, matchedLate] = [known.upToSerial, 0, 0];

  function noteLatecomers(): void {
    for (let page = playersAfter(db, seenSerial); page.length > 0; page = playersAfter(db, seenSerial)) {
      for (const player of page) latecomers.add(player.id, player);
      seenSerial = page.at(-1)?.serial ?? seenSerial;
    }
  }

  function take(change: Change, { id, details }: Step): void {
    const [latecomer] = id === null ? latecomers.find(details) : [];
    const playerId = id ?? latecomer?.id;
    if (!playerId) {
      players.add(change, details);
      return;
    }
    const player = players.get(playerId);
    const gaps = gapsIn(player, details);
    if (!isEmpty(gaps) && !player.isErased) players.edit(change, playerId, gaps);
    if (!latecomer) return;
    latecomers.fill(latecomer, gaps);
    matchedLate += 1;
  }

  while (written < steps.length) {
    signal?.throwIfAborted();
    written = changes.transact(author, (change) => {
      const until = performance.now() + BATCH_MS;
      let next = written;
      noteLatecomers();
      do take(change, JSON.parse(steps[next++] ?? "") as Step);
      while (next < steps.length && performance.now() < until);
      seenSerial = lastSerial(db);
      return next;
    });
    onProgress?.(written, steps.length);
    await setTimeout(pauseMs);
  }
  const { added, matched } = preview.counts;
  return {
    ...preview,
    counts: { ...preview.counts, added: added - matchedLate, matched: matched + matchedLate },
  };
}
