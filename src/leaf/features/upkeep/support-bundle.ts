import { cpus, freemem, loadavg, release, totalmem, uptime } from "node:os";
import type { HealthReport } from "#contract/upkeep.ts";
import { instant } from "#leaf/platform/index.ts";
import { kindOf } from "#leaf/platform/journal/upgrade.ts";
import type { Database } from "#leaf/platform/storage/database.ts";
import type { Dependencies } from "./dependencies.ts";

const RECENT_EVENTS = 500;
const PRAGMAS = ["journal_mode", "synchronous", "page_size", "page_count", "freelist_count"];

function describeDatabase({ $client: sqlite }: Database): object {
  const tables = sqlite
    .prepare<[], string>("SELECT name FROM pragma_table_list WHERE type = 'table' ORDER BY name")
    .pluck()
    .all()
    .filter((name) => !name.startsWith("sqlite_"));
  const valueOf = (sql: string): unknown => sqlite.prepare(sql).pluck().get();
  return {
    sqlite: valueOf("SELECT sqlite_version()"),
    ...Object.fromEntries(PRAGMAS.map((name) => [name, sqlite.pragma(name, { simple: true })])),
    rows: Object.fromEntries(tables.map((name) => [name, valueOf(`SELECT count(*) FROM "${name}"`)])),
  };
}

/** Each field is picked by name, and none is text that a person typed, an id, an address or an amount. */
export function supportBundle(dependencies: Dependencies, report: HealthReport): object {
  const { db, machine, journal, venue, tournaments, screens, backups, network, faults, hosted } =
    dependencies;
  const { at, startedAt, version, build, dataFormat, disk, checks } = report;
  const { timeZone, locale, currency } = venue.get();
  const { lastGood, lastOffBoxAt, faults: failingPlaces } = backups.summary();
  const { name, certificate, faults: networkFaults } = network.summary();
  return {
    at,
    felt: { version, build, dataFormat, startedAt, ...(!hosted && { memory: process.memoryUsage() }) },
    checks: Object.fromEntries(checks.map(({ id, state }) => [id, state])),
    box: hosted
      ? { isHosted: true, disk }
      : {
          node: process.version,
          system: `${process.platform} ${release()} ${process.arch}`,
          cores: cpus().length,
          load: loadavg(),
          memory: { totalBytes: totalmem(), freeBytes: freemem() },
          upSeconds: Math.round(uptime()),
          hasBootId: machine.bootId !== null,
          disk,
        },
    venue: { timeZone, locale, currency: currency.code },
    database: describeDatabase(db),
    backups: { lastGood, lastOffBoxAt, failingPlaces: failingPlaces.length },
    network: { isAnnounced: name !== null, certificate, faults: networkFaults.length },
    screens: screens.all().map(({ link, offlineSince, health }) => {
      const { tournamentId: _, ...measured } = health ?? {};
      return { link, offlineSince, ...measured };
    }),
    unfinishedTournaments: tournaments.unfinished().map(({ stage, settings, clock, entries, tables }) => ({
      stage,
      format: settings.format.kind,
      clock: clock.state,
      entries: entries.length,
      tables: tables.length,
    })),
    errors: faults.all().map(({ lastAtMs, ...fault }) => ({ ...fault, lastAt: instant(lastAtMs) })),
    recentEvents: journal
      .search({}, RECENT_EVENTS)
      .map(({ position, atMs, stream, type }) => `${position} ${instant(atMs)} ${kindOf(stream)} ${type}`),
  };
}
