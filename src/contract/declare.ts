import type { z } from "zod";
import type { Role } from "#domain/roles.ts";

export type Access = "public" | Role;

/** One declaration gives a route its validation, its OpenAPI entry and its place in the typed client. */
export interface RouteSpec {
  /** A `player` stands outside the staff's ranks: neither kind of token opens the other's routes. */
  role: Access | "player";
  /** No API token may call it, whatever its role: with it a program could outlast its own revoking. */
  isForPeople?: true;
  summary: string;
  query?: z.ZodObject;
  body?: z.ZodType;
  /** The body is one file's bytes, of any type, in place of JSON. One that is streamed is never held in memory. */
  upload?: { maxBytes: number; isStreamed?: true };
  /** `fileSchema` where the reply is a file. */
  reply: z.ZodType;
  /** A field of the reply that is never stored, so a repeat by idempotency key has null there. */
  shownOnce?: string;
  /** From one address, or from one caller, where that is fewer than usual. */
  maxPerMinute?: number;
  status?: 201;
}

export type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

/** Keyed by method and path under `/api/v1`, as in `"POST /tournaments/{id}/start"`. */
export type RouteSpecs = Record<`${Method} /${string}`, RouteSpec>;

export type TopicSpecs = Record<string, { role: Access; summary: string; view: z.ZodType }>;

/** The `{names}` in a route or topic. */
export type ParamsOf<Key extends string> = Key extends `${string}{${infer Name}}${infer Rest}`
  ? Record<Name, string> & ParamsOf<Rest>
  : unknown;

export type AllOf<Union> = (Union extends unknown ? (each: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;

type Unbranded<Value> = Value extends z.core.$brand<"Money"> | z.core.$brand<"Chips">
  ? number
  : Value extends object
    ? { [Key in keyof Value]: Unbranded<Value[Key]> }
    : Value;

/** A schema's value as JSON carries it: money and chips are plain numbers. */
export type Wire<Schema> = Unbranded<z.output<Schema>>;

type Field<Name extends string, Schema> = [Schema] extends [never]
  ? unknown
  : Record<string, never> extends z.input<Schema>
    ? Partial<Record<Name, z.input<Schema>>>
    : Record<Name, z.input<Schema>>;

/** What a caller gives a route: the path's `{names}` as fields, beside `body` and `query`. */
export type CallOf<Key extends string, Spec> = ParamsOf<Key> &
  Field<"body", Spec extends { body: infer Schema } ? Schema : never> &
  Field<"query", Spec extends { query: infer Schema } ? Schema : never>;

export type DeepReadonly<Value> = Value extends object
  ? { readonly [Key in keyof Value]: DeepReadonly<Value[Key]> }
  : Value;
