import { expect, test } from "vitest";
import { judge } from "../scripts/soak/verdict.js";

function runOf({ pssMb = () => 200, heapMb = () => 3, nodes = () => 300, until = 1, ...rest }) {
  const samples = Array.from({ length: 100 * until }, (_, index) => (index + 1) / 100).map((share) => ({
    ...{ share, pssMb: pssMb(share), rssMb: 0 },
    ...{ heapMb: heapMb(share), nodes: nodes(share) },
  }));
  return { memory: samples, heap: samples, missedViews: new Set(), faults: [], ...rest };
}

test.each([
  ["warms up and then stays flat", { pssMb: (share) => Math.min(200, 100 + share * 500) }, /^$/],
  ["passes the limit once", { pssMb: (share) => (share === 0.1 ? 351 : 200) }, /^PSS passed 350/],
  ["leaks memory", { pssMb: (share) => 200 + share * 30 }, /^PSS grew/],
  ["leaks objects", { heapMb: (share) => 3 + share * 2 }, /^Live heap grew/],
  ["leaks elements", { nodes: (share) => share * 5000 }, /^DOM nodes grew/],
  ["misses a view", { missedViews: new Set(["lobby"]) }, /^Never shown: lobby/],
  ["reloads", { faults: ["The page reloaded."] }, /^The page reloaded/],
  ["is cut short", { until: 0.5 }, /^PSS was not measured/],
])("the verdict on a soak that %s", (_, run, failures) => {
  expect(judge(runOf(run)).failures.join(" ")).toMatch(failures);
});
