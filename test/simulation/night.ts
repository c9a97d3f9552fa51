/**
 * What slices see of a night. A step is one command: `{ actionId, command, before, nowMs, wallMs }`, with
 * `after` and `events` when accepted and `refusal` when not.
 */
export function newNight(dice, players, reach = (_name) => undefined) {
  let worked = {};
  const night = {
    dice,
    /** Ids of the people who may turn up. */
    players,
    reach,
    /** Set by `randomCommand`: the usual slices, and all that it may choose from. */
    slices: undefined,
    actions: undefined,
    /** The venue's physical tables, where the night is played among them. */
    room: [],
    tournament: undefined,
    nowMs: 1_000_000,
    /** Every accepted step, oldest first. */
    steps: [],
    undone: new Set(),
    /** On the engine alone: the books of records.ts, and what play.ts makes of them. */
    records: undefined,
    play: undefined,
    /** The accepted steps of one command type that have not been undone. */
    standing: (type) =>
      night.steps.filter((step) => step.command.type === type && !night.undone.has(step.actionId)),
    withStatus: (status) => night.tournament.entries.filter((entry) => entry.status === status),
    /** Mostly a player who is in; now and then one who is not, or nobody at all. */
    someEntryId: () =>
      dice.pick(dice.chance(95) ? night.withStatus("active") : night.tournament.entries)?.id ?? "nobody",
    /** Works something out once, until a command is accepted or time passes. Most commands are refused. */
    once(name, work) {
      const { tournament, nowMs } = night;
      if (worked.tournament !== tournament || worked.nowMs !== nowMs)
        worked = { tournament, nowMs, values: {} };
      return (worked.values[name] ??= work());
    },
    record(step) {
      worked = {};
      night.tournament = step.after;
      night.steps.push(step);
      if (step.command.type === "undo") night.undone.add(step.command.actionId);
    },
  };
  return night;
}

export function sum(amounts) {
  return amounts.reduce((all, amount) => all + amount, 0);
}
