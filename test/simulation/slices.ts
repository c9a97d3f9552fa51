// A feature joins the simulation with a file in slices/ and a line here. Every field is optional:
//
//   settings(dice)        a valid patch of its settings, for new tournaments and for edits
//   badSettings           patches that must be refused
//   actions               { name: { weight: number or (night) => number, command: (night) => Command } }
//   windDown(night)       a command that brings the end nearer, once the random part is over
//   books(night)          its own starting records, handed to `check`
//   check(night, step, books)   after each accepted command; throws when something is wrong
//   checkRefusal(night, step)   after each refused one
//   totals(night)         its [account, amount] parts of the balances, and of "chips" in play
//   neverRefused          its commands that have no refusal
//   reaches               what a run must meet at least once: an event type, a refusal's code, or a
//                         name passed to `night.reach`
//   routes                { commandType: "METHOD /path" }, for the run against a real venue
//   views                 routes whose replies a restart must leave as they were
//
// `night` and `step` are described in night.ts. Check against what was asked for (`night.standing`,
// `night.records` and `night.play`), not against the engine's own account of it.
export const slices = await Promise.all([
  import("./slices/lifecycle.ts"),
  import("./slices/clock.ts"),
  import("./slices/entries.ts"),
  import("./slices/seating.ts"),
  import("./slices/balancing.ts"),
  import("./slices/draws.ts"),
  import("./slices/alternates.ts"),
  import("./slices/bubble.ts"),
  import("./slices/penalties.ts"),
  import("./slices/room.ts"),
  import("./slices/chips.ts"),
  import("./slices/sales.ts"),
  import("./slices/bounties.ts"),
  import("./slices/pool.ts"),
  import("./slices/payouts.ts"),
  import("./slices/deals.ts"),
  import("./slices/cash.ts"),
  import("./slices/corrections.ts"),
]);
