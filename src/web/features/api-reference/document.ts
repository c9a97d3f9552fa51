import { fieldOf, type Components, type Field, type Schema } from "./schemas.ts";

type Content = { content: Record<string, { schema: Schema }> };

interface Operation {
  operationId: string;
  summary: string;
  tags: string[];
  parameters?: { name: string; in: string; required: boolean; description?: string; schema: Schema }[];
  requestBody?: Content;
  responses: Record<string, Content>;
  "x-role": string;
  "x-person-required"?: boolean;
  "x-max-bytes"?: number;
}

export interface OpenApi {
  info: { version: string };
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Components };
  "x-topics": Record<string, { summary: string; "x-role": string; schema: Schema }>;
}

/** A route, or with the method `LIVE` a topic. */
export interface Item {
  /** Its anchor on the page. */
  id: string;
  group: string;
  method: string;
  path: string;
  summary: string;
  role: string;
  isForPeople: boolean;
  /** What is sent and what comes back, each named by its heading. */
  parts: () => Field[];
}

export interface Reference {
  version: string;
  items: Item[];
  problem: Field;
}

const TOPICS = "Live topics";
const ORDER = ["Tournaments", "Entries", "Clock", "Players", TOPICS];

const schemaIn = ({ content }: Content): Schema => Object.values(content)[0]?.schema ?? {};

function partsOf(operation: Operation, components: Components): Field[] {
  const { parameters = [], requestBody, responses, "x-max-bytes": maxBytes } = operation;
  const sentIn = (place: string, heading: string): Field[] => {
    const fields = parameters
      .filter((parameter) => parameter.in === place)
      .map(({ name, schema, description, required }) => ({
        ...fieldOf(name, { description, ...schema }, components),
        isRequired: required,
      }));
    return fields.length > 0 ? [{ ...fieldOf(heading, { type: "object" }, components), fields }] : [];
  };
  const body = requestBody && fieldOf("Body", schemaIn(requestBody), components);
  if (maxBytes) body?.rules.push(`at most ${maxBytes / 1024 / 1024} MB`);
  const replies = Object.entries(responses)
    .filter(([status]) => status.startsWith("2"))
    .map(([status, reply]) => fieldOf(`Reply ${status}`, schemaIn(reply), components));
  return [...sentIn("query", "Query"), ...(body ? [body] : []), ...sentIn("header", "Headers"), ...replies];
}

function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

export function readReference({ info, paths, components: { schemas }, ...rest }: OpenApi): Reference {
  const topics = Object.entries(rest["x-topics"]).map(([path, topic]): Item => ({
    id: `topic-${path.replace(/[{}]/g, "").replaceAll("/", "-")}`,
    group: TOPICS,
    method: "LIVE",
    path,
    summary: topic.summary,
    role: topic["x-role"],
    isForPeople: false,
    parts: once(() => [fieldOf("View", topic.schema, schemas)]),
  }));
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]): Item => ({
      id: operation.operationId,
      group: operation.tags[0] ?? "",
      method: method.toUpperCase(),
      path,
      summary: operation.summary,
      role: operation["x-role"],
      isForPeople: operation["x-person-required"] ?? false,
      parts: once(() => partsOf(operation, schemas)),
    })),
  );
  // What most programs need comes first, and the rest by the alphabet.
  const rank = ({ group }: Item): number => (ORDER.includes(group) ? ORDER.indexOf(group) : ORDER.length);
  return {
    version: info.version,
    items: [...topics, ...routes].sort((a, b) => rank(a) - rank(b) || a.group.localeCompare(b.group)),
    problem: fieldOf("Problem", { $ref: "#/components/schemas/Problem" }, schemas),
  };
}

const hasField = (fields: Field[], word: string): boolean =>
  fields.some((field) => field.name.toLowerCase().includes(word) || hasField(field.fields, word));

/** Those whose heading has every word. Only if none has do fields count, for many share the commonest. */
export function search(items: Item[], text: string): { found: Item[]; isByField: boolean } {
  const words = text.toLowerCase().replace("/api/v1", "").split(/\s+/);
  const inHeading = ({ method, path, summary, group, role }: Item, word: string): boolean =>
    `${method} ${path} ${summary} ${group} ${role}`.toLowerCase().includes(word);
  const found = items.filter((item) => words.every((word) => inHeading(item, word)));
  if (found.length > 0) return { found, isByField: false };
  return {
    found: items.filter((item) =>
      words.every((word) => inHeading(item, word) || hasField(item.parts(), word)),
    ),
    isByField: true,
  };
}
