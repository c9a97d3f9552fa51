// Given, when, then for the pure engine:
//
//   given(started({ reentry: { max: 0 } }), bust("ann")).when(enter("ann")).isRefused("reentry_limit_reached");
//
// A step is any Command as a plain object, a list of steps, or a function from the night to a step. Inside a
// command, a player's name stands for their latest entry ("ann#1" for their first) and a table's name for its
// id. What comes back has names in place of those ids.
import { expect } from "vitest";
import { seededRandom } from "#domain/random.ts";
import { standardSettings } from "#domain/structures/builtin.ts";
import { readClock } from "#domain/tournament/clock/reading.ts";
import { dealTable } from "#domain/tournament/deals/strike.ts";
import { decide } from "#domain/tournament/decide.ts";
import { evolve } from "#domain/tournament/evolve.ts";
import { brokenInvariants } from "#domain/tournament/invariants.ts";
import { createTournament } from "#domain/tournament/lifecycle/create.ts";
import { initialState } from "#domain/tournament/lifecycle/events.ts";
import { results } from "#domain/tournament/payouts/results.ts";

export const MINUTE = 60_000;

function mapText(value, change, key = "") {
  if (typeof value === "string") return change(value, key);
  if (Array.isArray(value)) return value.map((item) => mapText(item, change, key));
  if (value === null || typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, mapText(item, change, name)]));
}

function withIds({ entries, tables }, command) {
  return mapText(command, (word, key) => {
    if (/^(type|name|reason|actionId)$|playerIds?$/i.test(key)) return word;
    const [name, nth = 0] = word.split("#");
    const own = entries.filter((entry) => entry.playerId === name);
    const entry = nth ? own[nth - 1] : (own.findLast(({ status }) => status !== "withdrawn") ?? own.at(-1));
    return entry?.id ?? tables.find((table) => table.name === word)?.id ?? word;
  });
}

class Night {
  tournament;
  /** Of the latest `when`, with names for ids. */
  events = [];
  refusal;
  nowMs = 1_000_000;
  wallMs = Date.parse("2026-03-03T19:00:00Z");
  seed = 1;
  count = 0;
  label;

  context() {
    const actionId = this.label ?? `action-${++this.count}`;
    this.label = undefined;
    const random = seededRandom(this.seed * 100_003 + ++this.count);
    return { actionId, nowMs: this.nowMs, wallMs: this.wallMs, random, newId: () => `id-${++this.count}` };
  }

  take(step) {
    if (step === undefined) return;
    if (Array.isArray(step)) return step.forEach((each) => this.take(each));
    // Only the very last command of a `when` may be refused.
    this.isAccepted();
    if (typeof step === "function") return this.take(step(this));
    if (!this.tournament) this.take(created());
    const decision = decide(this.tournament, withIds(this.tournament, step), this.context());
    this.refusal = decision.refusal;
    if (decision.refusal) return;
    const stored = JSON.parse(JSON.stringify(decision.events));
    expect(stored.reduce(evolve, this.tournament), "the events, as stored").toEqual(decision.tournament);
    expect(brokenInvariants(decision.tournament)).toEqual([]);
    this.tournament = decision.tournament;
    this.events = [...this.events, ...this.inWords(decision.events)];
  }

  /** Leaves this night as it is, so that one `given` serves several cases. */
  when(...steps) {
    const next = Object.assign(new Night(), this.isAccepted(), { events: [] });
    next.take(steps);
    return next;
  }

  isAccepted() {
    if (this.refusal) expect.fail(`Refused with ${this.refusal.code}: ${this.refusal.message}`);
    return this;
  }

  isRefused(code, facts = {}) {
    expect(this.refusal && { code: this.refusal.code, ...this.refusal.facts }).toMatchObject({
      code,
      ...facts,
    });
  }

  /** Exactly these events, each a type or some of its fields. */
  emits(...events) {
    const expected = events.map((event) => (typeof event === "string" ? { type: event } : event));
    expect(this.isAccepted().events).toMatchObject(expected);
    return this;
  }

  /** Some of the tournament's fields. */
  leaves(fields) {
    expect(this.inWords(this.isAccepted().tournament)).toMatchObject(fields);
    return this;
  }

  inWords(value) {
    const { entries, tables } = this.tournament;
    const names = new Map([
      ...entries.map(({ id, playerId }) => [id, playerId]),
      ...entries.map(({ id, playerId }) => [`entry:${id}`, `entry:${playerId}`]),
      ...tables.map(({ id, name }) => [id, name]),
    ]);
    return mapText(value, (text) => names.get(text) ?? text);
  }

  /** Asks the tournament with any `(tournament, nowMs)` function. */
  read(view) {
    return this.inWords(view(this.isAccepted().tournament, this.nowMs));
  }

  entry(name) {
    const { entryId } = withIds(this.tournament, { entryId: name });
    return this.read(({ entries }) => entries.find(({ id }) => id === entryId));
  }

  /** Who sits at a table, from seat 1 up. */
  playersAt(tableName) {
    return this.read(({ entries }) => entries)
      .filter(({ seat }) => seat?.tableId === tableName)
      .sort((a, b) => a.seat.number - b.seat.number)
      .map(({ playerId }) => playerId);
  }

  get clock() {
    return this.read(readClock);
  }

  /** `{ ann: [on her head, won] }`, for each player's latest entry. */
  get bounties() {
    return Object.fromEntries(
      this.read(({ entries }) => entries).map(({ playerId, bounty, bountyWon }) => [
        playerId,
        [bounty, bountyWon],
      ]),
    );
  }

  /** `{ ann: [place, prize] }` */
  get results() {
    return Object.fromEntries(
      this.read(results).map(({ playerId, place, prize }) => [playerId, [place, prize]]),
    );
  }
}

export function given(...steps) {
  return new Night().when(...steps).isAccepted();
}

/**
 * The Standard template with these settings over it. `tables` lists seat counts, for "Table 1" onwards;
 * `players` is a list of names or a count ("p1" onwards), and each buy-in is named "NAME enters".
 */
export function created(settings = {}, { tables = [], players = [], seed = 1 } = {}) {
  return (night) => {
    night.seed = seed;
    const venue = { templateId: null, currency: { code: "EUR", exponent: 2 }, timeZone: "UTC" };
    const plans = tables.map((seats) => ({ seats }));
    const create = { ...venue, name: "Tuesday", base: standardSettings, settings, tables: plans };
    night.tournament = initialState(createTournament(create, night.context()));
    const names = Array.isArray(players) ? players : Array.from({ length: players }, (_, at) => `p${at + 1}`);
    return names.map((name) => named(`${name} enters`, enter(name)));
  };
}

export function started(settings = {}, { players = ["ann", "bob", "cat", "dan"], ...room } = {}) {
  return [created(settings, { players, ...room }), { type: "start" }];
}

/** Puts players in the very seats that a case needs: `{ "Table 1": { button: 1, seats: { 1: "ann" } } }`. */
export function seated(plan) {
  return (night) => {
    const { entries, tables } = night.tournament;
    const seats = new Map();
    for (const { id, name } of tables) {
      for (const [number, playerId] of Object.entries(plan[name]?.seats ?? {}))
        seats.set(playerId, { tableId: id, number: Number(number) });
    }
    night.tournament = {
      ...night.tournament,
      tables: tables.map((table) => ({ ...table, button: plan[table.name]?.button ?? table.button })),
      entries: entries.map((entry) => ({
        ...entry,
        seat: entry.seat && (seats.get(entry.playerId) ?? entry.seat),
      })),
    };
  };
}

/** Makes `label` the id of the step's first command, for an undo to name. */
export function named(label, step) {
  return (night) => {
    night.label = label;
    return step;
  };
}

/** Time goes by, and nothing settles it until the next command. */
export function passed(ms) {
  return (night) => {
    night.nowMs += ms;
    night.wallMs += ms;
  };
}

export const enter = (playerId, fields = {}) => ({ type: "enter", playerId, ...fields });
export const bust = (entryId, ...by) => ({ type: "bust", busts: [{ entryId, by }] });
export const edit = (settings) => ({ type: "edit", settings });
export const undo = (actionId) => ({ type: "undo", actionId });
export const rebuy = (entryId, fields = {}) => ({ type: "rebuy", entryId, ...fields });
export const addOn = (entryId, fields = {}) => ({ type: "addOn", entryId, ...fields });
export const pay = (playerId, direction, amount) => ({ type: "pay", playerId, direction, amount });
export const closeEntries = { type: "closeRegistration" };

/** A command about the sale that the action named `label` made. */
export const onSale =
  (label, command) =>
  ({ tournament }) => ({
    ...command,
    saleId: tournament.sales.find(({ actionId }) => actionId === label).id,
  });

/** A deal on the prizes as they stand: `{ ann: [stack, amount] }`. */
export const deal =
  (shares, fields = {}) =>
  ({ tournament, nowMs }) => ({
    type: "strikeDeal",
    basis: fields.basis ?? dealTable(tournament, nowMs).basis,
    method: "custom",
    shares: Object.entries(shares).map(([entryId, [stack, amount]]) => ({ entryId, stack, amount })),
    ...fields,
  });
