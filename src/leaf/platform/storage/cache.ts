import type Sqlite from "better-sqlite3";

/** The system's cache holds the file anyway. SQLite's own would take 16 MB, which even a thread that has ended keeps. */
export function keepSmallCache(sqlite: Sqlite.Database): void {
  sqlite.pragma("cache_size = -1000");
  // A command's pages still wait in memory for its commit.
  sqlite.pragma("cache_spill = 500");
}
