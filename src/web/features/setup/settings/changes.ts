import * as z from "zod";
import type { SettingsView } from "#contract/tournaments.ts";
import { withOneMethod } from "#domain/tournament/payouts/settings.ts";
import { settingsSchema, type SettingsPatch } from "#domain/tournament/settings.ts";

/** What the page edits. */
export interface Editable {
  name: string;
  settings: SettingsView;
}

export interface Changes {
  name?: string;
  settings?: SettingsPatch;
}

type Tree = Record<string, unknown>;

const isTree = (value: unknown): value is Tree => typeof value === "object" && value !== null;

function isSame(a: unknown, b: unknown): boolean {
  if (!isTree(a) || !isTree(b)) return a === b;
  return [...Object.keys(a), ...Object.keys(b)].every((key) => isSame(a[key], b[key]));
}

function fieldsOf(schema: z.core.$ZodType, path: string[]): string[][] {
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault)
    return fieldsOf(schema.unwrap(), path);
  if (!(schema instanceof z.ZodObject)) return [path];
  return Object.entries<z.ZodType>(schema.shape).flatMap(([key, field]) => fieldsOf(field, [...path, key]));
}

/** The smallest parts that a patch can carry. A list, or an object that may be null, goes whole. */
const FIELDS = [["name"], ...fieldsOf(settingsSchema, ["settings"])].map((path) => path.join("."));

function read(tree: object, field: string): unknown {
  const value = field.split(".").reduce<unknown>((part, key) => (part as Tree)[key], tree);
  // A patch cannot take a field away, so no points are sent as zero.
  return field.endsWith(".points") ? (value ?? 0) : value;
}

export function copyField(field: string, from: Editable, to: object): void {
  const path = field.split(".");
  const key = path.pop() ?? "";
  const holder = path.reduce((part, step) => (part[step] ??= {}) as Tree, to as Tree);
  holder[key] = read(from, field);
}

/** Dotted paths, as a refusal spells them. */
export function changedFields(before: Editable, after: Editable): string[] {
  return FIELDS.filter((field) => !isSame(read(before, field), read(after, field)));
}

/** Only what differs, so that it leaves alone what another operator has changed meanwhile. */
export function changesBetween(before: Editable, after: Editable): Changes {
  const changes: Changes = {};
  for (const field of changedFields(before, after)) copyField(field, after, changes);
  // Sent alone, edited brackets would turn off the method that is chosen.
  for (const key of Object.keys(withOneMethod(changes.settings?.payouts) ?? {}))
    copyField(`settings.payouts.${key}`, after, changes);
  return changes;
}
