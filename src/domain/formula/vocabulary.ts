import { FUNCTIONS, type Args, type Signature } from "./functions.ts";
import type { World } from "./run.ts";
import type { Value } from "./values.ts";

export interface Word {
  name: string;
  aliases: readonly string[];
  about: string;
}

export interface Variable<Scope> extends Word {
  read: (scope: Scope) => Value;
}

export interface ScopedFunction<Scope> extends Signature {
  run: (args: Args, scope: Scope) => Value;
}

/** The names that one kind of formula knows, whatever their case. */
export interface Words {
  variables: readonly Word[];
  functions: readonly Signature[];
  variableNamed: (name: string) => Word | undefined;
}

export interface Vocabulary<Scope> extends Words {
  worldOf: (scope: Scope, random: World["random"]) => World;
}

/** `names` is the name and then its aliases, with spaces between. */
export function variable<Scope>(
  names: string,
  about: string,
  read: (scope: Scope) => Value | boolean,
): Variable<Scope> {
  const [name = "", ...aliases] = names.split(" ");
  return {
    name,
    aliases,
    about,
    read(scope) {
      const value = read(scope);
      return typeof value === "boolean" ? Number(value) : value;
    },
  };
}

export function createVocabulary<Scope>(
  variables: readonly Variable<Scope>[],
  own: readonly ScopedFunction<Scope>[] = [],
): Vocabulary<Scope> {
  const byName = new Map<string, Variable<Scope>>();
  for (const each of variables) {
    for (const name of [each.name, ...each.aliases].map((word) => word.toLowerCase())) {
      if (byName.has(name)) throw new Error(`Two variables are named ${name}`);
      byName.set(name, each);
    }
  }
  const functions = new Map(own.map((each) => [each.name.toLowerCase(), each]));
  return {
    variables,
    functions: [...FUNCTIONS.values(), ...own],
    variableNamed: (name) => byName.get(name.toLowerCase()),
    worldOf: (scope, random) => ({
      random,
      read: (name) => byName.get(name)?.read(scope),
      functionNamed(name) {
        const found = functions.get(name);
        return found && { ...found, run: (args) => found.run(args, scope) };
      },
    }),
  };
}

/** A world of given values, each of which also answers to the aliases that the words know for it. */
export function worldOfValues(
  values: ReadonlyMap<string, Value>,
  words: Words,
  random: World["random"],
): World {
  const exact = new Map([...values].map(([name, value]) => [name.toLowerCase(), value]));
  const byWord = new Map([...values].map(([name, value]) => [words.variableNamed(name), value]));
  byWord.delete(undefined);
  return { random, read: (name) => exact.get(name) ?? byWord.get(words.variableNamed(name)) };
}
