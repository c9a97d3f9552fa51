import * as z from "zod";
import { idSchema } from "#contract/common.ts";
import { currencyCodeSchema } from "#contract/venue.ts";
import { currencyOf } from "#domain/money/currency.ts";
import { createTournament } from "#domain/tournament/lifecycle/create.ts";
import { initialState } from "#domain/tournament/lifecycle/events.ts";
import { MAX_TABLES } from "#domain/tournament/seating/tables.ts";
import { nameSchema, validate } from "#domain/validation.ts";
import { patchSchema, tableShape } from "./commands.ts";
import { contextOf, type Night } from "./night.ts";
import { byName, settingsOf } from "./templates.ts";
import type { TournamentOptions } from "./types.ts";

const optionsSchema = z.strictObject({
  id: idSchema.optional(),
  name: nameSchema.optional(),
  template: z.string().default("Standard"),
  blindStructure: z.string().optional(),
  settings: patchSchema.optional(),
  tables: z.array(z.strictObject(tableShape)).max(MAX_TABLES).optional(),
  currency: currencyCodeSchema.default("EUR"),
  seed: z.uint32().nullable().default(null),
  nowMs: z.int().min(0).optional(),
});

export function newNight(given: TournamentOptions): Night {
  const { id, name, blindStructure, settings, tables, seed, nowMs, ...options } = validate(
    optionsSchema,
    given,
  );
  const template = byName("template", options.template, "template");
  const currency = currencyOf(options.currency);
  const base = settingsOf(template, 10 ** currency.exponent);
  if (blindStructure !== undefined) {
    const { levels, gameTypeDefault } = byName("blindStructure", blindStructure, "blindStructure");
    Object.assign(base, { levels, gameType: gameTypeDefault });
  }

  const world = { seed, madeAtMs: nowMs ?? (seed === null ? Date.now() : 0), passedMs: 0, commands: 0 };
  const context = contextOf(world, "a0");
  const created = {
    ...createTournament(
      { name: name ?? template.name, templateId: null, currency, timeZone: "UTC", base, settings, tables },
      context,
    ),
    id: id ?? Array.from({ length: 32 }, () => context.random(16).toString(16)).join(""),
  };
  return {
    ...world,
    tournament: initialState(created),
    log: { events: [created], earlier: null },
    names: new Map(),
  };
}
