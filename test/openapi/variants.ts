// Makes requests' values from JSON Schema alone: a plain one, and many with one thing wrong or odd in it.

/** Stands for a number that JSON can spell and a double cannot hold. */
const INFINITE = "<1e999>";
export const toJson = (value) => JSON.stringify(value).replace(`"${INFINITE}"`, "1e999");

const OF_EACH_TYPE = { string: "text", number: 7, boolean: true, array: [], object: {}, null: null };
/** The first that fits a pattern is taken. */
const TEXTS = [
  "Text",
  "text",
  "1234",
  "123456",
  "19:00",
  "#aabbcc",
  "2026-03-20",
  "2026-03-20T19:00:00Z",
  "1024x1024",
  "k".repeat(22),
  "",
];
const ODD_TEXTS = ["a\0b", "a\ud800", "constructor", " "];
const ODD_DATES = ["0000-01-01", "9999-12-31", "0000-01-01T00:00:00Z", "9999-12-31T23:59:59-23:59"];
/** A list is filled to its limit only up to this, to keep the run short. */
const LONGEST_FULL_LIST = 500;

const typeOf = ({ type }) => (type === "integer" ? "number" : type);
const fits = ({ pattern }, text) => !pattern || new RegExp(pattern, "u").test(text);
const wrong = (what, value) => ({ what, value, isWrong: true, path: [] });
const odd = (what, value) => ({ what, value, isWrong: false, path: [] });
const under = (key, wrap) => (variant) => ({
  ...variant,
  path: [key, ...variant.path],
  value: wrap(variant.value),
});

function* numberVariants({ type, minimum, maximum, exclusiveMinimum }) {
  yield wrong("infinite", INFINITE);
  if (type === "integer") yield wrong("a fraction", Math.max(minimum ?? 0, 0) + 0.5);
  if (exclusiveMinimum !== undefined) yield wrong("too small", exclusiveMinimum);
  else yield minimum === undefined ? odd("vastly negative", -1e308) : wrong("too small", minimum - 1);
  yield maximum === undefined ? odd("vast", 1e308) : wrong("too large", maximum + 1);
  for (const edge of [minimum, maximum]) if (edge !== undefined) yield odd(`at its limit of ${edge}`, edge);
}

function* textVariants(schema) {
  const { minLength, maxLength, pattern } = schema;
  if (minLength) yield wrong("too short", "x".repeat(minLength - 1));
  if (maxLength) yield wrong("too long", "x".repeat(maxLength + 1));
  if (!pattern) yield odd("at its longest", "x".repeat(maxLength ?? 100_000));
  for (const text of pattern ? ["a\0b", "a\ud800"] : ODD_TEXTS)
    yield (fits(schema, text) ? odd : wrong)(JSON.stringify(text), text);
  if (/^date/.test(schema.format))
    yield* ODD_DATES.filter((date) => fits(schema, date)).map((date) => odd(date, date));
}

/** `known(name)` gives a real value for a field, such as an id, or undefined. */
export function readSchemas(document, known) {
  /** Hundreds of fields are shared by several routes. Below the top level, each is tried on the first alone. */
  const tried = new Set();

  function branchesOf(schema) {
    const { $ref, allOf, anyOf, oneOf, ...own } = schema;
    if ($ref) return branchesOf(document.components.schemas[$ref.split("/").at(-1)]);
    if (allOf) return branchesOf(allOf[0]);
    if (Array.isArray(own.type)) return own.type.map((type) => ({ ...own, type }));
    return (anyOf ?? oneOf)?.flatMap(branchesOf) ?? [own];
  }

  function sample(schema, name = "") {
    const [branch] = branchesOf(schema);
    const { type, minimum = 0, maximum = Infinity, minLength = 0, maxLength = Infinity } = branch;
    if ("const" in branch || branch.enum) return branch.const ?? branch.enum[0];
    if (type === "object")
      return Object.fromEntries(
        (branch.required ?? []).map((key) => [key, sample(branch.properties[key], key)]),
      );
    if (type === "array") return Array(branch.minItems || 1).fill(sample(branch.items, name));
    if (typeOf(branch) === "number") return branch.default ?? Math.min(maximum, Math.max(minimum, 100));
    if (type !== "string") return OF_EACH_TYPE[type] ?? null;
    const texts = [known(name) ?? [], TEXTS].flat();
    return (
      texts.find((text) => fits(branch, text) && text.length >= minLength && text.length <= maxLength) ??
      "x".repeat(minLength)
    );
  }

  function* objectVariants(schema, depth) {
    const { properties = {}, required = [], additionalProperties: other } = schema;
    const plain = sample(schema);
    const including = (key) => under(key, (value) => ({ ...plain, [key]: value }));
    for (const key of required) yield including(key)(wrong("missing", undefined));
    if (other === false) yield wrong("with an unknown field", { ...plain, unheardOf: 1 });
    else if (other)
      yield* [...variantsOf(other, "text", depth + 1)].map(
        including(sample(schema.propertyNames ?? { type: "string" })),
      );
    for (const [key, field] of Object.entries(properties)) {
      const print = key + JSON.stringify(field);
      const goesIn = depth === 0 || !tried.has(print);
      tried.add(print);
      if (goesIn) yield* [...variantsOf(field, key, depth + 1)].map(including(key));
    }
  }

  function* listVariants(schema, name, depth) {
    const { items, minItems = 0, maxItems } = schema;
    const listOf = (length) => Array(length).fill(sample(items, name));
    yield minItems > 0 ? wrong("too few", listOf(minItems - 1)) : odd("empty", []);
    if (maxItems) yield wrong("too many", listOf(maxItems + 1));
    yield odd("the same over and over", listOf(Math.min(maxItems ?? Infinity, LONGEST_FULL_LIST)));
    yield* [...variantsOf(items, name, depth + 1)].map(
      under(0, (value) => [value, ...listOf(minItems).slice(1)]),
    );
  }

  function variantsOfBranch(branch, name, depth) {
    if ("const" in branch || branch.enum) {
      const others = branch.type === "string" ? [wrong("not one of its choices", "constructor")] : [];
      return [...others, ...(branch.enum ?? []).slice(1, 3).map((choice) => odd(`${choice}`, choice))];
    }
    if (branch.type === "object") return objectVariants(branch, depth);
    if (branch.type === "array") return listVariants(branch, name, depth);
    if (branch.type === "string") return textVariants(branch);
    return typeOf(branch) === "number" ? numberVariants(branch) : [];
  }

  /** One that `isWrong` breaks the schema at its `path`. The others keep to it, and may yet be refused. */
  function* variantsOf(schema, name = "", depth = 0) {
    const branches = branchesOf(schema);
    const types = branches.map(typeOf);
    const others = types.includes(undefined)
      ? []
      : Object.keys(OF_EACH_TYPE).filter((type) => !types.includes(type));
    // A body of null is no body.
    for (const type of others.filter((each, at) => (each === "null" ? depth > 0 : at === 0)))
      yield wrong(`of type ${type}`, OF_EACH_TYPE[type]);
    for (const branch of branches) {
      yield odd("plain", sample(branch, name));
      // What one branch refuses, another of its type may take, unless a constant tells them apart.
      const isTagged = Object.values(branch.properties ?? {}).some((field) => "const" in field);
      const isAlone = isTagged || types.filter((type) => type === typeOf(branch)).length === 1;
      for (const variant of variantsOfBranch(branch, name, depth))
        yield { ...variant, isWrong: variant.isWrong && isAlone };
    }
  }

  return { sample, variantsOf };
}
