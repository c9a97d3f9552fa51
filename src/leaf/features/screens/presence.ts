import type { Health } from "#contract/screen-reports.ts";
import type { Order } from "#contract/screens.ts";
import type { Platform } from "#leaf/platform/index.ts";

/** Two missed beats, and a little. */
const SILENT_MS = 12_000;
const ORDER_MS = 15_000;
/** Anyone on the Wi-Fi can report, so those who are not paired are counted. */
const MAX_UNPAIRED = 200;
const CODES = 10_000;

export interface Heard {
  keyHash: string;
  /** That of its brief. */
  topic: string;
  code: string;
  health: Health;
  link: "socket" | "polling" | "offline";
  isOutside: boolean;
  atMs: number;
  atWallMs: number;
  order: (Order & { untilMs: number }) | null;
}

/** What screens last said of themselves. It is no record, so it is held in memory alone. */
export interface Presence {
  of: (keyHash: string) => Heard | undefined;
  online: () => Heard[];
  waiting: () => Heard[];
  hear: (report: Pick<Heard, "keyHash" | "topic" | "health" | "link" | "isOutside">) => void;
  lose: (keyHash: string) => void;
  order: (keyHash: string, kind: Order["kind"]) => void;
  /** Marks the silent as offline, and drops old orders. */
  sweep: () => void;
}

export function createPresence({ time, machine, topics }: Platform, pairedKeys: () => Set<string>): Presence {
  const heard = new Map<string, Heard>();

  function unpaired(): Heard[] {
    const paired = pairedKeys();
    return [...heard.values()].filter(({ keyHash }) => !paired.has(keyHash));
  }

  /** From the key where that is free, so that a restart of Felt leaves it as it was. */
  function codeFor(keyHash: string): string {
    const taken = new Set([...heard.values()].map(({ code }) => Number(code)));
    let code = parseInt(keyHash.slice(0, 8), 16) % CODES;
    while (taken.has(code)) code = (code + 1) % CODES;
    return String(code).padStart(4, "0");
  }

  /** The offline go first, then those outside the venue, and then those last heard longest ago. */
  function dropSurplus(): void {
    if (heard.size <= MAX_UNPAIRED) return;
    const isGone = ({ link }: Heard): number => Number(link === "offline");
    const firstToGo = unpaired().sort(
      (a, b) => isGone(b) - isGone(a) || Number(b.isOutside) - Number(a.isOutside) || a.atMs - b.atMs,
    );
    for (const { keyHash } of firstToGo.slice(0, -MAX_UNPAIRED)) heard.delete(keyHash);
  }

  function lose(keyHash: string): void {
    const screen = heard.get(keyHash);
    if (!screen) return;
    screen.link = "offline";
    topics.changed("screens");
    topics.changed(screen.topic);
  }

  return {
    lose,
    of: (keyHash) => heard.get(keyHash),
    online: () => [...heard.values()].filter(({ link }) => link !== "offline"),
    waiting: () => unpaired().filter(({ link }) => link !== "offline"),
    hear(report) {
      const { keyHash, health, link } = report;
      const before = heard.get(keyHash);
      const { code, order } = before ?? { code: codeFor(keyHash), order: null };
      heard.set(keyHash, { ...report, code, order, atMs: time.nowMs(), atWallMs: machine.wallMs() });
      if (!before) dropSurplus();
      if (before?.health !== health || before.link !== link) topics.changed("screens");
    },
    order(keyHash, kind) {
      const screen = heard.get(keyHash);
      if (screen) screen.order = { id: machine.newId(), kind, untilMs: time.nowMs() + ORDER_MS };
      topics.changed("screens/*");
    },
    sweep() {
      const nowMs = time.nowMs();
      for (const screen of heard.values()) {
        if (screen.link !== "offline" && nowMs - screen.atMs > SILENT_MS) lose(screen.keyHash);
        if (screen.order && screen.order.untilMs <= nowMs) {
          screen.order = null;
          topics.changed("screens/*");
        }
      }
    },
  };
}
