import type { Item } from "./document.ts";
import type { Field } from "./schemas.ts";

const inCapitals = (name: string): string => name.replace(/[A-Z]/g, "_$&").toUpperCase();
const required = (fields: Field[] = []): Field[] => fields.filter(({ isRequired }) => isRequired);

/** A value of the right shape, with only what is required. */
function sample({ name, type, fields }: Field): unknown {
  const [first = ""] = type.replace(/^\(/, "").split(/ \| |\)?\[\]/);
  let value: unknown = inCapitals(name);
  if (fields[0]?.name === "either") value = sample(fields[0]);
  else if (fields.length > 0 || /^(object|map)/.test(first))
    value = Object.fromEntries(required(fields).map((field) => [field.name, sample(field)]));
  else if (first.startsWith('"')) value = JSON.parse(first);
  else if (first === "boolean") value = true;
  else if (/^(integer|number|\d)/.test(first)) value = 1;
  return type.includes("[]") ? [value] : value;
}

/** A command to fill in: what is in capitals stands for a value. */
export function exampleOf({ method, path, role, parts }: Item, origin: string): string {
  const filled = path.replace(/\{(\w+)\}/g, (_, name: string) => inCapitals(name));
  const [body, query] = ["Body", "Query"].map((heading) => parts().find(({ name }) => name === heading));
  const pairs = required(query?.fields).map((field) => `${field.name}=${String(sample(field))}`);
  const tail = method === "LIVE" ? `/views?topic=${filled}` : filled + pairs.join("&").replace(/^./, "?$&");
  const lines = [`curl ${["GET", "LIVE"].includes(method) ? "" : `-X ${method} `}'${origin}/api/v1${tail}'`];
  if (role !== "public") lines.push('-H "Authorization: Bearer $TOKEN"');
  if (body?.type === "file") lines.push("--data-binary @FILE");
  else if (body && body.fields.length > 0)
    lines.push("-H 'Content-Type: application/json'", `-d '${JSON.stringify(sample(body))}'`);
  return lines.join(" \\\n  ");
}
