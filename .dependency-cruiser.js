const tests = "\\.test\\.ts$";

/** What each runtime may import besides itself. */
const layers = {
  domain: [],
  contract: ["domain"],
  client: ["domain", "contract"],
  library: ["domain", "contract", "client"],
  web: ["domain", "contract", "client"],
  "core-web": ["domain", "contract", "client", "web"],
  display: ["domain", "contract", "client"],
  leaf: ["domain", "contract"],
  core: ["domain", "contract", "leaf"],
  cli: ["domain", "contract", "client", "leaf", "core"],
};

const rule = (name, from, to) => ({
  name,
  severity: "error",
  from: { ...from, pathNot: [tests, ...(from.pathNot ?? [])] },
  to,
});

export default {
  forbidden: [
    rule("no-cycles", {}, { circular: true }),
    rule("no-missing-modules", {}, { couldNotResolve: true, pathNot: "^\\$app/|\\?raw$|^\\./\\$types$" }),
    rule("source-never-imports-tests", { path: "^src/" }, { path: ["^test/", tests] }),
    ...Object.entries(layers).map(([layer, below]) =>
      rule(
        `${layer}-imports-one-way`,
        { path: `^src/${layer}/` },
        { path: "^src/", pathNot: `^src/(${[layer, ...below].join("|")})/` },
      ),
    ),
    rule(
      "cli-takes-only-the-typed-client",
      { path: "^src/cli/" },
      { path: "^src/client/", pathNot: "^src/client/http\\.ts$" },
    ),
    rule(
      "ui-and-core-pages-need-no-venue",
      { path: "^src/(core-web|web/ui)/" },
      { path: "^src/web/(features/|routes/|platform/(index|connection))" },
    ),
    rule("domain-has-no-io", { path: "^src/domain/" }, { pathNot: ["^src/domain/", "node_modules/zod/"] }),
    rule(
      "tvs-and-client-take-only-types-and-clock-arithmetic",
      { path: "^src/(display/|client/|library/(client/|blinds))" },
      {
        path: "^src/(contract|domain)/",
        pathNot: "^src/domain/tournament/clock/arithmetic\\.ts$",
        dependencyTypesNot: ["type-only"],
      },
    ),
    rule("library-runs-anywhere", { path: "^src/library/" }, { pathNot: ["^src/", "node_modules/zod/"] }),
    rule("engine-has-no-network", { path: "^src/library/engine/" }, { path: "^src/(library/)?client/" }),
    rule(
      "clock-arithmetic-stands-alone",
      { path: "^src/domain/tournament/clock/arithmetic\\.ts$" },
      { path: "." },
    ),
    rule(
      "platform-knows-no-features",
      { path: "^src/(leaf|core)/platform/" },
      { path: "^src/(leaf|core)/features/" },
    ),
    rule(
      "features-meet-at-their-index",
      { path: "^src/(leaf|core|web|core-web)/features/([^/]+)/" },
      { path: "^src/$1/features/", pathNot: ["^src/$1/features/$2/", "^src/$1/features/[^/]+/index\\.ts$"] },
    ),
    rule(
      "features-are-entered-by-their-index",
      { path: "^src/(leaf|core|cli)/", pathNot: ["^src/[^/]+/features/"] },
      { path: "^src/[^/]+/features/", pathNot: "/features/[^/]+/index\\.ts$" },
    ),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "\\.svelte-kit" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "svelte", "node", "default", "types"],
    },
  },
};
