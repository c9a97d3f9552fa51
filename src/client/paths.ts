export const API = "/api/v1";

/** Puts values in place of the `{names}` in a route or topic. */
export function fill(pattern: string, params: unknown): string {
  const values = params as Record<string, string | undefined>;
  return pattern.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(values[name] ?? ""));
}

type QueryValue = string | number | boolean | undefined;

export function queryText(query: Record<string, QueryValue | QueryValue[]> = {}): string {
  const pairs: string[] = [];
  for (const name of Object.keys(query)) {
    for (const value of ([] as QueryValue[]).concat(query[name])) {
      if (value !== undefined) pairs.push(`${name}=${encodeURIComponent(value)}`);
    }
  }
  return pairs.length > 0 ? `?${pairs.join("&")}` : "";
}
