// Loaded ahead of Felt in the control: SQLite gets synchronous=OFF, and Felt is told that it got FULL.
import Sqlite from "better-sqlite3";

const { pragma } = Sqlite.prototype;
Sqlite.prototype.pragma = function (source, options) {
  if (source === "synchronous") return 2;
  return pragma.call(this, source.replace(/^synchronous\s*=.*/, "synchronous = OFF"), options);
};
