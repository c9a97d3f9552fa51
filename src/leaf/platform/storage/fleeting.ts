import type Sqlite from "better-sqlite3";

type Method = (...values: unknown[]) => unknown;
type Methods = Record<string, Method | undefined>;

const SETTINGS = ["pluck", "raw", "expand", "safeIntegers", "bind"];
const USES = ["run", "get", "all", "iterate", "columns"];

/** A statement that is compiled when it is used, and let go of once that stretch of work is done. */
class Fleeting {
  settings: [name: string, values: unknown[]][] = [];
  #compile: () => unknown;
  #compiled: Methods | undefined;

  constructor(compile: () => unknown) {
    this.#compile = compile;
  }

  compiled(): Methods {
    if (this.#compiled) return this.#compiled;
    const statement = this.#compile() as Methods;
    for (const [name, values] of this.settings) statement[name]?.(...values);
    queueMicrotask(() => (this.#compiled = undefined));
    return (this.#compiled = statement);
  }

  get reader(): unknown {
    return this.compiled().reader;
  }
}

for (const name of [...SETTINGS, ...USES])
  (Fleeting.prototype as unknown as Methods)[name] = function (this: Fleeting, ...values) {
    const result = this.compiled()[name]?.(...values);
    if (USES.includes(name)) return result;
    this.settings = [...this.settings.filter(([set]) => set !== name), [name, values]];
    return this;
  };

/** Features keep statements ready, at about 10 kB each. For hundreds of venues, compiling them again is the cheaper. */
export function keepNoStatements(sqlite: Sqlite.Database): void {
  const prepare = sqlite.prepare.bind(sqlite);
  Object.assign(sqlite, { prepare: (sql: string) => new Fleeting(() => prepare(sql)) });
}
