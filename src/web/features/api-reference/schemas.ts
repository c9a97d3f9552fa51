/** As much of JSON Schema as Felt's OpenAPI document uses. */
export interface Schema {
  $ref?: string;
  type?: string | string[];
  format?: string;
  description?: string;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  items?: Schema;
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
  enum?: unknown[];
  const?: unknown;
  default?: unknown;
  minimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
  multipleOf?: number;
  pattern?: string;
}

export interface Field {
  name: string;
  /** Much as TypeScript would write it. */
  type: string;
  isRequired: boolean;
  description: string;
  /** Limits and the default, in words. */
  rules: string[];
  fields: Field[];
}

export type Components = Record<string, Schema | undefined>;

const TYPE_OF_FORMAT: Record<string, string> = { binary: "file", "date-time": "date-time", uri: "URL" };
const MAX_DEFAULT_LENGTH = 60;

const nameOf = ({ $ref = "" }: Schema): string => $ref.slice($ref.lastIndexOf("/") + 1);
const choicesOf = (schema: Schema): Schema[] | undefined => schema.anyOf ?? schema.oneOf;
const valuesOf = ({ additionalProperties }: Schema): Schema | undefined =>
  typeof additionalProperties === "object" ? additionalProperties : undefined;

function typeOf(schema: Schema): string {
  const [choices, values] = [choicesOf(schema), valuesOf(schema)];
  if (schema.$ref) return nameOf(schema).replace(/Input$/, "");
  if (choices) return [...new Set(choices.map(typeOf))].join(" | ");
  if (schema.allOf) return [...new Set(schema.allOf.map(typeOf))].join(" & ");
  if ("const" in schema) return JSON.stringify(schema.const);
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(" | ");
  if (schema.items) return `${typeOf(schema.items).replace(/.* \| .*/, "($&)")}[]`;
  if (values && !schema.properties) return `map of ${typeOf(values)}`;
  return TYPE_OF_FORMAT[schema.format ?? ""] ?? [schema.type ?? "any"].flat().join(" | ");
}

/** Every integer is bounded by what JavaScript can count, which is not worth saying. */
function range(least: number | undefined, most: number | undefined, unit = ""): string[] {
  const [from, to] = [least, most].map((limit) =>
    limit === undefined || Math.abs(limit) >= Number.MAX_SAFE_INTEGER ? "" : limit.toLocaleString("en"),
  );
  if (from && to) return [`${from} to ${to}${unit}`];
  return from ? [`at least ${from}${unit}`] : to ? [`at most ${to}${unit}`] : [];
}

function rulesOf(schema: Schema): string[] {
  return [
    ...range(schema.minimum, schema.maximum),
    ...range(schema.minLength, schema.maxLength, " characters"),
    ...range(schema.minItems, schema.maxItems, " items"),
    ...(schema.multipleOf ? [`in steps of ${schema.multipleOf}`] : []),
    ...(schema.pattern && !schema.format ? [`matches ${schema.pattern}`] : []),
    ...(choicesOf(schema) ?? []).flatMap(rulesOf),
    ...(schema.items ? rulesOf(schema.items).map((rule) => `each ${rule}`) : []),
  ];
}

/** Reads a schema as a tree of fields. `within` holds the components above, so one that holds itself ends. */
export function fieldOf(name: string, schema: Schema, components: Components, within: string[] = []): Field {
  const component = schema.$ref && !within.includes(schema.$ref) ? components[nameOf(schema)] : undefined;
  const path = schema.$ref ? [...within, schema.$ref] : within;
  const inner = [component, schema.items, valuesOf(schema), ...(schema.allOf ?? [])].flatMap((each) =>
    each ? [fieldOf("", each, components, path)] : [],
  );
  const choices = (choicesOf(schema) ?? []).map((each) => fieldOf("or", each, components, path));
  const shapes = choices.filter(({ fields }) => fields.length > 0);
  const own = Object.entries(schema.properties ?? {}).map(([key, each]) => ({
    ...fieldOf(key, each, components, path),
    isRequired: schema.required?.includes(key) ?? false,
  }));
  const fallback = "default" in schema ? JSON.stringify(schema.default) : undefined;

  return {
    name,
    type: typeOf(schema),
    isRequired: true,
    description:
      schema.description ?? [...inner, ...choices].find((each) => each.description)?.description ?? "",
    rules: [
      ...rulesOf(schema),
      ...(fallback && fallback.length <= MAX_DEFAULT_LENGTH ? [`default ${fallback}`] : []),
    ],
    fields: [
      ...own,
      ...inner.flatMap(({ fields }) => fields),
      ...(shapes.length > 1
        ? shapes.map((shape, index) => (index === 0 ? { ...shape, name: "either" } : shape))
        : (shapes[0]?.fields ?? [])),
    ],
  };
}
